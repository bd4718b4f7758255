/** Rough and unlucky input, of the kinds that have broken other match-3 games. */
import { SWAPS } from '../../src/engine/moves';
import { FLAME, THREE } from '../support/positions';
import { cellOf, chooseSpeed, clickSwap, dragSwap, endsOf, openGame } from './support/board';
import { playMove, playMoves, practiceAddress, readBoard, readScore } from './support/board';
import { readState, waitForRest, waitForState } from './support/board';
import { expect, test } from './support/fixtures';
import { expectScreenToEqualState } from './support/looks';

test.use({ reducedMotion: 'no-preference' });

test('only neighbours swap, however far the drag or the second click', async ({ page }) => {
  // The red on a1 would match on d1, and the red on h1 on a2.
  const board = 'OYGCPOYG/GCPOYGCP/POYGCPOY/YGCPOYGC/CPOYGCPO/OYGCPOYG/GRROYGCP/ROYGRRBR';
  await openGame(page, practiceAddress(board));
  await dragSwap(page, 'a1-d1');
  await waitForRest(page);
  await clickSwap(page, 'h1-a2');
  await expect(cellOf(page, 'a2')).toHaveAttribute('aria-selected', 'true');
  expect([await readBoard(page), await readScore(page)]).toEqual([board, 0]);
});

test(
  'input returns after a Flame sets off each other special',
  { tag: '@long' },
  async ({ page }) => {
    await chooseSpeed(page, 'fast');
    const board = FLAME.replace('YGCPRYGC', 'YHZBsRYGC');
    await openGame(page, practiceAddress(board.replace('CPRfRGCPO', 'CBfRfRGCPO'), 'again'));
    await playMove(page, 'e5-e4');
    await expectScreenToEqualState(page);
    expect(await playMoves(page, 1)).toHaveLength(1);
  },
);

test(
  'a board whose only move is a Hypercube plays on, and the hint finds it',
  { tag: '@long' },
  async ({ page }) => {
    await openGame(
      page,
      practiceAddress('OYGCPOYG/GCPOYGCP/POYGCPOY/YGCPOYGC/CPOHGCPO/OYGCPOYG/GCPOYGCP/POYGCPOY'),
    );
    expect(await readState(page)).toBe('idle');
    await expect(cellOf(page, 'd4')).toHaveAccessibleName('d4, Hypercube, hint');
  },
);

test(
  'after a storm of swipes, undos and new games, the screen equals the state',
  { tag: '@long' },
  async ({ page }) => {
    await openGame(page, '#/zen?seed=storm');
    const press = (name) => page.getByRole('button', { name }).last().click({ force: true });
    for (let swipe = 0; swipe < 30; swipe++) {
      const move = await page.evaluate(() =>
        [...document.querySelectorAll('[data-hint]')].map((cell) => cell.dataset.cell).join('-'),
      );
      await dragSwap(page, move || SWAPS[(swipe * 37) % SWAPS.length]);
      await page.keyboard.press(swipe % 7 === 6 ? 'u' : 'h');
      if (swipe === 15) {
        await press('Menu');
        await press('New game');
        // The menu asks again only if the game has moves in it.
        if (await page.getByRole('dialog', { name: 'Start a new game?' }).isVisible())
          await press('New game');
        await expect(page.getByRole('dialog')).toBeHidden();
      }
    }
    await waitForRest(page);
    await playMoves(page, 1);
    await expectScreenToEqualState(page);
    const board = await readBoard(page);
    await page.reload();
    await waitForRest(page);
    expect(await readBoard(page)).toBe(board);
  },
);

test.describe('by touch', () => {
  // Short enough to scroll, so that a drag which leaked to the page would show.
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 480 } });

  /** b8-b7 lines up three reds, and so does c2-c1. */
  const BOARD = THREE.replace('OYGCPOYG/GCPOYGCP', 'ORGCPOYG/RCROYGCP');

  async function fingers(page) {
    await openGame(page, practiceAddress(BOARD));
    const device = await page.context().newCDPSession(page);
    return (type, ...points) =>
      device.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map((point, id) => ({ ...point, id })),
      });
  }

  test('a drag down from the top row swaps, and does not scroll', async ({ page }) => {
    const touch = await fingers(page);
    const scroller = page.locator('main').locator('..');
    await scroller.evaluate((element) => element.scrollTo(0, 40));
    const [from, to] = await endsOf(page, 'b8-b7');
    await touch('touchStart', from);
    for (const far of [0.5, 1, 3])
      await touch('touchMove', { x: from.x, y: from.y + (to.y - from.y) * far });
    await touch('touchEnd');
    await expect.poll(() => readScore(page)).toBeGreaterThan(0);
    expect(await scroller.evaluate((element) => element.scrollTop)).toBe(40);
  });

  test('a dragged gem follows the finger, and goes home when the drag is cancelled', async ({
    page,
  }) => {
    const touch = await fingers(page);
    await expectScreenToEqualState(page);
    const [from] = await endsOf(page, 'b8-b7');
    const top = async () => (await page.locator('[data-tile-id="1"]').boundingBox()).y;
    const home = await top();
    await touch('touchStart', from);
    await touch('touchMove', { x: from.x, y: from.y + 18 });
    await expect.poll(top).toBeCloseTo(home + 18, 0);
    await touch('touchCancel');
    await expect.poll(top).toBeCloseTo(home, 0);
    expect([await readState(page), await readBoard(page)]).toEqual(['idle', BOARD]);
  });

  test('a second finger is ignored, and leaves nothing stuck', async ({ page }) => {
    const touch = await fingers(page);
    const [from, to] = await endsOf(page, 'b8-b7');
    const [other] = await endsOf(page, 'f5-f4');
    await touch('touchStart', from);
    await touch('touchStart', from, other);
    await touch('touchMove', to, other);
    await touch('touchEnd');
    await expect.poll(() => readScore(page)).toBeGreaterThan(0);
    await waitForState(page, 'idle');
    await expectScreenToEqualState(page);
  });
});
