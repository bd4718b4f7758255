import { assign, setup, transition, type SnapshotFrom } from 'xstate';
import type { Combo } from '../src/rules/combat/definitions';
import { sameAbility } from '../src/rules/combat/rulebook';
import type { CastSignal, WindowSignal } from '../src/rules/combat/signals';
import type { ComboWindow } from '../src/rules/combat/state';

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

/** Names a guard or an action that is given the cast. */
const withCast = <Type extends string>(type: Type) =>
  ({ type, params: ({ event }: { event: CastSignal }) => event }) as const;

/** A window that is not open, for whatever reason, waits for the combo's first step. */
const awaitsOpener = {
  on: {
    CAST: {
      guard: withCast('meetsFirstStep'),
      target: 'open',
      actions: [withCast('open'), withCast('takeStep')],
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
      turnsLeft: context.combo.window,
      began: cast.turn,
    })),
    takeStep: assign(({ context }, cast: CastSignal) => afterStep(context, cast)),
    countDown: assign({ turnsLeft: ({ context }) => context.turnsLeft - 1 }),
    forget: assign(NO_PROGRESS),
  },
}).createMachine({
  id: 'combo',
  context: ({ input }) => ({ combo: input.combo, ...NO_PROGRESS }),
  initial: 'dormant',
  on: { NEW_FIGHT: { target: '.dormant', actions: 'forget' } },
  states: {
    dormant: awaitsOpener,
    open: {
      on: {
        CAST: [
          { guard: withCast('meetsLastStep'), target: 'completed', actions: withCast('takeStep') },
          { guard: withCast('meetsNextStep'), actions: withCast('takeStep') },
        ],
        TURN_STARTED: [
          { guard: 'isLastTurn', target: 'expired', actions: 'countDown' },
          { actions: 'countDown' },
        ],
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

const MOST_REMEMBERED = 20_000;
const remembered = new WeakMap<Combo, Map<string, ComboWindow | null>>();

function keyOf(window: ComboWindow, signal: WindowSignal): string {
  const { state, step, turnsLeft, lastTarget, targets, began } = window;
  const heard =
    signal.type === 'CAST'
      ? `${signal.ability} ${signal.target} ${signal.fallen} ${signal.turn}`
      : signal.type;
  return `${state} ${step} ${turnsLeft} ${lastTarget} ${targets} ${began} ${heard}`;
}

/** Bots ask the same few questions millions of times, so the chart's answers are remembered. */
export function stepWindow(combo: Combo, window: ComboWindow, signal: WindowSignal): ComboWindow {
  let answers = remembered.get(combo);
  if (!answers || answers.size > MOST_REMEMBERED) remembered.set(combo, (answers = new Map()));
  const key = keyOf(window, signal);
  let answer = answers.get(key);
  if (answer === undefined) answers.set(key, (answer = runChart(combo, window, signal)));
  return answer ?? window;
}
