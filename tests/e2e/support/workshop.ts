/** Paints in the Workshop's editor as a finger does. */
import { expect, type CDPSession, type Page } from '@playwright/test';
import { cellOf } from './board';

export const ratingOf = (page: Page) => page.getByRole('region', { name: 'Rating' });
export const linkOf = (page: Page) => page.getByRole('textbox', { name: 'Link', exact: true });
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

export const waitForRating = (page: Page) =>
  expect(ratingOf(page)).toHaveAttribute('aria-busy', 'false', { timeout: 120_000 });

/** One stroke through the middle of each cell, with no event for the cells between. */
export async function stroke(page: Page, devTools: CDPSession, cells: string): Promise<void> {
  const points = [];
  for (const cell of cells.split(' ')) {
    const { x, y, width, height } = (await cellOf(page, cell).boundingBox())!;
    points.push({ x: x + width / 2, y: y + height / 2 });
  }
  for (const [index, point] of points.entries()) {
    const type = index === 0 ? 'touchStart' : 'touchMove';
    await devTools.send('Input.dispatchTouchEvent', { type, touchPoints: [point] });
  }
  await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}
