import { claimPress } from './press';

export interface Follower {
  /** How far the pointer is from where it went down, in pixels. True if that is far enough. */
  move(across: number, down: number): boolean;
  /** It came up before it had gone far enough. */
  tap(): void;
  /** Called last, however the press ends. */
  end(): void;
}

const MAIN_BUTTON_ALONE = 1;

/** Follows a press until it has done one thing, or is called off, as by `gone`. */
export function followPointer(start: PointerEvent, gone: AbortSignal, follower: Follower): void {
  if (start.button !== 0) return;
  claimPress();
  const listening = new AbortController();
  const { signal } = listening;

  function end(): void {
    listening.abort();
    follower.end();
  }

  function on(
    type: 'pointermove' | 'pointerup' | 'pointercancel',
    hear: (event: PointerEvent) => void,
  ): void {
    addEventListener(type, (event) => event.pointerId === start.pointerId && hear(event), {
      signal,
    });
  }

  on('pointermove', ({ buttons, clientX, clientY }) => {
    // Another button joins a press with no pointerdown, and a menu can swallow the pointerup.
    if (buttons !== MAIN_BUTTON_ALONE) end();
    else if (follower.move(clientX - start.clientX, clientY - start.clientY)) end();
  });
  on('pointerup', () => {
    follower.tap();
    end();
  });
  on('pointercancel', end);
  gone.addEventListener('abort', end, { signal });

  const first = { signal, capture: true };
  addEventListener('pointerdown', ({ isPrimary }) => isPrimary && end(), first);
  addEventListener('keydown', end, first);
  addEventListener('blur', end, { signal });
  // A finger that rests on a gem also asks for the menu, but only means to think.
  if (start.pointerType !== 'touch') addEventListener('contextmenu', end, first);
}
