import type { Page } from '@playwright/test';
import { CONTENT } from '../../../../src/modes/battle/content';
import { prizeCard } from '../../../../src/modes/battle/text/offers';
import type { Offer, Prize } from '../../../../src/modes/battle/rules/state';
import { expect, test } from '../../../e2e/support/fixtures';
import { accessFaults } from '../../../e2e/support/looks';
import { changed, withHero, withRoom } from '../ui/positions';
import { atBossSpoils, atCamp, atEliteSpoils, atEvent, atMap, atShop } from '../ui/rooms';
import { FIRST_BOSS, FULL_HAND, lostRun, offerOf } from '../ui/rooms';
import { expectReadable, openAt } from './support';

test.use({ viewport: { width: 360, height: 640 } });

const heading = (page: Page, name: string) => page.getByRole('heading', { name, level: 2 });
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const offers = (page: Page) => page.getByRole('group', { name: 'Offers' }).getByRole('button');
const arrived = (page: Page) => page.locator('[data-arriving]').waitFor({ state: 'detached' });

/** The entries with the most to say come first. */
function wordiest(type: Prize['type'], ids: readonly string[], gold = 0): Offer[] {
  const lengthOf = (id: string): number => JSON.stringify(prizeCard({ type, id })).length;
  return ids.toSorted((a, b) => lengthOf(b) - lengthOf(a)).map((id) => offerOf(type, id, gold));
}

const relicIds = (priced: boolean): string[] =>
  CONTENT.relics.filter(({ price }) => !!price === priced).map(({ id }) => id);
const held = FULL_HAND.map(({ id }) => id);
const unheld = CONTENT.classes[0].abilities.filter((id) => !held.includes(id));
const relics = wordiest('relic', relicIds(false), 70);

/** Wounded, with a full hand and a dozen relics, of which the last is the wordiest. */
const LADEN = {
  health: 20,
  hand: FULL_HAND,
  relics: [...relics.slice(-11), relics[0]].map(({ prize }) => prize!.id),
};

function atWordiestShop(gold: number) {
  const shop = atShop(gold, LADEN);
  const abilities = wordiest('ability', unheld, 40).slice(0, 2);
  const rest = shop.state.room.offers.slice(5);
  return withRoom(shop, { offers: [...relics.slice(1, 4), ...abilities, ...rest] });
}

const PAGES = {
  "an elite's spoils": withRoom(withHero(atEliteSpoils(), LADEN), {
    offers: [...wordiest('ability', unheld).slice(0, 2), wordiest('upgrade', held)[0]],
  }),
  "a boss's spoils": withRoom(atBossSpoils(1), {
    offers: wordiest('relic', relicIds(true)).slice(0, 3),
  }),
  'a camp': atCamp(LADEN),
  'a shop with nothing in reach': atWordiestShop(0),
  'a shop with everything in reach': atWordiestShop(500),
  'an event': atEvent('sealed-coffer', 0, LADEN),
  'the one way to a boss': withHero(atMap(FIRST_BOSS - 1), LADEN),
};

async function expectUsable(page: Page, what: string): Promise<void> {
  await page.setViewportSize({ width: 360, height: 640 });
  await arrived(page);
  expect.soft(await accessFaults(page), what).toEqual([]);
  await expectReadable(page, what);
}

test(
  'each room can be read and pressed at every size, at its wordiest',
  { tag: '@long' },
  async ({ page }) => {
    for (const [name, game] of Object.entries(PAGES)) {
      await openAt(page, game);
      await expectUsable(page, name);
    }
  },
);

test('an ending can be read and pressed at every size, at its wordiest', async ({ page }) => {
  await openAt(page, lostRun(LADEN));
  await expectUsable(page, 'an ending');
});

test(
  'the map can be read and pressed, and holds still under a finger',
  { tag: '@long' },
  async ({ page }) => {
    const game = atMap();
    const { floors, path } = game.state.map;
    const crowded = floors[1].map((place) => ({
      ...place,
      kind: 'elite',
      encounter: 'cinder-nest',
    }));
    await openAt(page, changed(game, { map: { floors: floors.with(1, crowded), path } }));
    await arrived(page);
    const way = page.locator('[data-way]').first();
    const before = await way.boundingBox();
    await way.click();
    await expect(button(page, /^Go/)).toBeVisible();
    expect(await way.boundingBox()).toEqual(before);
    await expectUsable(page, 'the map');
  },
);

test(
  'the hero screen and its dialogs can be read and pressed',
  { tag: '@long' },
  async ({ page }) => {
    await page.goto('#/battle');
    await page.getByRole('heading', { name: 'Choose your hero' }).waitFor();
    await expectUsable(page, 'the hero screen');
    for (const name of [/^Kit and depth of the Mage/, 'Compendium']) {
      await button(page, name).click();
      expect(await accessFaults(page)).toEqual([]);
      await page.keyboard.press('Escape');
    }
  },
);

test('a double click buys one thing, and a reload changes no ware', async ({ page }) => {
  await openAt(page, atShop(500));
  const stocked = await offers(page).count();
  await offers(page).first().click();
  await button(page, /^Buy/).dblclick();
  await arrived(page);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(offers(page)).toHaveCount(stocked - 1);

  const wares = await offers(page).allTextContents();
  await page.reload();
  await expect(offers(page)).toHaveText(wares);
});

test('keys alone lead through an event and the map', async ({ page }) => {
  async function pressByKeys(selector: string): Promise<void> {
    await arrived(page);
    const focused = page.locator(`${selector}:focus`);
    for (let tab = 0; tab < 8 && (await focused.count()) === 0; tab++) {
      await page.keyboard.press('Tab');
    }
    await expect(focused).toHaveCount(1);
    await page.keyboard.press('Enter');
  }

  await openAt(page, atEvent('red-altar'));
  await pressByKeys('[aria-label="Offers"] button');
  await expect(page.getByRole('list', { name: 'Outcome' })).toBeVisible();
  await pressByKeys('[data-leave]');
  await expect(heading(page, 'Choose your path')).toBeFocused();
  await pressByKeys('[data-way]');
  await page.keyboard.press('Enter');
  await expect(page.locator('header')).toContainText('Room 3');
});
