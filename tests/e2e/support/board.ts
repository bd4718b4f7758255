/** Plays the board as a person does, and reads it through the page's public hooks. */
import { expect, type Locator, type Page } from '@playwright/test';
import '../../../src/app/modes';
import { CELLS, ROWS, type Move } from '../../../src/engine/board';
import { legalMoves } from '../../../src/engine/moves';
import { parseBoard, parseMove, printCell, printMove } from '../../../src/engine/notation';

const AT_REST = /^(idle|gameOver)/;

export const boardOf = (page: Page): Locator => page.getByRole('grid', { name: 'Board' });

/** In any language. */
export const cellOf = (page: Page, cell: string): Locator =>
  page.getByRole('grid').locator(`[data-cell="${cell}"]`);

export const practiceAddress = (board: string, seed?: string): string =>
  `#/practice?${new URLSearchParams(seed === undefined ? { board } : { board, seed })}`;

// A dialog such as the result hides the board from roles, but its hooks can still be read.
const GRID = '[role="grid"][data-state]';

/** The board in notation. */
export async function readBoard(page: Page): Promise<string> {
  const tiles = await page
    .locator(GRID)
    .evaluate(
      (grid, names) =>
        names.map((name) => grid.querySelector(`[data-cell="${name}"]`)?.getAttribute('data-tile')),
      CELLS.map(printCell),
    );
  return ROWS.map((row) => row.map((cell) => tiles[cell] || '.').join('')).join('/');
}

export async function readScore(page: Page): Promise<number> {
  return Number(await page.locator('[data-score]').first().getAttribute('data-score'));
}

export async function readState(page: Page): Promise<string> {
  return (await page.locator(GRID).getAttribute('data-state')) ?? '';
}

/** Looks on every frame. Text must be the whole state or a parent of it, such as `resolving`. */
export async function waitForState(page: Page, state: string | RegExp): Promise<void> {
  const { source } = typeof state === 'string' ? new RegExp(`^${state}($|\\.)`) : state;
  await page.waitForFunction(
    ([grid, pattern]) =>
      new RegExp(pattern).test(document.querySelector(grid)?.getAttribute('data-state') ?? ''),
    [GRID, source],
  );
}

/** On a page that has just opened, it also waits for the parts that come after the board. */
export async function waitForRest(page: Page): Promise<void> {
  await waitForState(page, AT_REST);
  await page.waitForFunction(() => !('starting' in document.documentElement.dataset));
}

/** Opens an address such as `#/classic?seed=a` and waits until the board takes input. */
export async function openGame(page: Page, address = './'): Promise<void> {
  await page.goto(address);
  await waitForRest(page);
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The centres of a move's two cells, in the viewport. */
export async function endsOf(page: Page, move: Move | string): Promise<Point[]> {
  const { from, to } = typeof move === 'string' ? parseMove(move) : move;
  return page.locator(GRID).evaluate(
    (grid, names) =>
      names.map((name) => {
        const box = grid.querySelector(`[data-cell="${name}"]`)!.getBoundingClientRect();
        return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      }),
    [printCell(from), printCell(to)],
  );
}

/** This and the next two only give the input. `playMove` also waits for what follows. */
export async function clickSwap(page: Page, move: Move | string): Promise<void> {
  for (const { x, y } of await endsOf(page, move)) await page.mouse.click(x, y);
}

/** Needs `test.use({ hasTouch: true })`. */
export async function tapSwap(page: Page, move: Move | string): Promise<void> {
  for (const { x, y } of await endsOf(page, move)) await page.touchscreen.tap(x, y);
}

export async function dragSwap(page: Page, move: Move | string): Promise<void> {
  const [from, to] = await endsOf(page, move);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

/** Makes a legal swap, and waits until the board has changed and come to rest. */
export async function playMove(page: Page, move: Move | string, swap = clickSwap): Promise<void> {
  const before = await readBoard(page);
  await swap(page, move);
  await expect.poll(() => readBoard(page), { intervals: [20] }).not.toBe(before);
  await waitForRest(page);
}

/** Plays the first legal move on show, up to `count` times, and returns the moves. */
export async function playMoves(page: Page, count: number, swap = clickSwap): Promise<string[]> {
  const played: string[] = [];
  while (played.length < count && !(await readState(page)).startsWith('gameOver')) {
    const [move] = legalMoves(parseBoard(await readBoard(page)));
    await playMove(page, move, swap);
    played.push(printMove(move));
  }
  return played;
}

/** Chooses a motion speed on the Settings screen, and stays there. Call it before `openGame`. */
export async function chooseSpeed(page: Page, speed: 'normal' | 'fast' | 'instant'): Promise<void> {
  await page.goto('#/settings');
  await page.getByRole('radio', { name: new RegExp(`^${speed}`, 'i') }).check();
  // Left there, it would hover over whatever the next screen has in that place.
  await page.mouse.move(0, 0);
}
