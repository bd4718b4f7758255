import '../../../src/app/modes';
import type { Move } from '../../../src/engine/board';
import { eventsOfType } from '../../../src/engine/events';
import type { Game } from '../../../src/engine/game';
import { printBoard, printCell } from '../../../src/engine/notation';
import type { Step } from '../../../src/engine/step';
import { classic } from '../../../src/modes/arcade/rules/classic';
import { zen } from '../../../src/modes/arcade/rules/zen';
import { dailyPuzzle } from '../../../src/modes/puzzles/bot/daily';
import { printLink } from '../../../src/platform/links/link';
import { playOn } from '../../engine/drawing';
import { lineTo } from '../../modes/expedition/level-lines';
import { expect, test } from '../support/fixtures';
import type { Driver } from './driver';
import { openFirefox } from './firefox';
import { openWebKit } from './webkit';

const SEED = 'élsewhere 💎';

const SHOWN = `({
  state: document.querySelector('[role=grid]')?.dataset.state,
  tiles: [...document.querySelectorAll('[role=gridcell]')].map((cell) => cell.dataset.tile).join(''),
  score: Number(document.querySelector('[data-score]')?.dataset.score),
})`;

const WATCH_FOR_ERRORS = `(() => {
  const errors = (window.errors = []);
  addEventListener('error', (event) => errors.push(event.message));
  addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)));
  console.error = (...parts) => errors.push(parts.join(' '));
})()`;

const moveOf = ({ events }: Step): Move => eventsOfType(events, 'swapped')[0].move;

async function expectShown(browser: Driver, { board, score }: Game): Promise<void> {
  const tiles = printBoard(board).replaceAll('/', '');
  await expect.poll(() => browser.evaluate(SHOWN)).toEqual({ state: 'idle', tiles, score });
}

async function click(browser: Driver, selector: string): Promise<void> {
  const { x, y, width, height } = await browser.evaluate<DOMRect>(`(() => {
    const element = document.querySelector('${selector}');
    element.scrollIntoView({ block: 'nearest' });
    return element.getBoundingClientRect().toJSON();
  })()`);
  await browser.click(x + width / 2, y + height / 2);
}

async function play(browser: Driver, steps: Step[]): Promise<void> {
  await browser.evaluate(WATCH_FOR_ERRORS);
  for (const step of steps) {
    const { from, to } = moveOf(step);
    for (const cell of [from, to]) await click(browser, `[data-cell=${printCell(cell)}]`);
    await expectShown(browser, step.game);
  }
  expect(await browser.evaluate('window.errors')).toEqual([]);
}

for (const [name, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  test.describe(name, () => {
    let browser: Driver;

    test.beforeEach(async () => {
      // On a new machine this also installs the browser.
      test.slow();
      browser = await open();
    });

    test.afterEach(() => browser?.close());

    test('plays as Node does, and goes on after a reload with no server', async ({ site }) => {
      const start = classic.start(SEED);
      const steps = playOn(classic, start, 8);
      await browser.goto(`${site.url}#/classic?seed=${encodeURIComponent(SEED)}`);
      await expectShown(browser, start);
      await play(browser, steps.slice(0, 6));

      const workerState =
        'navigator.serviceWorker.getRegistration().then((it) => it?.active?.state)';
      await expect.poll(() => browser.evaluate(workerState)).toBe('activated');
      await site.stop();
      await browser.reload();
      expect(await browser.evaluate('"errors" in window'), 'the old page is still there').toBe(
        false,
      );
      await expectShown(browser, steps[5].game);
      await play(browser, steps.slice(6));
    });

    test('sets the same Daily Puzzle as Node, and plays a shaped level alike', async ({ site }) => {
      const shown = async (part: string) => (await browser.evaluate<object>(SHOWN))[part];
      await browser.goto(`${site.url}#/puzzle?date=2024-02-29`);
      await expect
        .poll(() => shown('tiles'))
        .toBe(dailyPuzzle('2024-02-29').board.replaceAll('/', ''));

      const { address, steps } = lineTo('defeat', 49);
      await browser.evaluate(`location.hash = '${address}'`);
      await browser.evaluate(WATCH_FOR_ERRORS);
      await expect.poll(() => shown('tiles')).toContain('M');
      for (const { move, game } of steps.slice(0, 2)) {
        for (const cell of [move.from, move.to])
          await click(browser, `[data-cell=${printCell(cell)}]`);
        await expect
          .poll(() => browser.evaluate(SHOWN))
          .toMatchObject({ state: 'idle', score: game.score });
      }
      expect(await browser.evaluate('window.errors')).toEqual([]);
    });

    test('replays a shared link to the same score as Node', async ({ site }) => {
      const start = zen.start(SEED);
      const steps = playOn(zen, start, 500);
      const commands = steps.map((step) => ({ type: 'swap', move: moveOf(step) }) as const);
      await browser.goto(site.url + printLink('replay', { mode: 'zen', seed: SEED, commands }));
      await expectShown(browser, start);

      await browser.evaluate(`(() => {
        const scrubber = document.querySelector('[aria-label=Position]');
        scrubber.value = 499;
        scrubber.dispatchEvent(new Event('input', { bubbles: true }));
      })()`);
      await expectShown(browser, steps[498].game);
      await click(browser, '[aria-label="Next move"]');
      await expectShown(browser, steps[499].game);
    });
  });
}
