/** The hint chart, joined to a session and to the solver, as the puzzle's components read it. */
import { tick } from 'svelte';
import { createActor, fromPromise } from 'xstate';
import { puzzleHintMachine, type PuzzleHintEvent } from '../../../../machines/puzzles/puzzle-hint';
import type { Move } from '../../../engine/board';
import { follow } from '../../../kit/follow.svelte';
import { announce } from '../../../kit/parts/announcer.svelte';
import { publishChart } from '../../../kit/screen-chart.svelte';
import type { Session } from '../../../kit/session/session.svelte';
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

/** Call it as a component starts. It stops when that component goes. */
export function createHint(session: Session): Hint {
  const { journal } = session;
  const logic = puzzleHintMachine.provide({
    actors: { solver: fromPromise(({ input, signal }) => findWayOn(session, input, signal)) },
  });
  const actor = createActor(logic, { input: journal.game }).start();
  const chart = follow(actor);
  let wasTaken = $state(!journal.origin.ranked);

  actor.on('helped', () => {
    if (!wasTaken) journal.unrank();
    wasTaken = true;
  });
  actor.on('told', () => {
    const words = wordsOf(actor.getSnapshot());
    // After the screen has told of any undo that led here.
    if (words) void tick().then(() => announce(words.spoken ?? words.text));
  });
  actor.on('undo', ({ moves }) => undoMoves(session, moves));

  // A move that a reload cut short is playing out already.
  if (journal.pending) actor.send({ type: 'ACCEPTED' });
  let { moves } = journal.game;
  const subscriptions = [
    session.turn.on('accepted', () => actor.send({ type: 'ACCEPTED' })),
    session.actor.subscribe({
      next() {
        // Through several undos the journal only ever steps back, as the session's game may not.
        const { game } = journal;
        if (game.moves === moves) return;
        moves = game.moves;
        actor.send({ type: 'RESTED', game });
      },
      // The app chart shows the fault.
      error() {},
    }),
  ];

  $effect(() => publishChart(actor));
  $effect(() => () => {
    for (const subscription of subscriptions) subscription.unsubscribe();
    actor.stop();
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
    send: actor.send,
  };
}
