import { act } from '@testing-library/svelte';
import { vi } from 'vitest';

export const ALL_COORDINATES = 'abcdefgh87654321';

/** They are fetched when first wanted, and have no role, since each cell speaks its own name. */
export async function shownCoordinates(): Promise<string> {
  await act();
  await act(() => vi.dynamicImportSettled());
  return document.querySelector('.coordinates[aria-hidden]')?.textContent ?? '';
}
