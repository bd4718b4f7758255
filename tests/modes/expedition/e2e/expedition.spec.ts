import type { Page } from '@playwright/test';
import { columnOf, rowOf } from '../../../../src/engine/board';
import { parseMove, printCell } from '../../../../src/engine/notation';
import { CAVES } from '../../../../src/kit/caves/caves';
import { LEVEL_NUMBERS, levelAt } from '../../../../src/modes/expedition/content/levels';
import { expedition } from '../../../../src/modes/expedition/rules/mode';
import { teachingFor } from '../../../../src/modes/expedition/ui/level/lessons';
import { boardOf, chooseSpeed, dragSwap, openGame } from '../../../e2e/support/board';
import { waitForRest } from '../../../e2e/support/board';
import { expect, test } from '../../../e2e/support/fixtures';
import { accessFaults, overflowOf, SIZES } from '../../../e2e/support/looks';
import { lineTo, shortestIn } from '../level-lines';
import { playOut } from './play-out';

const resultOf = (page: Page) => page.getByRole('dialog');

CAVES.forEach(({ name }, cave) => {
  test(
    `a level of ${name.message} is won, and lost`,
    { tag: cave > 0 ? '@long' : [] },
    async ({ page }) => {
      await chooseSpeed(page, 'instant');
      for (const outcome of ['victory', 'defeat'] as const) {
        const { address, steps } = lineTo(outcome, shortestIn(cave));
        // By way of the map, where to choose a finished level is to start it afresh.
        await page.goto('#/expedition');
        await expect(boardOf(page)).toBeHidden();
        await openGame(page, address);
        await playOut(page, steps);
        await expect(boardOf(page)).toHaveAttribute('data-outcome', outcome);
        await expect(resultOf(page)).toContainText(
          outcome === 'victory' ? 'Next level' : 'Try again',
        );
      }
    },
  );
});

test.describe('by keys and the accessibility tree alone', () => {
  /** Presses a key, and returns what is said in answer. */
  async function hear(page: Page, key: string, words: RegExp): Promise<string> {
    const fresh = page.getByRole('log').locator('p:not([data-heard])');
    await fresh.evaluateAll((lines) => lines.forEach((line) => (line.dataset.heard = '')));
    await page.keyboard.press(key);
    // A lesson may follow the answer.
    return fresh.filter({ hasText: words }).innerText();
  }

  async function swapByKeys(page: Page, at: number, { from, to }): Promise<string> {
    const [across, down] = [columnOf(from) - columnOf(at), rowOf(from) - rowOf(at)];
    const walk = [
      ...Array(Math.abs(across)).fill(across > 0 ? 'ArrowRight' : 'ArrowLeft'),
      ...Array(Math.abs(down)).fill(down > 0 ? 'ArrowDown' : 'ArrowUp'),
    ];
    for (const key of walk) await page.keyboard.press(key);
    const way = { 1: 'Right', 8: 'Down', '-1': 'Left', '-8': 'Up' }[to - from];
    return hear(page, `Shift+Arrow${way}`, /^Cleared/);
  }

  async function playByKeys(page: Page, { address, start, steps }): Promise<void> {
    await chooseSpeed(page, 'instant');
    await page.goto(address);
    let at = start.board.findIndex(Boolean);
    await expect(page.getByRole('gridcell', { name: `${printCell(at)},` })).toBeFocused();
    await expect(page.getByRole('log')).toContainText(`Level ${start.state.level}:`);
    for (const [index, { move }] of steps.entries()) {
      const offered = await hear(page, 'm', /^\d+ possible swap/);
      const moves = [...offered.matchAll(/(\w\d) to (\w\d)/g)].map(([, a, b]) => parseMove(a + b));
      expect(moves).toContainEqual(move);
      const summary = await swapByKeys(page, at, move);
      if (index < steps.length - 1)
        expect(summary).toContain(`${start.state.moveLimit - index - 1} move`);
      at = move.to;
    }
  }

  async function takeMainAction(page: Page, role: 'link' | 'button', name: string): Promise<void> {
    const action = resultOf(page).getByRole(role, { name });
    await expect(action).toBeFocused();
    await expect(action).toBeEnabled();
    await page.keyboard.press('Enter');
    await expect(resultOf(page)).toBeHidden();
  }

  test('a level is won, and the next is open', { tag: '@long' }, async ({ page }) => {
    await playByKeys(page, lineTo('victory', 1));
    await expect(resultOf(page)).toHaveAccessibleDescription(/of 3 stars.*Your best/);
    await takeMainAction(page, 'link', 'To the map');
    await page.getByRole('link', { name: /^Play level 2:/ }).press('Enter');
    await expect(
      page.getByRole('heading', { name: `Level 2: ${levelAt(2).name.message}` }),
    ).toBeVisible();
    await expect(page.getByText('earns no stars')).toBeHidden();
  });

  test('a level is lost, and tried again', { tag: '@long' }, async ({ page }) => {
    const line = lineTo('defeat', shortestIn(2));
    await playByKeys(page, line);
    await expect(resultOf(page)).toHaveAccessibleDescription(/\d+ to go/);
    await takeMainAction(page, 'button', 'Try again');
    await expect(boardOf(page)).toBeVisible();
    await hear(page, 'i', new RegExp(`${line.start.state.moveLimit} moves left. 0 points`));
  });
});

test.describe('in motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('a level survives a reload, and its page goes still when left alone', async ({ page }) => {
    const { address, steps } = lineTo('defeat', shortestIn(4));
    await page.clock.install();
    await openGame(page, address);
    await playOut(page, steps.slice(0, 1), dragSwap);
    const before = await page.getByRole('main').ariaSnapshot();
    await page.reload();
    await waitForRest(page);
    const withoutSpeech = (tree: string) =>
      tree.replace(/- log .*(\n {4}.*)*/, '').replaceAll(', hint', '');
    expect(withoutSpeech(await page.getByRole('main').ariaSnapshot())).toBe(withoutSpeech(before));

    await playOut(page, steps.slice(1, 2), dragSwap);
    await page.clock.fastForward(20_000);
    await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  });
});

test(
  'a level and its results fit every screen, and pass axe',
  { tag: '@long' },
  async ({ page }) => {
    async function expectToFit(): Promise<void> {
      for (const size of SIZES) {
        await page.setViewportSize(size);
        expect(await overflowOf(page), JSON.stringify(size)).toEqual({ across: 0, down: 0 });
        for (const result of await resultOf(page).all())
          expect(await result.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
      }
    }

    const level = 1 + LEVEL_NUMBERS.map(levelAt).findLastIndex(({ goals }) => goals.length > 1);
    await chooseSpeed(page, 'instant');
    const lost = lineTo('defeat', level);
    await openGame(page, lost.address);
    const { rule = levelAt(level).idea } = teachingFor(expedition, lost.start, {
      seen: [],
    })!.lesson;
    const idea = page.getByText(rule.message, { exact: true }).filter({ visible: true });
    await page.setViewportSize({ width: 360, height: 560 });
    await expect(idea).toBeInViewport({ ratio: 1 });
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await expect(idea).toBeInViewport({ ratio: 1 });
      expect(await accessFaults(page), JSON.stringify(size)).toEqual([]);
    }
    await expectToFit();

    for (const { address, steps } of [lost, lineTo('victory', 1)]) {
      await page.setViewportSize(SIZES[0]);
      await page.goto(address);
      await expect(resultOf(page)).toBeHidden();
      await waitForRest(page);
      await playOut(page, steps);
      await expect(resultOf(page).locator('.primary')).toBeEnabled();
      expect(await accessFaults(page)).toEqual([]);
      await expectToFit();
    }
  },
);
