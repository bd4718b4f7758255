/** Whether a long game of Zen holds on to more than a short one. */
import { zen } from '../../src/modes/arcade/rules/zen';
import { chooseSpeed, openGame } from '../e2e/support/board';
import { cellCentres, metricsOf, onPhone, restOn, tapMove } from './phone';
import { report, whole } from './report';
import { scriptOf } from './script';

const SEED = 'bench';
const CHECKPOINTS = [300, 3000];
/** Long enough for the last move's words, toasts and sounds to have gone. */
const SETTLE_MILLISECONDS = 8000;

const [early, late] = await onPhone(async (phone) => {
  const { page, devTools } = phone;
  await chooseSpeed(page, 'instant');
  await openGame(page, `#/zen?seed=${SEED}`);
  const readings: Record<string, number>[] = [];
  const centres = await cellCentres(page);
  for (const { move, after } of scriptOf(zen, zen.start(SEED), CHECKPOINTS[1])) {
    await tapMove(phone, centres, move, false);
    await restOn(page, after);
    if (!CHECKPOINTS.includes(after.moves)) continue;
    await page.waitForTimeout(SETTLE_MILLISECONDS);
    // Twice, because nodes go only after the script objects that held them.
    await devTools.send('HeapProfiler.collectGarbage');
    await devTools.send('HeapProfiler.collectGarbage');
    readings.push(await metricsOf(phone));
  }
  return readings;
});

for (const [what, metric, unit] of [
  ['Heap, in kB', 'JSHeapUsedSize', 1000],
  ['DOM nodes', 'Nodes', 1],
] as const) {
  const growth = late[metric] / early[metric] - 1;
  report(
    what,
    `${whole(early[metric] / unit)} after 300 Zen moves, ${whole(late[metric] / unit)} after 3,000, ` +
      `${growth < 0 ? '' : '+'}${(100 * growth).toFixed(1)}%`,
    { text: 'within 25%', met: Math.abs(growth) <= 0.25 },
  );
}
