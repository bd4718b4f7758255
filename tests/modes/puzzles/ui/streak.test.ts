/** A Daily Puzzle counts for the streak if it was begun on its day. */
import { expect, it, vi } from 'vitest';
import { printMove } from '../../../../src/engine/notation';
import { solve } from '../../../../src/modes/puzzles/bot/solve';
import { eventually, goTo, reload, shownBoard } from '../../../support/screen';
import { open, play, solveShown, TODAY } from './open';

const TODAYS = `#/puzzle?date=${TODAY}`;
const profileIn = (store) => store.getSnapshot().profile;

async function comeBackTomorrow(store) {
  await goTo('#/puzzle?number=1');
  vi.setSystemTime(new Date('2026-12-26T08:00'));
  return reload(store, TODAYS);
}

it('counts on its day, and leads on to the day’s other games', async () => {
  const { user, store } = await open(TODAYS);
  const solved = await solveShown(user);
  expect(profileIn(store).streakDays).toEqual({ [TODAY]: 1 });
  expect(solved.getByText('1-day streak')).toBeVisible();
  expect(solved.getByRole('link', { name: 'Play today’s Daily' })).toHaveFocus();

  store.addToProfile({ dailyScores: { [TODAY]: 900 } });
  await eventually(() => solved.getByRole('link', { name: 'Play today’s Daily Level' }));
  store.addToProfile({ dailyLevels: { [TODAY]: 1 } });
  await eventually(() => solved.getByRole('link', { name: 'Back to Today' }));
});

it('counts for its own day if midnight passed after the first move', async () => {
  const { user, store } = await open(TODAYS);
  await play(user, printMove(solve(shownBoard()).line[0]));
  const reopened = await comeBackTomorrow(store);
  await solveShown(user);
  expect(profileIn(reopened).streakDays).toEqual({ [TODAY]: 1 });
});

it('earns only its mark if it was just looked at on its day', async () => {
  const { user, store } = await open(TODAYS);
  vi.setSystemTime(new Date('2026-12-26T08:00'));
  const reopened = await reload(store, TODAYS);
  await solveShown(user);
  expect(profileIn(reopened).dailyPuzzles).toEqual({ [TODAY]: 2 });
  expect(profileIn(reopened).streakDays).toEqual({});
});

it('stays late when an earlier day’s is put aside and taken up again', async () => {
  const yesterdays = '#/puzzle?date=2026-12-24';
  const { user, store } = await open(yesterdays);
  await play(user, printMove(solve(shownBoard()).line[0]));
  await goTo('#/puzzle?number=1');
  await goTo(yesterdays);
  await solveShown(user);
  expect(profileIn(store).streakDays).toEqual({});
});
