/** What a board costs once it has been left alone, with the music off. */
import { printBoard } from '../../src/engine/notation';
import { openGame, playMoves, practiceAddress, tapSwap } from '../e2e/support/board';
import { draw } from '../engine/drawing';
import { metricsOf, onPhone } from './phone';
import { report } from './report';

const UNTOUCHED_SECONDS = 20;
const MEASURED_SECONDS = 10;
/** V8 collects garbage once on a page that has gone quiet. A later stretch shows the rate without it. */
const LATER_SECONDS = 30;

const EVERY_SPECIAL = printBoard(draw('R R . R / . / . / . / . / . / . / Bf H Rs Z Bx H W H'));

for (const [what, address] of [
  ['Classic', '#/classic?seed=bench'],
  ['a board with every special', practiceAddress(EVERY_SPECIAL)],
]) {
  await onPhone(async (phone) => {
    const { page } = phone;
    await page.goto('#/settings');
    await page.getByRole('slider', { name: /music/i }).fill('0');
    await openGame(page, address);
    await playMoves(page, 1, tapSwap);
    await page.waitForTimeout(UNTOUCHED_SECONDS * 1000);

    async function busyOver(seconds: number): Promise<number> {
      const before = await metricsOf(phone);
      await page.waitForTimeout(seconds * 1000);
      return (1000 * ((await metricsOf(phone)).TaskDuration - before.TaskDuration)) / seconds;
    }
    const busy = await busyOver(MEASURED_SECONDS);
    const running = await page.evaluate(
      () => document.getAnimations().filter(({ playState }) => playState === 'running').length,
    );
    report(
      `Main thread after ${UNTOUCHED_SECONDS} s untouched, ${what}`,
      `${busy.toFixed(2)} ms per second, ${running} animations running`,
      { text: '3 ms or less, and none', met: busy <= 3 && running === 0 },
    );
    const later = await busyOver(LATER_SECONDS);
    report(`The ${LATER_SECONDS} s after that`, `${later.toFixed(2)} ms per second`);
  });
}
