/** Notes, in the page, when each picture of a move was made ready and when its motion starts. */

export interface LoggedStep {
  /** `swap`, `clear` and `fall` are pictures. Any other is the board's state. */
  readonly kind: string;
  readonly enteredAt: number;
  /** When the finger came up or the key went down, if that is what caused it. */
  readonly pressedAt: number | null;
  drawnAt?: number;
  startsAt?: number;
}

declare global {
  interface Window {
    stepLog: LoggedStep[];
  }
}

/** Runs in the page. It asks for no frame and no layout, which would change what it measures. */
export function logSteps(): void {
  const grid = document.querySelector<HTMLElement>('[role=grid][data-state]')!;
  const log: LoggedStep[] = (window.stepLog = []);
  let pressedAt: number | null = null;
  for (const type of ['pointerup', 'keydown']) {
    addEventListener(type, ({ timeStamp }) => (pressedAt = timeStamp), true);
  }

  function currentStep(): LoggedStep {
    const state = grid.dataset.state!;
    const pictures = { swapping: 'swap', 'resolving.clearing': 'clear' };
    const kind = pictures[state] ?? (state.startsWith('resolving') ? 'fall' : state);
    if (log.at(-1)?.kind !== kind) log.push({ kind, enteredAt: performance.now(), pressedAt });
    pressedAt = null;
    return log.at(-1)!;
  }
  new MutationObserver(currentStep).observe(grid, { attributeFilter: ['data-state'] });

  const { animate } = Element.prototype;
  Element.prototype.animate = function (keyframes, timing) {
    const animation = animate.call(this, keyframes, timing);
    if (!this.closest('[data-tile-id]')) return animation;
    const step = currentStep();
    const { delay = 0, duration, easing = '' } = timing as KeyframeAnimationOptions;
    const stillShare = Number(/^linear\(0, ?0 ([\d.]+)%/.exec(easing)?.[1] ?? 0) / 100;
    step.drawnAt ??= performance.now();
    animation.ready.then(
      ({ startTime }) => {
        const start = Number(startTime) + delay + Number(duration) * stillShare;
        step.startsAt = Math.min(step.startsAt ?? Infinity, start);
      },
      () => {},
    );
    return animation;
  };
}
