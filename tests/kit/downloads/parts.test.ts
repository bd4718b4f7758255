/** The whole app, where the code of these parts never arrives. */
import { screen, within } from '@testing-library/svelte';
import { expect, it, vi } from 'vitest';
import { printBattleLink } from '../../../src/modes/battle/results';
import { DownloadError } from '../../../src/platform/download';
import { printQuery } from '../../../src/platform/links/link';
import { modeOf } from '../../../src/platform/modes';
import { playedGame } from '../../platform/links/games';
import { button, eventually, find, goTo, playFirstMove, renderApp } from '../../support/screen';
import { shownScore } from '../../support/screen';

const lost = vi.hoisted(() => () => {
  throw new TypeError('Failed to fetch dynamically imported module.');
});
vi.mock('../../../src/modes/daily/ui', lost);
vi.mock('../../../src/modes/battle/ui', lost);
vi.mock('../../../src/modes/puzzles/ui', lost);
vi.mock('../../../src/pages/settings/Settings.svelte', lost);
vi.mock('../../../src/platform/audio/sound', lost);

function expectMissingScreen() {
  expect(screen.getByRole('heading', { name: 'Could not download' })).toBeVisible();
  expect(button('Try again')).toBeVisible();
}

it('tells of a part that play can do without, such as the sound', async () => {
  const { user } = await renderApp('#/classic?seed=a');
  await playFirstMove(user);
  expect(shownScore()).toBeGreaterThan(0);

  const report = within(await find('region', 'Failed download'));
  expect(report.getByRole('alert')).toHaveTextContent(
    /You can keep playing.*could not be downloaded/,
  );
  expect(report.getByRole('button', { name: 'Try again' })).toBeVisible();
  await user.click(report.getByRole('button', { name: 'Dismiss' }));
  expect(screen.queryByRole('alert')).toBeNull();
});

it.each([
  ['a page', '#/settings'],
  ['a page that has a mode’s sections', '#/help'],
  ['a game', '#/daily'],
  ['the choice of a setup', '#/battle'],
  ['a list of set games', '#/puzzles'],
])('stands in for %s, with a way on to the games', async (_, hash) => {
  await renderApp(hash);
  expectMissingScreen();
  expect(screen.getByRole('link', { name: 'Puzzles' })).toBeVisible();
});

it('does not blame the link to a result when its card did not arrive', async () => {
  await renderApp(
    printBattleLink({ rules: 1, classId: 'mage', seed: 'a', outcome: 'defeat', fightsWon: 1 }),
  );
  await eventually(expectMissingScreen);
});

it('does not blame a replay’s link when its mode did not arrive', async () => {
  const { mode, record } = await playedGame('zen', 'watched', { moves: 1 });
  await renderApp('#/classic');
  vi.spyOn(modeOf('zen'), 'load')
    .mockResolvedValueOnce({ rules: mode })
    .mockRejectedValue(new DownloadError());
  await goTo(`#/replay?${printQuery(record)}`);
  await eventually(expectMissingScreen);
});
