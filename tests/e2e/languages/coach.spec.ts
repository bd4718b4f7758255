import { openGame, playMoves } from '../support/board';
import { test } from '../support/languages';

/** Its first eight moves show a habit and three costly moves, the first with three reasons. */
const GAME = '#/zen?seed=i';

test('the coach is whole in any language', { tag: '@long' }, async ({ page, expectWhole }) => {
  const button = (name) => page.getByRole('button', { name });
  await page.clock.setFixedTime('2027-03-13T12:00');
  await openGame(page, GAME);
  const moves = await playMoves(page, 8);
  // The first worker never answers, so the review stays under way until it is made to fail.
  await page.evaluate(() => {
    const { Worker } = window;
    window.Worker = class {
      constructor() {
        Object.assign(window, { Worker, silentWorker: this });
      }
      postMessage() {}
      terminate() {}
    };
  });
  await button('Finish').click();
  await button('Finish game').click();
  await button(/^Coach/).click();
  await page.getByRole('progressbar', { name: 'Review' }).waitFor();
  await expectWhole('coach-working');

  await page.evaluate(() => window.silentWorker.onerror());
  await button('Try again').last().waitFor();
  await expectWhole('coach-failed');

  await button('Try again').last().click();
  await page.getByRole('heading', { name: 'Costliest habit' }).waitFor();
  await expectWhole('coach-summary');

  await button(/^Move 5 .*Retry$/).click();
  await expectWhole('coach-question');

  const coach = page.getByRole('dialog', { name: 'Coach' });
  for (const name of moves[4].split('-')) await coach.getByRole('gridcell', { name }).click();
  await coach.getByText('That is the swap you played.').waitFor();
  await expectWhole('coach-second-try');

  await button('Answer').click();
  await expectWhole('coach-answer');

  await page.keyboard.press('Escape');
  await expectWhole('coach-teaser');

  await page.goto('#/stats');
  await page.getByRole('region', { name: 'The coach’s grades' }).scrollIntoViewIfNeeded();
  await expectWhole('coach-trend');

  await page.clock.setFixedTime('2027-03-14T12:00');
  await page.goto('#/today');
  await page.reload();
  await button(/Retry move 5$/).scrollIntoViewIfNeeded();
  await expectWhole('coach-second-tries');

  await button(/Retry move 5$/).click();
  await button('Show the answer').waitFor();
  await expectWhole('coach-earlier-day');
});
