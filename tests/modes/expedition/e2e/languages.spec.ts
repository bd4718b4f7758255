import { levelNumberOn } from '../../../../src/modes/expedition/content/daily-levels';
import { wrap } from '../../../../src/platform/storage/format';
import { chooseSpeed, openGame, playMove } from '../../../e2e/support/board';
import { expect, test } from '../../../e2e/support/languages';
import { putRecord } from '../../../e2e/support/records';
import { lineTo } from '../level-lines';
import { profileWith } from '../ui/stars';
import { playOut } from './play-out';

const addressOf = (level: number): string => `#/expedition?level=${level}&seed=a`;

test('the map', { tag: '@long' }, async ({ page, expectWhole }) => {
  await page.goto('#/expedition');
  await page.getByRole('link', { name: /^Play level 1:/ }).waitFor();
  await expectWhole('map');

  const profile = profileWith([...Array(10).fill(3), ...Array(25).fill(2)], { 33: 0, 35: 1 });
  await putRecord(page, 'profile', { ...wrap(profile), revision: 'map' });
  await page.reload();
  await page.getByRole('link', { name: /^Play level 36:/ }).waitFor();
  await expectWhole('map-won');

  await page.getByRole('button', { name: /choose another region/ }).click();
  await page.getByRole('dialog', { name: 'Regions' }).waitFor();
  await expectWhole('map-regions');
  await page.getByRole('button', { name: /^Sapphire Deep/ }).press('Enter');
  await page.getByRole('heading', { name: 'Sapphire Deep' }).waitFor();
  await expectWhole('map-deep');
});

test('each lesson, and the dialogs of a level', { tag: '@long' }, async ({ page, expectWhole }) => {
  async function expectLesson(name: string, words: string): Promise<void> {
    await expect(page.getByRole('main').getByText(words).first()).toBeAttached();
    await expectWhole(`lesson-${name}`);
  }

  for (const [level, name, words] of [
    [5, 'order', 'that is a combo'],
    [21, 'rock', 'Match beside a rock'],
    [22, 'chained', 'A chained gem cannot move'],
    [31, 'idol', 'under an idol'],
    [41, 'moss', 'Match beside moss'],
    [11, 'frost', 'Clear a gem on frost'],
  ] as const) {
    await openGame(page, addressOf(level));
    await expectLesson(name, words);
  }

  // Fusing is taught only once frost has been learnt.
  await playMove(page, 'f6-f5');
  await page.keyboard.press('?');
  await page.getByRole('dialog', { name: 'Keyboard shortcuts' }).waitFor();
  await expectWhole('keys');
  await page.goto(addressOf(13));
  await page.getByRole('button', { name: 'Keep my game' }).waitFor();
  await expectWhole('replace');
  await page.getByRole('button', { name: /^Replace/ }).click();
  await expectLesson('fusing', 'fuse them into one blast');

  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('dialog', { name: 'Menu' }).waitFor();
  await expectWhole('menu');
});

for (const [name, outcome, level, title] of [
  ['a win', 'victory', 1, 'Level Complete'],
  ['a win on a level not reached', 'victory', 11, 'Level Complete'],
  ['a loss with two goals', 'defeat', 39, /Out of Moves|So Close/],
] as const) {
  test(name, { tag: '@long' }, async ({ page, expectWhole }) => {
    const { address, steps } = lineTo(outcome, level);
    await chooseSpeed(page, 'instant');
    await openGame(page, address);
    await playOut(page, steps);
    await page.getByRole('dialog', { name: title }).waitFor();
    await expectWhole(`${outcome}-${level}`);
  });
}

test(
  'a Daily Level that is lost, and then won',
  { tag: '@long' },
  async ({ page, expectWhole }) => {
    const day = '2026-03-04';
    await page.clock.setFixedTime(new Date(`${day}T12:00`));
    await chooseSpeed(page, 'instant');
    for (const outcome of ['defeat', 'victory'] as const) {
      const { seed, steps } = lineTo(outcome, levelNumberOn(day));
      await openGame(page, `#/expedition?date=${day}&seed=${seed}`);
      await playOut(page, steps);
      await page.getByRole('dialog').getByText('Tomorrow’s level').waitFor();
      await expectWhole(`daily-${outcome}`);
      await page.goto('#/today');
      await page.getByRole('link', { name: /^Daily Level/ }).waitFor();
      await expectWhole(`today-${outcome}`);
    }
  },
);
