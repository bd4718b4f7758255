/** How soon the editor shows a stroke while the bots are running, and then a first rating. */
import { button, ratingOf, waitForRating } from '../e2e/support/workshop';
import { cellCentres, onPhone, type Phone } from './phone';
import { percentile, report, whole } from './report';

const STROKES = 20;
const CELLS_IN_STROKE = 6;

/** Four colours and fifty moves on a full board make the longest games that a level can have. */
async function openSlowest({ page }: Phone): Promise<void> {
  await page.goto('#/workshop');
  await button(page, 'New level').press('Enter');
  await button(page, 'Colours').press('Enter');
  for (const name of ['orange', 'purple'])
    await page.getByRole('checkbox', { name }).press('Space');
  await page.keyboard.press('Escape');
  for (const [picker, name, value] of [
    ['Moves', 'Moves', '50'],
    ['Goals', 'How many', '900'],
  ]) {
    await button(page, picker).press('Enter');
    await page.getByRole('spinbutton', { name }).fill(value);
    await page.keyboard.press('Escape');
  }
}

/** Runs in the page. It notes, for each touch, whether the board had changed by the next frame. */
function watch(): void {
  const seen = (window.seen = { touches: [], touched: 0, rated: 0 });
  const drawn = () => document.querySelector('.board-stage')!.innerHTML;
  for (const type of ['pointerdown', 'pointermove']) {
    addEventListener(
      type,
      ({ timeStamp }) => {
        [seen.touched, seen.rated] = [timeStamp, 0];
        const [before, start] = [drawn(), performance.now()];
        // The page hears of a moving finger just before it draws, so this runs in that same frame.
        requestAnimationFrame(() => {
          const isShown = drawn() !== before;
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => seen.touches.push({ isShown, took: performance.now() - start });
          port2.postMessage(null);
        });
      },
      { capture: true },
    );
  }
  const rating = document.querySelector('[aria-busy]')!;
  new MutationObserver(() => {
    if (!seen.rated && rating.textContent!.includes('bots won')) seen.rated = performance.now();
  }).observe(rating, { childList: true, subtree: true, characterData: true });
}

async function measure(what: string, open: (phone: Phone) => Promise<unknown>): Promise<void> {
  await onPhone(async (phone) => {
    const { page, devTools } = phone;
    await open(phone);
    await ratingOf(page).getByText('bots won').waitFor();
    const centres = await cellCentres(page);
    await page.evaluate(watch);

    const waits: number[] = [];
    let whileBusy = 0;
    for (let stroke = 0; stroke < STROKES; stroke++) {
      // The same row, in thin and thick frost by turns, so that every touch changes a cell.
      await button(page, stroke % 2 ? 'frost' : 'thick frost').press('Enter');
      if ((await ratingOf(page).getAttribute('aria-busy')) === 'true') whileBusy++;
      for (const [index, point] of centres.slice(33, 33 + CELLS_IN_STROKE).entries()) {
        const type = index === 0 ? 'touchStart' : 'touchMove';
        await devTools.send('Input.dispatchTouchEvent', { type, touchPoints: [point] });
        // Every other stroke is slow enough for the bots to start again between its cells.
        await page.waitForTimeout(stroke % 2 ? 30 : 200);
      }
      await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await page.waitForFunction(() => window.seen.rated > 0);
      waits.push(await page.evaluate(() => seen.rated - seen.touched));
    }
    const start = Date.now();
    await waitForRating(page);
    const full = Date.now() - start + waits.at(-1)!;

    const { touches } = await page.evaluate(() => window.seen);
    const shown = touches.filter(({ isShown }) => isShown).length;
    const took = touches.map(({ took }) => took);
    const slowest = Math.max(...waits);
    report(
      `${what}, first rating after the last cell`,
      `median ${whole(percentile(waits, 0.5))} ms, slowest ${whole(slowest)} ms`,
      { text: 'under 1,000 ms', met: slowest < 1000 },
    );
    report(`${what}, full rating`, `${whole(full)} ms`);
    report(
      `${what}, cells shown in the next frame`,
      `${shown} of ${touches.length}, with the bots running as ${whileBusy} of ${STROKES} strokes began`,
      { text: 'all', met: shown === STROKES * CELLS_IN_STROKE },
    );
    report(
      `${what}, from a touch until its frame is drawn`,
      `median ${whole(percentile(took, 0.5))} ms, 95th percentile ${whole(percentile(took, 0.95))} ms`,
    );
  });
}

await measure('A copy of level 45', ({ page }) => page.goto('#/workshop?level=45'));
await measure('The slowest level', openSlowest);
