/** The part of the saves benchmark that runs in the browser, on the real IndexedDB. */
import '../../src/app/modes';
import { addDays } from '../../src/engine/calendar';
import { suggestMove } from '../../src/engine/hint';
import type { Journal } from '../../src/engine/journal';
import { playCommand } from '../../src/engine/play';
import { zen } from '../../src/modes/arcade/rules/zen';
import { EMPTY_PROFILE } from '../../src/platform/profile/profile';
import { openStore, type Store } from '../../src/platform/storage/store';

let store: Store;
let journal: Journal;

async function resume(): Promise<Journal | null> {
  store = await openStore();
  const opening = await store.open('zen', { takeOver: true, onLost() {} });
  return opening.type === 'free' ? opening.journal : null;
}

function nextMove() {
  const command = { type: 'swap', move: suggestMove(zen, journal.game)! } as const;
  return { command, ...playCommand(zen, journal.game, command) };
}

export async function playUpTo(moves: number, days: number): Promise<void> {
  journal = (await resume()) ?? store.begin('zen', zen.start('saves'), { ranked: true });
  const dates = Array.from({ length: days }, (_, index) => addDays('2016-01-01', index));
  const each = (value: number) => Object.fromEntries(dates.map((date) => [date, value]));
  const profile = { ...EMPTY_PROFILE, dailyScores: each(3000), dailyPuzzles: each(2) };
  await store.restore([{ type: 'gain', profile }]);
  while (journal.length < moves) {
    const { command, game, events } = nextMove();
    journal.accept(command);
    journal.settle(game, events);
    if (journal.length % 500 === 0) await store.flush();
  }
}

/** Both of a move's transactions, each until it has committed. The rules are not counted. */
export async function timeSaving(): Promise<number> {
  const { command, game, events } = nextMove();
  const start = performance.now();
  journal.accept(command);
  await store.flush();
  journal.settle(game, events);
  await store.flush();
  const time = performance.now() - start;
  if (store.getSnapshot().fault) throw new Error('The move was not saved.');
  return time;
}

/** From a new connection to a validated game. */
export async function timeResuming(): Promise<number> {
  const start = performance.now();
  const resumed = await resume();
  const time = performance.now() - start;
  if (resumed?.length !== journal.length) throw new Error('The game did not resume.');
  await store.flush();
  return time;
}
