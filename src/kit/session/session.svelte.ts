import type { SessionActor, SessionSnapshot } from '../../../machines/session';
import type { SessionEvent, SessionInput } from '../../../machines/session-context';
import type { TurnActor, TurnSnapshot } from '../../../machines/turn';
import { cellOfTile, type Cell, type Move } from '../../engine/board';
import type { Game } from '../../engine/game';
import { suggestMove } from '../../engine/hint';
import type { Settings } from '../../platform/profile/settings';
import { pacerOf } from '../../platform/session/pacer';
import { expectPicture } from '../animation/picture';
import { paceOf, timingFor, type Timing } from '../animation/timing';
import { definitionOf, type ModeDefinition } from '../define-mode';
import { observe, select } from '../observe.svelte';

/** A running session chart as components read it. It keeps nothing that the charts do not. */
export interface Session extends Pick<SessionInput, 'mode' | 'journal' | 'rival'> {
  readonly definition: ModeDefinition;
  readonly actor: SessionActor;
  readonly turn: TurnActor;

  // All of these are reactive.
  readonly snapshot: SessionSnapshot;
  readonly turnSnapshot: TurnSnapshot;
  /** As it stands now, even in the middle of a cascade. */
  readonly game: Game;
  readonly selected: Cell | null;
  readonly settings: Settings;
  readonly timing: Timing;
  readonly hint: Move | null;
  /** Milliseconds, or null in a mode with no clock. */
  readonly timeLeft: number | null;
  /** A stopped clock must not be free thinking time, so the board is not to be shown. */
  readonly isConcealed: boolean;

  send(event: SessionEvent): void;
}

export function viewSession(actor: SessionActor, settings: () => Settings): Session {
  const { context, children } = actor.getSnapshot();
  const { mode, journal, rival } = context;
  const { turn } = children;
  if (!turn) throw new Error('This session has already stopped.');

  const [own, turns] = [observe(actor), observe(turn)];
  // All 64 cells read these, so they are not derived from snapshots that change with every event.
  const game = select(turn, ({ context }) => context.game);
  const selected = select(turn, ({ context }) => cellOfTile(context.game.board, context.selected));
  const hintedGame = select(actor, (now) => (now.hasTag('hinting') ? now.context.game : null));
  const hint = $derived(hintedGame.current && suggestMove(mode, hintedGame.current));
  const pace = select(turn, ({ context }) => paceOf(context));
  const timing = $derived(timingFor(settings().speed, pace.current));

  // Before any component listens, so that each finds the time of this step's picture.
  turn.on('stepped', () => {
    const snapshot = turn.getSnapshot();
    if (!snapshot.matches({ busy: 'resolving' })) return;
    const { clearLead, fallLead } = timingFor(settings().speed, paceOf(snapshot.context));
    const isClear = snapshot.matches({ busy: { resolving: 'clearing' } });
    expectPicture(pacerOf(turn).now(), isClear ? clearLead : fallLead);
  });

  return {
    mode,
    journal,
    rival,
    actor,
    turn,
    definition: definitionOf(mode.id),
    get snapshot() {
      return own.current;
    },
    get turnSnapshot() {
      return turns.current;
    },
    get game() {
      return game.current;
    },
    get selected() {
      return selected.current;
    },
    get settings() {
      return settings();
    },
    get timing() {
      return timing;
    },
    get hint() {
      return hint;
    },
    get timeLeft() {
      return mode.timeLeft
        ? Math.max(0, mode.timeLeft(game.current) - own.current.context.spent)
        : null;
    },
    get isConcealed() {
      return !!mode.timeLeft && game.current.outcome === null && own.current.hasTag('paused');
    },
    // The view outlives its actor while the next game opens.
    send: (event) => void (actor.getSnapshot().status === 'active' && actor.send(event)),
  };
}
