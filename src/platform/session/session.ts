/** Gives the session chart its real clock, delays and replays. */
import { fromCallback, fromPromise, type EventObject } from 'xstate';
import { sessionMachine } from '../../../machines/session';
import type { SessionInput } from '../../../machines/session-context';
import { TURN_DELAYS, turnMachine, type TurnDelay } from '../../../machines/turn';
import type { TurnContext } from '../../../machines/turn-context';
import type { Game } from '../../engine/game';
import type { Journal } from '../../engine/journal';
import type { Mode } from '../../engine/mode';
import { modeOf } from '../modes';
import type { HintWait, Settings } from '../profile/settings';
import { memoryJournal } from '../storage/saved-game';
import { pastMoves } from './history';
import type { Pacer } from './pacer';

/** The length of each of the turn's delays. The screen decides these. */
export type DelayOf = (name: TurnDelay, turn: TurnContext) => number;

const HINT_WAITS: Readonly<Record<HintWait, number | null>> = {
  short: 4000,
  long: 12_000,
  never: null,
};

const now = (): number => performance.now();

/** Each wait is measured from the start, so that late timers add up to no drift. */
const ticks = fromCallback<EventObject, { timeLeft: number }>(({ input, sendBack }) => {
  const deadline = now() + input.timeLeft;
  const untilNextSecond = (): number => Math.ceil((deadline - now()) % 1000) || 1000;
  let timer = setTimeout(function tick() {
    timer = setTimeout(tick, untilNextSecond());
    sendBack({ type: 'TICK' });
  }, untilNextSecond());
  return () => clearTimeout(timer);
});

export function sessionLogic(pacer: Pacer, delayOf: DelayOf): typeof sessionMachine {
  const delays = TURN_DELAYS.map((name) => [
    name,
    ({ context }: { context: TurnContext }) => delayOf(name, context),
  ]);
  return sessionMachine.provide({
    actors: {
      turn: turnMachine.provide({ delays: Object.fromEntries(delays) }),
      ticks,
      replayLog: fromPromise(({ input }) => pastMoves(input)),
      holdDelays: fromCallback(() => pacer.hold()),
    },
  });
}

export function sessionInput(mode: Mode, journal: Journal, settings: Settings): SessionInput {
  const { canUndo, isEndless, autoHints } = modeOf(mode.id);
  return {
    mode,
    journal,
    now,
    undo: canUndo ? (isEndless ? 'untilOver' : 'always') : 'never',
    hintWait: autoHints ? HINT_WAITS[settings.hint] : null,
  };
}

/** For looking at a past game: no save, no running clock, no hint, no queued swap. */
export function sandboxInput(mode: Mode, game: Game): SessionInput {
  return {
    mode: { ...mode, timeLeft: undefined, queuesSwaps: false },
    journal: memoryJournal(game, { ranked: false }),
    now,
    undo: 'never',
    hintWait: null,
  };
}
