import { firstBoardFiles } from '../bench/built-files';
import { playMoves, readScore, waitForRest } from './support/board';
import { expect, test } from './support/fixtures';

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
