/** The whole app, where the code of these parts never arrives. */
import { screen, within } from '@testing-library/svelte';
import { expect, it, vi } from 'vitest';
import { DownloadError } from '../../../src/platform/download';
import { printQuery } from '../../../src/platform/links/link';
import { modeOf } from '../../../src/platform/modes';
import { playedGame } from '../../platform/links/games';
import { button, eventually, find, goTo, renderApp } from '../../support/screen';

const lost = vi.hoisted(() => () => {
  throw new TypeError('Failed to fetch dynamically imported module.');
});
vi.mock('../../../src/app/notices/Notices.svelte', lost);
vi.mock('../../../src/pages/help/Help.svelte', lost);
vi.mock('../../../src/kit/board/Coordinates.svelte', lost);

async function dismissReport(user) {
  const report = within(await find('region', 'Failed download'));
  expect(report.getByRole('alert')).toHaveTextContent('could not be downloaded');
  expect(report.getByRole('button', { name: 'Try again' })).toBeVisible();
  await user.click(report.getByRole('button', { name: 'Dismiss' }));
  expect(screen.queryByRole('alert')).toBeNull();
}

/** The first report is that of the notices' own code. */
async function open(hash) {
  const app = await renderApp(hash);
  await dismissReport(app.user);
  return app;
}

function expectMissingScreen() {
  expect(screen.getByRole('heading', { name: 'Could not download' })).toBeVisible();
  expect(button('Try again')).toBeVisible();
}

it('tells of a part that play can do without', async () => {
  const { user, store } = await open('#/classic');
  store.changeSettings({ coordinates: true });
  expect(await find('region', 'Failed download')).toHaveTextContent('You can play on.');
  await dismissReport(user);
});

it('stands in for a page, with a way on to the games', async () => {
  await open('#/classic');
  await goTo('#/help');
  expectMissingScreen();
  expect(screen.getByRole('link', { name: 'Puzzles' })).toBeVisible();
});

it('does not blame a replay’s link when its mode did not arrive', async () => {
  const { mode, record } = await playedGame('zen', 'watched', { moves: 1 });
  await open('#/classic');
  vi.spyOn(modeOf('zen'), 'load')
    .mockResolvedValueOnce({ rules: mode })
    .mockRejectedValue(new DownloadError());
  await goTo(`#/replay?${printQuery(record)}`);
  await eventually(expectMissingScreen);
});
