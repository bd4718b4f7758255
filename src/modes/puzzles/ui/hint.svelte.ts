/** The hint chart, joined to a session and to the solver, as the puzzle's components read it. */
import { tick } from 'svelte';
import { fromPromise } from 'xstate';
import { puzzleHintMachine, type PuzzleHintEvent } from '../../../../machines/puzzles/puzzle-hint';
import type { Move } from '../../../engine/board';
import { announce } from '../../../kit/parts/announcer.svelte';
import type { Session } from '../../../kit/session/session.svelte';
import { spawnChart } from '../../../kit/session/spawn-chart';
import { findWayOn } from './find-way-on';
import { wordsOf, type HintWords } from './hint-words';

export interface Hint {
  readonly words: HintWords | null;
  /** The move to mark on the board. */
  readonly move: Move | null;
  /** Whether this attempt has had a hint, even before a reload. */
  readonly wasTaken: boolean;
  send(event: PuzzleHintEvent): void;
}

export function undoMoves(session: Session, moves: number): void {
  for (let undone = 0; undone < moves; undone++) session.send({ type: 'UNDO' });
}

/** Call it as a component starts. */
export function createHint(session: Session): Hint {
  const { journal } = session;
  const logic = puzzleHintMachine.provide({
    actors: { solver: fromPromise(({ input, signal }) => findWayOn(session, input, signal)) },
  });
  const chart = spawnChart(session, logic, journal.game);
  let wasTaken = $state(!journal.origin.ranked);

  chart.on('helped', () => {
    if (!wasTaken) journal.unrank();
    wasTaken = true;
  });
  chart.on('told', () => {
    const words = wordsOf(chart.getSnapshot());
    // After the screen has told of any undo that led here.
    if (words) void tick().then(() => announce(words.spoken ?? words.text));
  });
  chart.on('undo', ({ moves }) => undoMoves(session, moves));

  // A move that a reload cut short is playing out already.
  if (journal.pending) chart.send({ type: 'ACCEPTED' });
  let { moves } = journal.game;
  const subscriptions = [
    session.turn.on('accepted', () => chart.send({ type: 'ACCEPTED' })),
    session.actor.subscribe({
      next() {
        // Through several undos the journal only ever steps back, as the session's game may not.
        const { game } = journal;
        if (game.moves === moves) return;
        moves = game.moves;
        chart.send({ type: 'RESTED', game });
      },
      // The app chart shows the fault.
      error() {},
    }),
  ];

  $effect(() => () => {
    for (const subscription of subscriptions) subscription.unsubscribe();
  });

  return {
    get words() {
      return wordsOf(chart.current);
    },
    get move() {
      return chart.current.matches('shown') ? (chart.current.context.way?.move ?? null) : null;
    },
    get wasTaken() {
      return wasTaken;
    },
    send: chart.send,
  };
}
