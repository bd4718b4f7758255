import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { COLOURS } from '../../src/engine/tile';
import { firstBoardFiles } from '../bench/built-files';
import { boardOf, openGame, playMoves, readScore, waitForRest } from './support/board';
import { expect, test } from './support/fixtures';
import { DIST } from './support/site';

test('the files that the size limit counts are enough to play', async ({ page, site }) => {
  const counted = ['', ...firstBoardFiles()].map((file) => site.url + file);
  // Every other request is left waiting, as on a very slow line.
  await page.route(
    ({ href }) => !counted.includes(href.split('#')[0]),
    () => {},
  );
  await page.goto('./', { waitUntil: 'commit' });
  await waitForRest(page);
  await playMoves(page, 2);
  expect(await readScore(page)).toBeGreaterThanOrEqual(60);
});

/** Notes where the board is, and how much is drawn, when it first takes input. */
function watchFirstFrame() {
  const look = () => {
    const grid = document.querySelector('[role=grid][data-state=idle]');
    if (!grid) return requestAnimationFrame(look);
    const { x, y, width, height } = grid.getBoundingClientRect();
    const parts = document.querySelectorAll('body *').length;
    window.firstFrame = { board: { x, y, width, height }, parts };
  };
  look();
}

for (const address of ['#/classic', '#/expedition?level=25', '#/battle?class=mage']) {
  test(`the board comes first at ${address}, and stays put as the rest comes`, async ({ page }) => {
    await page.addInitScript(watchFirstFrame);
    for (const [width, height] of [
      [360, 640],
      [390, 844],
      [844, 390],
      [1440, 900],
    ]) {
      await page.goto('about:blank');
      await page.setViewportSize({ width, height });
      await openGame(page, address);
      const first = await page.evaluate(() => window.firstFrame);
      expect(await boardOf(page).boundingBox(), `${width}×${height}`).toEqual(first.board);
      expect(await page.locator('body *').count()).toBeGreaterThan(first.parts + 200);
    }
  });
}

test('the page comes with its tiles drawn, and asks for the game before all else', () => {
  const page = readFileSync(join(DIST, 'index.html'), 'utf8');
  for (const colour of COLOURS) expect(page).toContain(`<image id="gem-${colour}"`);
  const [, first] = /(?:src|href)="([^"]+)"/.exec(page);
  expect(first).toMatch(/^\.\/assets\/index-.*\.js$/);
  expect(readFileSync(join(DIST, first), 'utf8')).toMatch(/^\/\/# allFunctionsCalledOnLoad\n/);
});
