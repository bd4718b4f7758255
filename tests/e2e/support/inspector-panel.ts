import type { Page } from '@playwright/test';
import { waitForRest } from './board';

/** On this seed, the move sets off a chain of three. */
export const CHAIN = { address: '?inspect#/practice?seed=f', move: 'd2-d1' };

export const inspectorOf = (page: Page) => page.getByRole('region', { name: 'Inspector' });
export const buttonOf = (page: Page, name: string | RegExp) =>
  inspectorOf(page).getByRole('button', { name });
export const litOf = (page: Page) => inspectorOf(page).locator('.active[data-node]');
export const view = (page: Page, name: string) =>
  inspectorOf(page).getByRole('radio', { name }).check();

export async function cast(page: Page, ability: string) {
  const card = page.locator(`[data-ability="${ability}"]`);
  await card.click();
  await card.click();
  await waitForRest(page);
}
