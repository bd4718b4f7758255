import { addDays } from '../../../../src/engine/calendar';
import { EMPTY_PROFILE } from '../../../../src/platform/profile/profile';
import { wrap } from '../../../../src/platform/storage/format';
import { chooseSpeed, openGame, playMoves } from '../../../e2e/support/board';
import { expect, inLanguage, test } from '../../../e2e/support/languages';
import { putRecord } from '../../../e2e/support/records';

/** Its month has six weeks, and always playing the first possible swap wins Bronze. */
const DAY = '2026-08-30';
const EARLIER = Array.from({ length: 29 }, (_, ago) => addDays(DAY, -1 - ago));

const byDay = (days, value) => Object.fromEntries(days.map((day) => [day, value]));
const button = (page, name) => page.getByRole('button', { name, exact: true });

/** A month of medals, which are in the cache so that no bot has to play for them. */
async function openAfterAMonth(page, scoreToday = {}) {
  await page.clock.setFixedTime(new Date(`${DAY}T01:05`));
  await chooseSpeed(page, 'instant');
  const dailyScores = { ...byDay(EARLIER.slice(0, 22), 12_340), ...scoreToday };
  const lateScores = byDay(EARLIER.slice(22), 2500);
  await putRecord(page, 'profile', wrap({ ...EMPTY_PROFILE, dailyScores, lateScores }));
  await page.evaluate(
    (medals) => localStorage.setItem('gemmatch:medals', JSON.stringify(medals)),
    byDay(EARLIER, { bronze: 2000, silver: 3000, gold: 4000 }),
  );
  await page.reload();
  await openGame(page, '#/daily');
}

test('the streak and its calendar are whole', { tag: '@long' }, async ({ page, expectWhole }) => {
  await openAfterAMonth(page, { [DAY]: 12_340 });
  await page.goto('#/today');
  await expect(page.getByRole('heading', { name: '23-day streak' })).toBeVisible();
  await expectWhole('streak-first');
  await page.getByRole('button', { name: /^(Week|Month)$/ }).click();
  await expectWhole('streak-turned');

  await page.getByRole('button', { name: /^Today, Aug 30/ }).click();
  await expect(page.getByRole('dialog').getByText('Top 1% of computer players')).toBeVisible();
  await expectWhole('streak-day');
});

test('a second try and its result are whole', { tag: '@long' }, async ({ page, expectWhole }) => {
  await openAfterAMonth(page, { [DAY]: 12_340 });
  await playMoves(page, 30);
  await expect(page.getByText('Only your first score counts')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Coach \d+ best/ })).toBeEnabled();
  await expectWhole('daily-second-try');

  await button(page, 'Share').click();
  await button(page, 'Share result').click();
  await expectWhole('daily-share');

  await openGame(page, '#/daily?date=2026-07-01');
  await expect(page.getByText('Medal only, no streak')).toBeVisible();
  await expect(page.getByText(/to Bronze$/)).toBeVisible();
  await expectWhole('daily-past');
});

test(
  'missing medals, and a medal won after midnight, are whole',
  { tag: '@long' },
  async ({ page, errors, expectWhole }) => {
    errors.allow(/ERR_FAILED/);
    await page.route('**/assets/worker-*', (route) => route.abort());
    await openAfterAMonth(page);
    await expect(page.getByRole('alert')).toContainText('The medals are missing');
    await expectWhole('daily-no-medals');

    await page.goto('#/today');
    await page.getByRole('button', { name: /^Today, Aug 30/ }).click();
    await expect(page.getByText('The medal scores could not be worked out')).toBeVisible();
    await expectWhole('daily-calendar-no-medals');
    await page.keyboard.press('Escape');
    await openGame(page, '#/daily');

    await playMoves(page, 30);
    const result = page.getByRole('dialog', { name: 'Daily Complete' });
    await expect(result).toContainText('Your medal could not be worked out');
    await expectWhole('daily-result-no-medal');

    await page.unrouteAll();
    await button(result, 'Try again').first().click();
    await expect(result).toContainText('Bronze Medal');
    await page.clock.setFixedTime(new Date(`${addDays(DAY, 1)}T00:01`));
    await page.clock.fastForward('24:00:00');
    await expect(result).toContainText('Today’s Daily is ready');
    await expectWhole('daily-medal');
  },
);

test('right to left, the week starts on the right, and so does the way back', async ({ page }) => {
  await page.clock.setFixedTime(new Date(`${DAY}T12:00`));
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('?lang=ar-XB#/today');
  const control = (english) => button(page, inLanguage('ar-XB', english));
  const leftOf = async (locator) => (await locator.boundingBox()).x;
  await control('Month').click();

  const days = page.getByRole('table').getByRole('button');
  expect(await leftOf(days.nth(2))).toBeGreaterThan(await leftOf(days.nth(3)));
  expect(await leftOf(control('Earlier month'))).toBeGreaterThan(
    await leftOf(control('Later month')),
  );
});
