import { render, screen } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import NotYet from '../../src/app/NotYet.svelte';
import { printBoard } from '../../src/engine/notation';
import { daily } from '../../src/modes/daily/rules/mode';
import { eventually, find, renderApp, shownBoard, wait } from '../support/screen';

/** By now it is the 14th further east. */
const now = new Date(2027, 2, 13, 23, 59, 50);

it.each([
  ['daily', 'Daily', '#/daily'],
  ['puzzle', 'Daily Puzzle', '#/puzzle?date=2027-03-13'],
  ['expedition', 'Daily Level', '#/expedition?date=2027-03-13'],
])('says when tomorrow’s %s opens, and offers today’s', async (mode, name, todays) => {
  const { store } = await renderApp(`#/${mode}?date=2027-03-14`, { now });

  expect(screen.getByRole('heading', { name: 'You’re a little early' })).toHaveFocus();
  expect(screen.getByRole('alert')).toHaveTextContent(
    `The ${name} of Mar 14, 2027 has begun in another time zone. This link will work for you from midnight tonight`,
  );
  expect(await find('link', `Play today’s ${name}`)).toHaveAttribute('href', todays);
  expect(store.getSnapshot().lastSlot).toBeNull();
});

it('opens the board at midnight', async () => {
  await renderApp('#/daily?date=2027-03-14', { now });
  await wait(10_000);
  await eventually(() => expect(shownBoard()).toBe(printBoard(daily.start('2027-03-14').board)));
});

it.each(['daily', 'puzzle'])('refuses a %s whose day has begun nowhere', async (mode) => {
  await renderApp(`#/${mode}?date=2027-03-16`, { now });
  expect(screen.getByRole('heading', { name: 'That link won’t open' })).toBeVisible();
  expect(screen.getByRole('alert')).toHaveTextContent('March 16, 2027 is in the future');
});

it('counts a second midnight for a date that is two ahead', () => {
  render(NotYet, { day: '2027-03-15', today: '2027-03-13', mode: 'daily' });
  expect(screen.getByRole('alert')).toHaveTextContent('from midnight tomorrow night');
});
