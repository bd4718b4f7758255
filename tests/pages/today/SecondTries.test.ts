/** A game's mistakes, from its result to the days after, in the whole app. */
import { screen, within } from '@testing-library/svelte';
import { beforeEach, expect, it, vi } from 'vitest';
import { reviewGame } from '../../../src/coach/review';
import { squaresOf } from '../../../src/coach/squares';
import { describeTally } from '../../../src/coach/ui/grade-words';
import { printCell, printMove } from '../../../src/engine/notation';
import { TIME_TO_SEE } from '../../../src/kit/input/Arrival.svelte';
import { cacheMedalScores } from '../../../src/modes/daily/medal-cache';
import { EagerWorker } from '../../coach/ui/fake-worker';
import { playedGame } from '../../platform/links/games';
import { begin, send } from '../../platform/storage/tabs';
import { button, eventually, find, goTo, inDialog, reload } from '../../support/screen';
import { renderApp, wait } from '../../support/screen';

const { mode, record, game } = await playedGame('zen', 'coached', { bot: 'random', moves: 10 });
const review = reviewGame(mode, record);
const [first, second, third] = review.lessons.map(({ game }) => `Retry move ${game.moves + 1}`);
const noonOn = (date) => new Date(2027, 2, date, 12);

beforeEach(() => {
  vi.stubGlobal('Worker', EagerWorker);
  // So that the worker has no medals to work out.
  for (const date of [13, 14, 15])
    cacheMedalScores(`2027-03-${date}`, { bronze: 1, silver: 2, gold: 3 });
});

/** Finishes the game on 13 March, without ever showing its result. */
async function finishGame() {
  const app = await renderApp('#/help', { now: noonOn(13) });
  const journal = await begin(app.store, 'zen', { seed: record.seed });
  for (const command of record.commands) await send(journal, command);
  app.store.release();
  return app;
}

const returnOn = (date, store) =>
  reload(store, '#/today', async () => vi.setSystemTime(noonOn(date)));

const expectCards = (labels) =>
  eventually(() => {
    const cards = within(screen.getByRole('region', { name: 'Second tries' })).getAllByRole(
      'button',
    );
    expect(cards.map((card) => card.lastElementChild.textContent.trim())).toEqual(labels);
  });

async function solveFirst(user) {
  const { from, to } = review.lessons[0].ratings[0].move;
  await find('button', 'Show the answer');
  await wait(TIME_TO_SEE);
  const dialog = await inDialog(/^(Coach|Second try)$/);
  for (const cell of [from, to])
    await user.click(dialog.getByRole('gridcell', { name: new RegExp(`^${printCell(cell)},`) }));
  expect(dialog.getByRole('status')).toHaveTextContent('That is the best swap.');
}

it('offers yesterday’s mistakes, and brings back only those that were not solved', async () => {
  const { user, ...app } = await finishGame();
  let store = await returnOn(14, app.store);
  await expectCards([first, second, third]);

  await user.click(button(`Zen, Mar 13 ${first}`));
  await solveFirst(user);
  await user.click(button('Next'));
  await user.click(await find('button', 'Show the answer'));
  const answer = printMove(review.lessons[1].ratings[0].move);
  expect((await inDialog('Second try')).getByRole('status')).toHaveTextContent(answer);

  store = await returnOn(14, store);
  await expectCards(['Solved', second, third]);
  await returnOn(15, store);
  await expectCards([second, third]);
});

it('shares the grades on the day, and never offers what was solved in the review', async () => {
  const { user, store } = await finishGame();
  await goTo('#/zen');
  const teaser = await find('button', /^Coach \d+ best/);
  await wait(TIME_TO_SEE);
  await user.click(button('Share'));
  const share = await inDialog('Share');
  await wait(TIME_TO_SEE);
  await user.click(share.getByRole('button', { name: 'Share result' }));
  expect((await navigator.clipboard.readText()).split('\n')).toEqual([
    `GemMatch Zen: ${game.score.toLocaleString('en')} points`,
    squaresOf(review),
    describeTally(review.tally),
    `${location.origin}/#/zen`,
  ]);
  await user.click(share.getByRole('button', { name: 'Close' }));

  await user.click(teaser);
  const coach = await inDialog('Coach');
  await wait(TIME_TO_SEE);
  await user.click(coach.getAllByRole('button', { name: /Retry$/ })[0]);
  await solveFirst(user);

  await returnOn(14, store);
  await expectCards([second, third]);
});
