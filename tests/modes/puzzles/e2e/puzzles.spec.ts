import { solve } from '../../../../src/modes/puzzles/bot/solve';
import { PUZZLES } from '../../../../src/modes/puzzles/content/sets';
import { boardOf, dragSwap, openGame, playMove, readBoard } from '../../../e2e/support/board';
import { waitForRest } from '../../../e2e/support/board';
import { expect, test } from '../../../e2e/support/fixtures';
import { accessFaults, overflowOf, SIZES } from '../../../e2e/support/looks';
import { PILE } from '../../../support/positions';

const FULL = 'PBBCOYPC/GCRRYCPC/OPYROOCP/POOCCGOR/PYBOCGGP/CYOROOCO/PBYCGYPP/YCCYRPPC';

const spoken = (page) => page.getByRole('log').locator('> *').last();

test('a puzzle is solved by pointer, across a reload that remembers its hint', async ({ page }) => {
  const { number, board } = PUZZLES.find(({ moves }) => moves === 3);
  const card = page.getByRole('listitem').getByRole('link', { name: new RegExp(`^${number}\\.`) });
  const [first, ...rest] = solve(board).line;
  await page.goto('#/puzzles');
  await card.click();
  await waitForRest(page);

  await playMove(page, first, dragSwap);
  await page.getByRole('button', { name: 'Hint' }).click();
  await expect(spoken(page)).toContainText('You can still solve it in 2 moves.');
  const position = await readBoard(page);
  await page.reload();
  await waitForRest(page);
  expect(await readBoard(page)).toBe(position);
  for (const move of rest) await playMove(page, move);

  await expect(boardOf(page)).toHaveAttribute('data-outcome', 'victory');
  await expect(page.getByRole('dialog', { name: 'Solved' })).toContainText('You used a hint');
  await page.getByRole('link', { name: 'All puzzles' }).click();
  await expect(card).toHaveAccessibleName(/Solved$/);
});

test(
  'the Daily Puzzle is solved by keys and the accessibility tree alone',
  { tag: '@long' },
  async ({ page }) => {
    const focused = page.getByRole('gridcell').and(page.locator(':focus'));
    const cursor = async () => /"([a-h][1-8]),/.exec(await focused.ariaSnapshot())[1];
    async function pick(cell) {
      for (let at = await cursor(); at !== cell; at = await cursor()) {
        const across = at[0] < cell[0] ? 'ArrowRight' : 'ArrowLeft';
        const along = at[1] < cell[1] ? 'ArrowUp' : 'ArrowDown';
        await page.keyboard.press(at[0] === cell[0] ? along : across);
      }
      await page.keyboard.press('Enter');
    }

    await page.goto('#/puzzle?date=2026-01-05');
    await expect(page.getByRole('heading', { name: 'Daily Puzzle' })).toBeVisible();
    await page.keyboard.press('ArrowDown');
    do {
      await page.keyboard.press('h');
      await expect(spoken(page)).toContainText('can still solve it');
      await page.keyboard.press('h');
      await expect(spoken(page)).toContainText('Hint:');
      for (const cell of (await spoken(page).textContent()).match(/[a-h][1-8]/g)) await pick(cell);
      await expect(spoken(page)).toContainText('Cleared');
    } while (!(await spoken(page).textContent()).endsWith('Solved.'));

    const next = page.getByRole('link', { name: 'Play today’s Daily', exact: true });
    await expect(next).toBeFocused();
    await expect(next).toBeEnabled();
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { name: 'Daily', exact: true })).toBeVisible();
    await expect(focused).toBeVisible();
  },
);

test('a full board is refused as too big to check', async ({ page }) => {
  await page.goto(`#/puzzle?board=${FULL}`);

  await expect(page.getByRole('alert')).toContainText('too big to check');
});

test(
  'the list, a hint and both results fit each size, and axe finds nothing',
  { tag: '@long' },
  async ({ page }) => {
    /** axe is slow, so each view has it at one size. */
    async function look(where, { scrolls = false, axeAt = [SIZES[0]] } = {}) {
      for (const size of SIZES) {
        const at = `${where} at ${size.width}`;
        await page.setViewportSize(size);
        const { across, down } = await overflowOf(page);
        expect.soft([across, scrolls ? 0 : down], at).toEqual([0, 0]);
        const clipped = await page
          .getByRole('dialog')
          .evaluateAll(
            (boxes) => boxes.filter((box) => box.scrollHeight > box.clientHeight).length,
          );
        expect.soft(clipped, at).toBe(0);
        if (axeAt.includes(size)) expect.soft(await accessFaults(page), at).toEqual([]);
      }
    }

    await page.goto('#/puzzles');
    await expect(page.getByRole('link', { name: 'Workshop' })).toBeVisible();
    await look('the list', { scrolls: true });

    const longest = PUZZLES.toSorted((a, b) => b.name.message.length - a.name.message.length)[0];
    await openGame(page, `#/puzzle?number=${longest.number}`);
    await look('the longest name', { axeAt: [SIZES.at(-1)] });

    await page.goto(`#/puzzle?board=${PILE}`);
    await expect(page.getByRole('heading', { name: 'Custom puzzle' })).toBeVisible();
    for (const move of ['c1-d1', 'd1-e1']) await playMove(page, move);
    await page.keyboard.press('h');
    const goBack = page.getByRole('button', { name: 'Go back 2 moves' });
    await expect(goBack).toBeVisible();
    await expect(page.getByRole('dialog').getByRole('button', { name: 'Undo' })).toBeEnabled();
    await look('a loss and its hint');

    await goBack.click();
    for (const move of solve(PILE).line) await playMove(page, move);
    await expect(page.getByRole('button', { name: 'Share' })).toBeEnabled();
    await look('a solved puzzle');
  },
);
