import type { Page } from '@playwright/test';
import { expect, test } from '../../../e2e/support/fixtures';
import { accessFaults } from '../../../e2e/support/looks';
import { changed } from '../ui/positions';
import { atEvent, atMap, atShop, lostRun, wonDownTo } from '../ui/rooms';
import { expectReadable, openAt, openHeroes } from './support';
import { LADEN, PAGES } from './wordiest';

test.use({ viewport: { width: 360, height: 640 } });

const heading = (page: Page, name: string) => page.getByRole('heading', { name, level: 2 });
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const offers = (page: Page) => page.getByRole('group', { name: 'Offers' }).getByRole('button');
const arrived = (page: Page) => page.locator('[data-arriving]').waitFor({ state: 'detached' });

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
    await openHeroes(page, wonDownTo(1));
    await expectUsable(page, 'the hero screen after a win');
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
  await expect(page.getByRole('log', { name: 'Announcements' })).toContainText('Room 3');
});
