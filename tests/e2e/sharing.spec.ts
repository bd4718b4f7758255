import type { Page } from '@playwright/test';
import { printLink } from '../../src/platform/links/link';
import { DATABASE_NAME, STORE_NAME } from '../../src/platform/storage/database';
import { playedGame } from '../platform/links/games';
import { openGame, playMove, playMoves, readBoard, readScore } from './support/board';
import { expect, test } from './support/fixtures';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function linkFrom(page: Page, kind: 'replay' | 'challenge') {
  // By key: it comes up under Share, where a quick click would be taken for half of a double click.
  await button(page, `Send ${kind}`).press('Enter');
  return page.getByRole('textbox', { name: `${kind} link` }).inputValue();
}

/** Every stored record, as text. */
function readDatabase(page: Page) {
  return page.evaluate(
    ([name, store]) =>
      new Promise<string>((resolve) => {
        const opening = indexedDB.open(name);
        opening.onsuccess = () => {
          const reading = opening.result.transaction(store).objectStore(store).getAll();
          reading.onsuccess = () => resolve(JSON.stringify(reading.result));
          opening.result.close();
        };
      }),
    [DATABASE_NAME, STORE_NAME],
  );
}

test('links give a fresh profile the same score, to watch and to beat', async ({
  page,
  newPlayer,
}) => {
  await openGame(page, '#/zen');
  const moves = await playMoves(page, 3);
  const [score, board] = [await readScore(page), await readBoard(page)];
  await button(page, 'Finish').click();
  await button(page, 'Finish game').click();
  await button(page, 'Share').click();
  const [replay, challenge] = [await linkFrom(page, 'replay'), await linkFrom(page, 'challenge')];

  const friend = await newPlayer();
  await openGame(friend, `${replay}&utm_source=chat).`);
  await button(friend, 'Play').click();
  await expect.poll(() => readBoard(friend)).toBe(board);
  expect(await readScore(friend)).toBe(score);

  await friend.goto('about:blank');
  await openGame(friend, challenge);
  for (const move of moves) await playMove(friend, move);
  expect(await readScore(friend)).toBe(score);
  await expect(friend.getByRole('dialog', { name: 'A Tie' })).toBeVisible();
});

test(
  'bad links give their cause, and no link touches a game in progress',
  { tag: '@long' },
  async ({ page }) => {
    await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
    const { record } = await playedGame('classic', 'sent', { moves: 12 });
    const today = (await playedGame('daily', '2026-12-25')).record;
    const unplayable = { ...record, seed: 'altered' };

    await openGame(page, '#/classic?seed=mine');
    await playMoves(page, 1);
    const mine = await readBoard(page);
    await page.reload();
    await expect.poll(() => readBoard(page)).toBe(mine);
    const stored = await readDatabase(page);
    expect(stored).toContain('mine');

    for (const kind of ['replay', 'challenge'] as const) {
      const link = printLink(kind, record);
      for (const [bad, cause] of [
        [link.slice(0, -5), 'cut short'],
        [printLink(kind, unplayable), 'Move 1 of this link'],
        [link.replace('v=1', 'v=9'), 'unknown rules version'],
        [link + 'a'.repeat(30_000), 'at most 20,000 moves'],
        [printLink('replay', today), 'once your own attempt is over'],
      ]) {
        await page.goto(bad);
        await expect(page.getByRole('alert').filter({ hasText: cause })).toBeVisible();
      }
    }
    await openGame(page, printLink('replay', record));
    await button(page, 'Next move').click();
    await expect.poll(() => readScore(page)).toBeGreaterThan(0);
    expect(await readDatabase(page)).toBe(stored);

    await page.getByRole('link', { name: 'Take the challenge' }).click();
    await expect(page.getByRole('heading', { name: 'Classic challenge' })).toBeVisible();
    await playMoves(page, 1);
    await page.goto('#/classic');
    await expect.poll(() => readBoard(page)).toBe(mine);
  },
);
