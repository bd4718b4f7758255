import type { Page } from '@playwright/test';
import { reviewGame } from '../../src/coach/review';
import { printBoard, printCell } from '../../src/engine/notation';
import { solve } from '../../src/modes/puzzles/bot/solve';
import { playedGame } from '../platform/links/games';
import { chooseSpeed, openGame, playMove, readBoard, waitForRest } from './support/board';
import { expect, test } from './support/fixtures';

const MONDAY = '2026-03-02';

const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
const tip = (page: Page) => page.getByRole('region', { name: 'Tip' });
const todayTab = (page: Page) => page.getByRole('link', { name: 'Today', exact: true });
const tiles = (page: Page) => page.getByRole('region', { name: 'Today’s games' }).getByRole('link');
const tries = (page: Page) =>
  page.getByRole('region', { name: 'Second tries' }).getByRole('button');

async function expectToday(page: Page, date: string, streak: string) {
  await expect(heading(page, 'Today')).toBeVisible();
  await expect(page.getByRole('time').first()).toHaveText(date);
  await expect(heading(page, streak)).toBeVisible();
}

async function solvePuzzle(page: Page, streak: string) {
  await expect(heading(page, 'Daily Puzzle')).toBeVisible();
  await waitForRest(page);
  for (const move of solve(await readBoard(page)).line) await playMove(page, move);
  await expect(page.getByRole('dialog')).toContainText(streak);
}

test('one player’s first three days, across midnight and two time zones', async ({
  page,
  context,
}) => {
  test.slow();
  const devTools = await context.newCDPSession(page);
  const travelTo = (timezoneId) => devTools.send('Emulation.setTimezoneOverride', { timezoneId });
  async function comeBack(time: string, zone: string) {
    await page.goto('about:blank');
    await page.clock.setSystemTime(new Date(time));
    await travelTo(zone);
    await page.goto('./');
  }
  const { mode, record, game } = await playedGame('daily', MONDAY);
  const { lessons: mistakes } = reviewGame(mode, record);
  await travelTo('Europe/London');
  await page.clock.install({ time: new Date(`${MONDAY}T20:00Z`) });

  await test.step('the first visit opens Classic, with a dot on Today', async () => {
    await openGame(page);
    await expect(heading(page, 'Classic')).toBeVisible();
    await expect(page.getByText('Swap two gems to line up three of a colour')).toBeVisible();
    await expect(todayTab(page)).toHaveAccessibleDescription(/a game left to play/);
    await chooseSpeed(page, 'instant');
    await page.getByRole('link', { name: 'Back to the game' }).click();
    await todayTab(page).click();
    await expectToday(page, 'Monday, March 2', 'Start a streak');
  });

  await test.step('the Daily introduces itself, and its first Hypercube is explained', async () => {
    await tiles(page).first().click();
    await expect(tip(page)).toContainText('Everyone gets this same board');
    const commands = [...record.commands];
    while (!(await page.getByRole('gridcell', { name: /Hypercube/ }).count())) {
      await playMove(page, commands.shift().move);
    }
    await expect(tip(page)).toContainText('Hypercube');
    await page.getByRole('button', { name: 'Got it' }).click();
    for (const { move } of commands) {
      await playMove(page, move);
      await expect(tip(page).filter({ hasText: 'Hypercube' })).toHaveCount(0);
    }
    await expect(page.getByRole('dialog')).toContainText('1-day streak');
  });

  await test.step('its result leads to the Daily Puzzle, and that to the Daily Level', async () => {
    await page.getByRole('link', { name: 'Play today’s Daily Puzzle' }).click();
    await solvePuzzle(page, '1-day streak');
    await page.getByRole('link', { name: 'Play today’s Daily Level' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveAccessibleName(/Deep Frost/);
    await todayTab(page).first().click();
    await expectToday(page, 'Monday, March 2', '1-day streak');
    await expect(tiles(page)).toContainText([
      game.score.toLocaleString('en'),
      'Solved with no hint',
      'Not played yet',
    ]);
    await expect(tries(page)).toHaveCount(0);
  });

  await test.step('at midnight Today turns over, and brings back three mistakes', async () => {
    await page.clock.fastForward('04:30:00');
    await expectToday(page, 'Tuesday, March 3', '1-day streak');
    await expect(tiles(page)).toContainText([/Play/, /Play/, /Play/]);
    await expect(todayTab(page)).toHaveAccessibleDescription(/a game left to play/);
    await expect(tries(page)).toContainText(mistakes.map(({ game }) => `move ${game.moves + 1}`));

    await tries(page).first().click();
    const [{ game: position, ratings }] = mistakes;
    await waitForRest(page);
    expect(await readBoard(page)).toBe(printBoard(position.board));
    for (const cell of [ratings[0].move.from, ratings[0].move.to]) {
      await page.getByRole('gridcell', { name: printCell(cell) }).click();
    }
    await expect(page.getByRole('dialog').getByRole('status')).toContainText('the best swap');
    await page.keyboard.press('Escape');
    await expect(tries(page).first()).toContainText('Solved');
  });

  await test.step('the puzzle alone keeps the streak, and its result stays that day', async () => {
    await tiles(page).nth(1).click();
    await solvePuzzle(page, '2-day streak');
    await comeBack('2026-03-03T19:00Z', 'Europe/London');
    await expect(page.getByRole('dialog')).toContainText('2-day streak');
  });

  await test.step('an hour later it is Wednesday in Auckland, which opens on Today', async () => {
    await comeBack('2026-03-03T20:00Z', 'Pacific/Auckland');
    await expectToday(page, 'Wednesday, March 4', '2-day streak');
    await expect(tries(page)).toHaveCount(2);
    await expect(tries(page)).toContainText(
      mistakes.slice(1).map(({ game }) => `move ${game.moves + 1}`),
    );
    await tiles(page).nth(1).click();
    await solvePuzzle(page, '3-day streak');
  });

  await test.step('going west into Tuesday again takes nothing from the streak', async () => {
    await comeBack('2026-03-03T22:00Z', 'America/Los_Angeles');
    await todayTab(page).click();
    await expectToday(page, 'Tuesday, March 3', '3-day streak');
  });
});
