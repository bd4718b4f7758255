// @module-tag long
/** What is earned in another tab shows here, with no reload and no click in this window. */
import { fireEvent, screen } from '@testing-library/svelte';
import { expect, it, onTestFinished, vi } from 'vitest';
import { PUZZLES } from '../../src/modes/puzzles/content/sets';
import { seedOfPuzzle } from '../../src/modes/puzzles/rules/mode';
import { EMPTY_PROFILE } from '../../src/platform/profile/profile';
import { followOtherTabs } from '../../src/platform/storage/other-tabs';
import { openStore } from '../../src/platform/storage/store';
import { begin, play, send } from '../platform/storage/tabs';
import { eventually, renderApp } from '../support/screen';

async function openOtherTab() {
  const store = await openStore({ page: new EventTarget() });
  onTestFinished(followOtherTabs(store));
  return store;
}

async function earnElsewhere(bests) {
  const store = await openOtherTab();
  await store.restore([{ type: 'gain', profile: { ...EMPTY_PROFILE, bests } }]);
}

it('shows on the map', async () => {
  await renderApp('#/expedition');
  await earnElsewhere({ 'stars:1': 2 });
  await eventually(() => screen.getByLabelText('2 of 750 stars'));
});

it('shows in the list of puzzles', async () => {
  await renderApp('#/puzzles');
  await earnElsewhere({ 'puzzle:number=40': 2 });
  await eventually(() => screen.getByLabelText(/^40\. .*Solved with no hint/));
});

it('shows as a puzzle to go on with', async () => {
  await renderApp('#/puzzles');
  const [seed, origin] = [seedOfPuzzle(PUZZLES[39]), { ranked: true, setup: 'number=40' }];
  await play(await begin(await openOtherTab(), 'puzzle', { seed, origin }), 1);
  await eventually(() => screen.getByText('Continue'));
});

it('shows among the recent games', async () => {
  await renderApp('#/stats');
  await eventually(() => screen.getByText(/^Games that you finish/));
  const zen = await begin(await openOtherTab(), 'zen');
  await play(zen, 1);
  await send(zen, { type: 'finish' });
  await eventually(() => screen.getByLabelText('Recent games', { selector: 'ol' }));
});

it('is not read while the page is hidden, and shows when it is seen again', async () => {
  const { store } = await renderApp('#/expedition');
  const read = vi.spyOn(store, 'read');
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  onTestFinished(() => hidden.mockRestore());
  const listener = new BroadcastChannel('gemmatch:stored');
  onTestFinished(() => listener.close());
  const told = new Promise((resolve) => (listener.onmessage = resolve));
  await earnElsewhere({ 'stars:1': 2 });
  await told;
  expect(read).not.toHaveBeenCalled();

  hidden.mockReturnValue(false);
  await fireEvent(document, new Event('visibilitychange'));
  await eventually(() => screen.getByLabelText('2 of 750 stars'));
});
