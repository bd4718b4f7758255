import { act } from '@testing-library/svelte';

export const ALL_COORDINATES = 'abcdefgh87654321';

/** They have no role, since each cell speaks its own name. */
export async function shownCoordinates(): Promise<string> {
  await act();
  return document.querySelector('.coordinates[aria-hidden]')?.textContent ?? '';
}
