/** Checks of what is really drawn, as against what the page's hooks say. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import { readBoard } from './board';

export const SIZES = [
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 820, height: 1180 },
  { width: 1440, height: 900 },
];

/** Waits for every animation that has an end. */
export async function waitForStillness(page: Page): Promise<void> {
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        (each) =>
          each.playState !== 'running' || each.effect?.getComputedTiming().endTime === Infinity,
      ),
  );
}

/** Waits until the page has been drawn at that size. */
export async function resize(page: Page, size): Promise<void> {
  await page.setViewportSize(size);
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
}

/** Looks again if need be, since text that is fitted by measuring takes some frames to settle. */
export const expectNoFaults = (where: string, look: () => Promise<string[]>) =>
  expect.configure({ soft: true }).poll(look, { message: where }).toEqual([]);

/** The board in notation, read from the place and the drawing of each tile's element. */
export function readDrawnBoard(page: Page): Promise<string> {
  return page.evaluate(() => {
    const grid = document.querySelector('[data-state]')!.getBoundingClientRect();
    const cells = Array.from({ length: 8 }, () => Array(8).fill(''));
    const letters = { 'tile-hypercube': 'H', 'tile-wildcard': 'W', 'tile-rainbow': 'Z' };
    const suffixes = { 'aura-flame': 'f', 'mark-star': 's', 'mark-multiplier': 'x' };
    for (const tile of document.querySelectorAll('[data-tile-id]')) {
      const box = tile.getBoundingClientRect();
      const [row, column] = [box.y - grid.y, box.x - grid.x].map((far) => (far * 8) / grid.width);
      const isAstray = [row, column].some((line) => Math.abs(line - Math.round(line)) > 0.05);
      if (isAstray || getComputedStyle(tile).opacity !== '1')
        return `a stray tile at ${row}, ${column}`;
      const parts = [...tile.querySelectorAll('use')].map((use) =>
        use.getAttribute('href')!.slice(1),
      );
      const gem = parts.find((part) => part.startsWith('gem-'));
      cells[Math.round(row)][Math.round(column)] +=
        (gem ? 'ROYGCBP'[Number(gem.at(-1))] : '') +
        parts.map((part) => letters[part] ?? suffixes[part] ?? '').join('');
    }
    return cells.map((row) => row.map((tile) => tile || '.').join('')).join('/');
  });
}

export async function expectScreenToEqualState(page: Page): Promise<void> {
  await waitForStillness(page);
  const state = await readBoard(page);
  expect(state).not.toContain('.');
  expect(await readDrawnBoard(page)).toBe(state);
}

/** How far, in pixels, the screen could be scrolled or is cut off. */
export function overflowOf(page: Page): Promise<{ across: number; down: number }> {
  return page.evaluate(() => {
    const boxes = [document.documentElement, document.querySelector('main')!.parentElement!];
    return {
      across: Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth)),
      down: Math.max(...boxes.map((box) => box.scrollHeight - box.clientHeight)),
    };
  });
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** axe's findings, and any control off the board that is smaller than 44 px. */
export async function accessFaults(page: Page): Promise<string[]> {
  await waitForStillness(page);
  // Evaluated, because the page's Content-Security-Policy would refuse a script tag.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  return page.evaluate(async () => {
    // Otherwise axe spends much of its time describing every element that has passed.
    const { violations } = await window.axe.run({ preload: false, resultTypes: ['violations'] });
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    for (const control of document.querySelectorAll('a, button, input, select, summary')) {
      const { offsetWidth: width, offsetHeight: height } = control.closest('label') ?? control;
      if (width > 0 && Math.min(width, height) < 44) faults.push(`small: ${control.outerHTML}`);
    }
    return faults.map((fault) => fault.slice(0, 200));
  });
}
