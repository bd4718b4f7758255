/** How long the game takes to reach a board that takes input, beside the last release. */
import { DIST } from '../e2e/support/site';
import { launchChromium } from './phone';
import { builtRelease, inTurns, YARDSTICK } from './release';
import { reportRatio } from './report';
import { install, SCREEN, serveCompressed, timeStart, type Start } from './starting';

const ROUNDS = Number(process.env.ROUNDS ?? 15);
const BUILDS = [builtRelease(YARDSTICK), DIST];

const GAMES = {
  Classic: '#/classic?seed=bench',
  'a level': '#/expedition?level=25&seed=bench',
  Battle: '#/battle?class=mage&seed=bench',
};

function reportStart(what: string, starts: Start[][], most: number): void {
  const each = (figure: keyof Start) => starts.map((some) => some.map((start) => start[figure]));
  reportRatio(what, each('playable'), 'ms', { most });
  reportRatio('  Until the last long task ends', each('settled'), 'ms');
  reportRatio('  The longest task after the board', each('longestWait'), 'ms');
}

const sites = await Promise.all(BUILDS.map(serveCompressed));
const browser = await launchChromium();
const visits = sites.map(({ url }) => async () => {
  const page = await browser.newPage({ ...SCREEN, serviceWorkers: 'block' });
  return timeStart(page, url, { isLineSlow: true });
});
reportStart('A first visit', await inTurns(ROUNDS, visits), 1);
await browser.close();
for (const { stop } of sites) stop();

for (const [name, address] of Object.entries(GAMES)) {
  const apps = [await install(BUILDS[0], address), await install(BUILDS[1], address)];
  const starts = apps.map(
    ({ profile, url }) =>
      async () =>
        timeStart(await profile.newPage(), url),
  );
  // Chromium keeps a script's compiled code from its second run on.
  await inTurns(2, starts);
  reportStart(`From the offline copy, ${name}`, await inTurns(ROUNDS, starts), 0.75);
  for (const { remove } of apps) await remove();
}
