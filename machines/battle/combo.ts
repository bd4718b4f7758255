import { assign, setup, transition, type SnapshotFrom } from 'xstate';
import type { Combo } from '../../src/modes/battle/rules/definitions';
import { sameAbility } from '../../src/modes/battle/rules/rulebook';
import type { CastSignal, WindowSignal } from '../../src/modes/battle/rules/signals';
import type { ComboWindow } from '../../src/modes/battle/rules/state';
import { withEvent } from '../with-event';

type Progress = Omit<ComboWindow, 'combo' | 'state'>;

export interface ComboContext extends Progress {
  readonly combo: Combo;
}

const NO_PROGRESS: Progress = { step: 0, turnsLeft: 0, lastTarget: null, targets: [], began: 0 };

function meetsStep(combo: Combo, { step, lastTarget }: Progress, cast: CastSignal): boolean {
  // A saved window may have got further than a combo that has since been shortened.
  const wanted = combo.steps[Math.min(step, combo.steps.length - 1)];
  if (!sameAbility(wanted.ability, cast.ability)) return false;
  if (wanted.target === 'any') return true;
  if (wanted.target === 'self') return cast.target === null;
  if (lastTarget === null || cast.target === null) return false;
  if (wanted.target === 'different') return cast.target !== lastTarget;
  // A kill never costs a combo: once the last target has fallen, any enemy is the same.
  return cast.target === lastTarget || cast.fallen.includes(lastTarget);
}

function afterStep(progress: Progress, { target }: CastSignal): Partial<Progress> {
  const { step, lastTarget, targets } = progress;
  return {
    step: step + 1,
    lastTarget: target ?? lastTarget,
    targets: target === null || targets.includes(target) ? targets : [...targets, target],
  };
}

/** A window that is not open, for whatever reason, waits for the combo's first step. */
const awaitsOpener = {
  on: {
    CAST: {
      guard: withEvent('meetsFirstStep'),
      target: 'open',
      actions: [withEvent('open'), withEvent('takeStep')],
    },
  },
} as const;

/** One combo of one combatant. It counts turns, never time, so it has no delays. */
export const comboMachine = setup({
  types: {
    context: {} as ComboContext,
    events: {} as WindowSignal,
    input: {} as { readonly combo: Combo },
  },
  guards: {
    meetsFirstStep: ({ context }, cast: CastSignal) => meetsStep(context.combo, NO_PROGRESS, cast),
    meetsNextStep: ({ context }, cast: CastSignal) => meetsStep(context.combo, context, cast),
    meetsLastStep: ({ context }, cast: CastSignal) =>
      context.step >= context.combo.steps.length - 1 && meetsStep(context.combo, context, cast),
    isLastTurn: ({ context }) => context.turnsLeft <= 1,
  },
  actions: {
    open: assign(({ context }, cast: CastSignal) => ({
      ...NO_PROGRESS,
      turnsLeft: context.combo.window + (cast.extraTurns ?? 0),
      began: cast.turn,
    })),
    takeStep: assign(({ context }, cast: CastSignal) => afterStep(context, cast)),
    countDown: assign({ turnsLeft: ({ context }) => context.turnsLeft - 1 }),
    refresh: assign({
      turnsLeft: ({ context }, extraTurns: number) =>
        Math.max(context.turnsLeft, context.combo.window + extraTurns),
    }),
    forget: assign(NO_PROGRESS),
  },
}).createMachine({
  id: 'combo',
  // `transition()` calls this with no input, which only a spread survives.
  context: ({ input }) => ({ ...input, ...NO_PROGRESS }),
  initial: 'dormant',
  on: { NEW_FIGHT: { target: '.dormant', actions: 'forget' } },
  states: {
    dormant: awaitsOpener,
    open: {
      on: {
        CAST: [
          {
            guard: withEvent('meetsLastStep'),
            target: 'completed',
            actions: withEvent('takeStep'),
          },
          { guard: withEvent('meetsNextStep'), actions: withEvent('takeStep') },
        ],
        TURN_STARTED: [
          { guard: 'isLastTurn', target: 'expired', actions: 'countDown' },
          { actions: 'countDown' },
        ],
        REFRESH: { actions: { type: 'refresh', params: ({ event }) => event.extraTurns } },
        RESET: 'cancelled',
      },
    },
    completed: awaitsOpener,
    expired: awaitsOpener,
    cancelled: awaitsOpener,
  },
});

/** The chart as a plain record leaves it. An inspector's mirror actor starts from this too. */
export function windowSnapshot(
  combo: Combo,
  { state, step, turnsLeft, lastTarget, targets, began }: ComboWindow,
): SnapshotFrom<typeof comboMachine> {
  const context = { combo, step, turnsLeft, lastTarget, targets, began };
  return comboMachine.resolveState({ value: state, context });
}

/** One pure transition, from a record to a record. Null if the signal changes nothing. */
function runChart(combo: Combo, window: ComboWindow, signal: WindowSignal): ComboWindow | null {
  const [{ value: state, context }] = transition(
    comboMachine,
    windowSnapshot(combo, window),
    signal,
  );
  const { step, turnsLeft, lastTarget, targets, began } = context;
  if (state === window.state && step === window.step && turnsLeft === window.turnsLeft) return null;
  return { combo: combo.id, state, step, turnsLeft, lastTarget, targets, began };
}

const MOST_REMEMBERED = 2000;
const remembered = new WeakMap<Combo, Map<string, Map<string, ComboWindow | null>>>();
const windowKeys = new WeakMap<ComboWindow, string>();
let latest: { readonly signal: WindowSignal; readonly key: string } | undefined;

function keyOfWindow(window: ComboWindow): string {
  const known = windowKeys.get(window);
  if (known) return known;
  const { state, step, turnsLeft, lastTarget, targets, began } = window;
  const key = `${state} ${step} ${turnsLeft} ${lastTarget} ${targets} ${began}`;
  windowKeys.set(window, key);
  return key;
}

/** Every combo of a combatant hears the same signal in turn. */
function keyOfSignal(signal: WindowSignal): string {
  if (signal.type === 'REFRESH') return `${signal.type} ${signal.extraTurns}`;
  if (signal.type !== 'CAST') return signal.type;
  if (latest?.signal !== signal) {
    const { ability, target, fallen, turn, extraTurns } = signal;
    latest = { signal, key: `${ability} ${target} ${fallen.join('')} ${turn} ${extraTurns}` };
  }
  return latest.key;
}

/** Bots ask the same few questions millions of times, so the chart's answers are remembered. */
export function stepWindow(combo: Combo, window: ComboWindow, signal: WindowSignal): ComboWindow {
  let byWindow = remembered.get(combo);
  if (!byWindow || byWindow.size > MOST_REMEMBERED) remembered.set(combo, (byWindow = new Map()));
  let answers = byWindow.get(keyOfWindow(window));
  if (!answers) byWindow.set(keyOfWindow(window), (answers = new Map()));
  const key = keyOfSignal(signal);
  let answer = answers.get(key);
  if (answer === undefined) answers.set(key, (answer = runChart(combo, window, signal)));
  return answer ?? window;
}
