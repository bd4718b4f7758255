import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import axe from 'axe-core';
import { suggestMove } from '../../src/engine/hint';
import { CONTENT } from '../../src/modes/battle/content';
import { battle } from '../../src/modes/battle/rules/mode';
import { entry } from '../../src/modes/battle/rules/rulebook';
import { comboWindows } from '../../src/modes/battle/ui/inspector-charts';
import { offlineAppFiles } from '../bench/built-files';
import { openAt } from '../modes/battle/e2e/support';
import { after, FULL_POOLS, withEnemies, withHero } from '../modes/battle/ui/positions';
import { boardOf, chooseSpeed, clickSwap, openGame, playMove, playMoves } from './support/board';
import { readBoard, readScore, readState, waitForRest } from './support/board';
import { expect, test } from './support/fixtures';
import { buttonOf, cast, CHAIN, inspectorOf, litOf, view } from './support/inspector-panel';
import { accessFaults, SIZES } from './support/looks';

test.use({ viewport: { width: 1440, height: 900 }, reducedMotion: 'reduce' });

async function goOffline(page: Page, site) {
  await chooseSpeed(page, 'instant');
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  await site.stop();
  await page.context().setOffline(true);
}

/** Steps until the board is at rest, and returns the states that were lit on the way. */
async function stepToRest(page: Page) {
  const states: string[] = [];
  for (;;) {
    const state = await readState(page);
    await expect(litOf(page)).toHaveAttribute(
      'data-node',
      `${state === 'idle' ? 'ready' : 'busy'}.${state}`,
    );
    states.push(state);
    if (state === 'idle') return states;
    await buttonOf(page, 'Step').click();
  }
}

test(
  'a game that is inspected and stepped ends as a plain one does',
  { tag: '@long' },
  async ({ page, newPlayer }) => {
    const plain = await newPlayer();
    await openGame(plain, '#/classic?seed=twice');
    const moves = await playMoves(plain, 4);

    await openGame(page, '?inspect#/classic?seed=twice');
    await buttonOf(page, 'Pause').click();
    for (const move of moves.slice(0, -1)) {
      await clickSwap(page, move);
      await stepToRest(page);
    }
    // The last move is left half done, for closing to release.
    await clickSwap(page, moves.at(-1)!);
    await buttonOf(page, 'Step').click();
    await buttonOf(page, 'Close the inspector').click();
    await waitForRest(page);
    expect([await readBoard(page), await readScore(page)]).toEqual([
      await readBoard(plain),
      await readScore(plain),
    ]);
    expect(page.url()).toMatch(/\/#\/classic\?seed=twice$/);
  },
);

test('it is fetched only when it is opened, and Settings opens it', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  // Built files are named by hash, so each part is known by words that only it holds.
  const parts = {
    panel: 'Close the inspector',
    stately: 'circularValue',
    battle: 'windowSignalled',
  };
  const partsIn = (files: string[]) => {
    const scripts = files.flatMap((file) => file.match(/assets\/[^/]+\.js$/) ?? []);
    const code = scripts.map((file) => readFileSync(`dist/${file}`, 'utf8')).join();
    return Object.keys(parts).filter((part) => code.includes(parts[part]));
  };
  expect(partsIn(offlineAppFiles())).toEqual(Object.keys(parts));

  await openGame(page, '#/classic');
  await playMoves(page, 1);
  await page.goto('#/settings');
  expect(partsIn(fetched)).toEqual([]);

  await page.getByRole('button', { name: 'Open the inspector' }).click();
  await expect(inspectorOf(page)).toBeFocused();
  expect(partsIn(fetched)).toEqual(['panel']);
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await expect(litOf(page)).toHaveAttribute('data-node', 'ready.idle');
});

test(
  'the copied link opens the same position in Practice',
  { tag: '@long' },
  async ({ page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await openGame(page, '?inspect#/zen');
    await playMoves(page, 1);
    const board = await readBoard(page);
    await view(page, 'Links');
    await buttonOf(page, 'Copy as a Practice link').click();
    await expect(inspectorOf(page).getByText('Copied.')).toBeVisible();
    await openGame(page, await page.evaluate(() => navigator.clipboard.readText()));
    await expect(page).toHaveTitle(/^Practice/);
    expect(await readBoard(page)).toBe(board);
  },
);

test(
  'at every size, a step shows the whole board and the lit state',
  { tag: '@long' },
  async ({ page }) => {
    await openGame(page, CHAIN.address);
    await buttonOf(page, 'Pause').click();
    await clickSwap(page, CHAIN.move);
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await view(page, 'Diagram');
      await buttonOf(page, 'Step').click();
      await expect(boardOf(page)).toBeInViewport({ ratio: 0.995 });
      await expect(litOf(page)).toBeInViewport({ ratio: 0.99 });
    }
  },
);

for (const size of [SIZES[0], SIZES.at(-1)!]) {
  test(`every view passes axe at ${size.width} px`, { tag: '@long' }, async ({ page }) => {
    await page.setViewportSize(size);
    await openGame(page, CHAIN.address);
    await buttonOf(page, 'Pause').click();
    await clickSwap(page, CHAIN.move);
    for (const choice of await inspectorOf(page).getByRole('radio').all()) {
      await choice.check();
      expect(await accessFaults(page)).toEqual([]);
    }
  });
}

test(
  'as the browser sets them, all words stay inside their boxes and off each other',
  { tag: '@long' },
  async ({ page }) => {
    await openGame(page, CHAIN.address);
    for (const chart of ['Turn', 'App', 'Run', 'Combo']) {
      await buttonOf(page, new RegExp(`^${chart} `)).click();
      const lines = inspectorOf(page)
        .getByRole('group', { name: `${chart} diagram` })
        .locator('text');
      await expect(lines.first()).toBeAttached();
      const faults = await lines.evaluateAll((texts: SVGTextElement[]) =>
        texts.flatMap((text) => {
          const own = text.getBBox();
          const frame = text.closest('g:has(> rect)')!.querySelector('rect')!.getBBox();
          const spills = own.x < frame.x || own.x + own.width > frame.x + frame.width;
          // Lines are compared at their middles: the empty room above and below letters may be shared.
          const middle = own.y + own.height / 2;
          const isCovered = texts.some((other) => {
            const { x, y, width, height } = other.getBBox();
            return (
              other !== text &&
              x < own.x + own.width &&
              own.x < x + width &&
              y < middle &&
              middle < y + height
            );
          });
          return spills || isCovered ? [text.textContent] : [];
        }),
      );
      expect(faults).toEqual([]);
    }
  },
);

/** A fight that no one can win: Elemental Burst a step a turn, then swaps until a window expires. */
function windowLesson() {
  const sturdy = { health: 9999, maxHealth: 9999 };
  const opening = withHero(battle.start('lesson', 'mage'), { ...sturdy, mana: FULL_POOLS });
  const games = [withEnemies(opening, sturdy)];
  const commands = [];
  function play(command) {
    commands.push(command);
    games.push(after(games.at(-1)!, command));
  }
  const swap = () => play({ type: 'swap', move: suggestMove(battle, games.at(-1)!) });
  for (const { ability } of entry(CONTENT.combos, 'elemental-burst').steps) {
    play({ type: 'cast', ability });
    swap();
  }
  while (!games.at(-1)!.state.run.hero.windows.some(({ state }) => state === 'expired')) swap();
  return { start: games[0], commands, states: games.slice(1).map(({ state }) => state) };
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('offline, a chain of three is stepped with the lit state equal to the board’s', async ({
    page,
    site,
  }) => {
    await goOffline(page, site);
    await openGame(page, CHAIN.address);
    await buttonOf(page, 'Pause').click();
    await clickSwap(page, CHAIN.move);
    const round = ['clearing', 'falling', 'rewarding', 'refilling'].map(
      (step) => `resolving.${step}`,
    );
    expect(await stepToRest(page)).toEqual(['swapping', ...round, ...round, ...round, 'idle']);

    await view(page, 'Links');
    await buttonOf(page, /^Connect to Stately/).click();
    await expect(inspectorOf(page).getByText('This device is offline')).toBeVisible();
  });

  test(
    'offline, a combo window is seen to open, advance, complete and expire',
    { tag: '@long' },
    async ({ page, site }) => {
      const { start, commands, states } = windowLesson();
      await goOffline(page, site);
      await openAt(page, start);
      await openGame(page, '?inspect#/battle');
      for (const name of ['Run fighting', 'Fight heroTurn', 'Aim idle']) {
        await expect(buttonOf(page, name)).toBeVisible();
      }

      const rows = inspectorOf(page)
        .getByRole('group', { name: 'Combo windows' })
        .getByRole('button');
      const seen: string[] = [];
      for (const [index, command] of commands.entries()) {
        if (command.type === 'cast') await cast(page, command.ability);
        else await playMove(page, command.move);
        const stirred = comboWindows(states[index]).filter(
          ({ window }) => window.state !== 'dormant',
        );
        const expected = stirred.map(({ name, combo, window: { state, step, turnsLeft } }) => {
          const progress = `, ${step} of ${combo.steps.length} done, ${turnsLeft} turns? left`;
          return new RegExp(`${name} ${state}${state === 'open' ? progress : ''}$`);
        });
        await expect(rows).toHaveText(expected);
        seen.push(...(await rows.allTextContents()));
        // A reload with windows open must bring them back.
        if (index !== 1) continue;
        await page.reload();
        await waitForRest(page);
        await expect(rows).toHaveText(expected);
      }
      for (const change of ['open, 1 of', 'open, 2 of', 'completed', 'expired'])
        expect(seen.join()).toContain(change);
      await rows.filter({ hasText: 'expired' }).first().click();
      await expect(litOf(page)).toHaveAttribute('data-node', 'expired');

      await page.evaluate(axe.source);
      const { violations } = await inspectorOf(page).evaluate((region) =>
        window.axe.run(region, { preload: false }),
      );
      expect(violations).toEqual([]);
    },
  );
});
