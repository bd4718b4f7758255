import type { Page } from '@playwright/test';
import { printBattleLink } from '../../../../src/modes/battle/results';
import { waitForRest } from '../../../e2e/support/board';
import { expect, test } from '../../../e2e/support/languages';
import { changed, CROWDS, fightAt, withEnemies, withHero } from '../ui/positions';
import { atMap, HERALDS, LAST_FLOOR, lostRun, reached, wonDownTo } from '../ui/rooms';
import { openAt, openHeroes } from './support';
import { LADEN, PAGES } from './wordiest';

test.use({ viewport: { width: 360, height: 640 } });

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

async function press(page: Page, name: string | RegExp): Promise<void> {
  await page.locator('[data-arriving]').waitFor({ state: 'detached' });
  await button(page, name).first().press('Enter');
}

test('the choice of hero, and a shared result', { tag: '@long' }, async ({ page, expectWhole }) => {
  await page.goto('#/battle');
  await button(page, /^Mage/).waitFor();
  await expectWhole('heroes');
  await openHeroes(page, reached(LAST_FLOOR));
  await expectWhole('heroes-with-a-kit');
  await openHeroes(page, wonDownTo(1));
  await press(page, /^Kit and depth of the Mage/);
  await expectWhole('setup');

  const run = { rules: 2, classId: 'warrior', depth: 10, kit: 1, room: 14, fightsWon: 9 };
  await page.goto(printBattleLink({ ...run, mode: 'battle', seed: 'a', outcome: 'gaveUp' }));
  await page.getByRole('link', { name: 'Try this seed' }).waitFor();
  await expectWhole('shared-run');

  await page.goto('#/battle?class=warrior&kit=3&seed=a');
  await button(page, /^You were dealt/).waitFor();
  await expectWhole('dealt-hand');
});

/** Runs in the page. Each way, as the places of the rooms under its two ends. */
function roomsJoined(): number[][] {
  const rooms = [...document.querySelectorAll('.floor button')].map((room) =>
    room.getBoundingClientRect(),
  );
  return [...document.querySelectorAll('.chart > svg path')].map((way) =>
    [0, way.getTotalLength()].map((along) => {
      const { x, y } = way.getPointAtLength(along).matrixTransform(way.getScreenCTM());
      return rooms.findIndex(
        (room) => x > room.left && x < room.right && y > room.top && y < room.bottom,
      );
    }),
  );
}

test('the map', { tag: '@long' }, async ({ page, expectWhole }) => {
  const game = withHero(atMap(), LADEN);
  const { floors, path } = game.state.map;
  const elites = floors[1].map((place) => ({ ...place, kind: 'elite', encounter: 'cinder-nest' }));
  await openAt(page, changed(game, { map: { floors: floors.with(1, elites), path } }));
  await expectWhole('map');
  await press(page, /^Elite/);
  await expectWhole('site');

  const joined = await page.evaluate(roomsJoined);
  expect(joined.flat()).not.toContain(-1);
  await page.evaluate(() => (document.dir = 'rtl'));
  expect(await page.evaluate(roomsJoined), 'upright, right to left').toEqual(joined);
  await page.setViewportSize({ width: 1440, height: 900 });
  expect(await page.evaluate(roomsJoined), 'wide, right to left').toEqual(joined);
});

test('a room of heralds', { tag: '@long' }, async ({ page, expectWhole }) => {
  await openAt(page, atMap(HERALDS - 1));
  await expectWhole('before-heralds');
  await press(page, /tricks/);
  await expectWhole('heralds');
});

test('rewards, a trade and a camp', { tag: '@long' }, async ({ page, expectWhole }) => {
  await openAt(page, PAGES["a boss's spoils"]);
  await expectWhole('boss-reward');
  await openAt(page, PAGES["an elite's spoils"]);
  await expectWhole('reward');
  await press(page, /Replaces an ability/);
  await expectWhole('trade');
  await press(page, /^Give up Fire Bolt/);
  await expectWhole('trade-question');
  await openAt(page, PAGES['the first reward']);
  await expectWhole('first-reward');
  await openAt(page, PAGES['a camp']);
  await expectWhole('camp');
});

test('a shop and an event', { tag: '@long' }, async ({ page, expectWhole }) => {
  await openAt(page, PAGES['a shop with everything in reach']);
  await expectWhole('shop');
  await openAt(page, PAGES['an event']);
  await expectWhole('event');
  await press(page, /^Break the locks/);
  await page.getByRole('list', { name: 'Outcome' }).waitFor();
  await expectWhole('outcome');
  await openAt(page, PAGES['a gamble']);
  await expectWhole('gamble');
  await press(page, /^Snatch the relic/);
  await page.getByRole('list', { name: 'Outcome' }).waitFor();
  await expectWhole('verdict');
});

test(
  'the sheets, and a log that was written in English',
  { tag: '@long' },
  async ({ page, expectWhole }) => {
    await openAt(page, CROWDS['five open combos']);
    await waitForRest(page);
    await page.keyboard.type('22');
    await waitForRest(page);
    for (const [key, name] of Object.entries({
      l: 'Log',
      b: 'Combo book',
      k: 'Your hero',
      d: 'Enemies',
    })) {
      await page.keyboard.press(key);
      await expect(page.getByRole('dialog', { name })).toContainText(/Ice Shard|Next move/);
      await expectWhole(`sheet-${key}`);
      await page.keyboard.press('Escape');
    }
  },
);

test('the endings, and the compendium', { tag: '@long' }, async ({ page, expectWhole }) => {
  await openAt(page, lostRun(LADEN));
  await expectWhole('defeat');

  // The last blow is struck here, so that the win unlocks things and fills the compendium.
  const last = withHero(fightAt('empty-hall', { floor: LAST_FLOOR }), LADEN);
  await openAt(page, withEnemies(last, { health: 1 }));
  await waitForRest(page);
  await page.keyboard.type('11');
  await expect(page.getByRole('region', { name: 'Epilogue' })).toContainText('Unlocked');
  await expectWhole('victory');
  await press(page, 'Share');
  await expectWhole('share-run');
  await page.keyboard.press('Escape');

  await press(page, /^Your abilities and relics/);
  await press(page, 'Compendium');
  await press(page, /^Abilities \d/);
  await expectWhole('compendium');
});
