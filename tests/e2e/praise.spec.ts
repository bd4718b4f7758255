/** The praise of a cascade hides neither the cascade nor a figure that the player is watching. */
import type { Page } from '@playwright/test';
import type { Move } from '../../src/engine/board';
import { eventsOfType } from '../../src/engine/events';
import type { Mode } from '../../src/engine/mode';
import { playCommand } from '../../src/engine/play';
import { movesOn } from '../../src/engine/turn';
import { timed } from '../../src/modes/arcade/rules/timed';
import { zen } from '../../src/modes/arcade/rules/zen';
import { battle } from '../../src/modes/battle/rules/mode';
import { expedition } from '../../src/modes/expedition/rules/mode';
import { printLink } from '../../src/platform/links/link';
import { LONG_CHAIN } from '../support/positions';
import { clickSwap, openGame } from './support/board';
import { expect, test } from './support/fixtures';
import { SIZES } from './support/looks';

/** The first seed whose first board has a swap that starts a combo of 3. */
function findCascade(mode: Mode, setup?: string): { seed: string; move: Move } {
  for (let index = 0; ; index++) {
    const game = mode.start(`s${index}`, setup);
    const move = movesOn(mode, game).find((move) => {
      const { events } = playCommand(mode, game, { type: 'swap', move });
      return eventsOfType(events, 'cleared').some(({ chain }) => chain === 3);
    });
    if (move) return { seed: game.seed, move };
  }
}

/** Runs in the page. What lies under the word and its detail, and whether they leave the screen. */
function hiddenBy(banner: Element): string[] {
  const parts = [...banner.querySelectorAll('.word, .detail')].map((part) =>
    part.getBoundingClientRect(),
  );
  const overlap = (a, b) =>
    Math.min(a.right, b.right) > Math.max(a.left, b.left) &&
    Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);
  const watched = '[data-cell], [role=timer], .gauge, .score, .arena, [data-combatant], .hand';
  const hidden = [...document.querySelectorAll<HTMLElement>(watched)]
    .filter((each) => parts.some((part) => overlap(part, each.getBoundingClientRect())))
    .map((each) => each.dataset.cell ?? each.className);
  const isCut = parts.some(({ left, right, top }) => left < 0 || right > innerWidth || top < 0);
  return isCut ? [...hidden, 'the edge of the screen'] : hidden;
}

/** Stops the clock as the word appears, and looks at it at every size. */
async function expectClear(page: Page, word: string, start: () => Promise<void>): Promise<void> {
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await start();
  const banner = page.locator('[data-tier]', { hasText: word });
  for (let step = 0; step < 40 && (await banner.count()) === 0; step++)
    await page.clock.runFor(200);
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expect(banner).toBeVisible();
    expect.soft(await banner.evaluate(hiddenBy), `${size.width}×${size.height}`).toEqual([]);
  }
}

test.beforeEach(({ page }) => page.clock.install());

test('the longest word covers no gem', async ({ page }) => {
  await openGame(page, `#/practice?seed=${LONG_CHAIN.seed}`);
  await expectClear(page, 'UNBELIEVABLE!', () => clickSwap(page, LONG_CHAIN.move));
});

for (const [mode, address, setup] of [
  [timed, '#/timed?'],
  [expedition, '#/expedition?level=2&', '2'],
  [battle, '#/battle?class=mage&', 'mage'],
] as const) {
  test(`the praise covers no gem or figure in ${mode.id}`, async ({ page }) => {
    const { seed, move } = findCascade(mode, setup);
    await openGame(page, `${address}seed=${seed}`);
    await expectClear(page, 'Great!', () => clickSwap(page, move));
  });
}

test('the praise covers no gem in a replay', async ({ page }) => {
  const { seed, move } = findCascade(zen);
  await openGame(
    page,
    printLink('replay', { mode: 'zen', seed, commands: [{ type: 'swap', move }] }),
  );
  await expectClear(page, 'Great!', () => page.getByRole('button', { name: 'Next move' }).click());
});
