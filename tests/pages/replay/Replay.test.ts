import { fireEvent, render, screen, waitFor } from '@testing-library/svelte';
import userEvent from '@testing-library/user-event';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { localDay } from '../../../src/engine/calendar';
import { printBattleLink } from '../../../src/modes/battle/results';
import Replay from '../../../src/pages/replay/Replay.svelte';
import { printQuery } from '../../../src/platform/links/link';
import { playedGame, queryOf } from '../../platform/links/games';
import { ALL_COORDINATES, shownCoordinates } from '../../support/coordinates';
import { appContext } from '../../support/screen';
import { readOnlyStore } from './fake-store';

const { record, scores } = await playedGame('timed', 'watched', { moves: 6 });
const query = printQuery(record);

const show = (query: string, store = readOnlyStore()) =>
  render(Replay, { props: { query, store }, context: appContext(store) });
const button = (name: string) => screen.getByRole('button', { name });
const link = (name: string) => screen.findByRole('link', { name });
const scrubber = () => screen.findByRole('slider', { name: 'Position' });
const score = () => Number(document.querySelector('[data-score]')?.getAttribute('data-score'));

afterEach(() => vi.useRealTimers());

describe('a replay', () => {
  test('steps forwards and back', async () => {
    show(query);
    await scrubber();
    await userEvent.click(button('Next move'));
    await userEvent.click(button('Next move'));
    await waitFor(() => expect(score()).toBe(scores[1]));
    await userEvent.click(button('Previous move'));
    expect(score()).toBe(scores[0]);
  });

  test('names the next move, on a board with coordinates', async () => {
    show(query);
    expect(await screen.findByText(/^Next: [a-h]\d-[a-h]\d$/)).toBeVisible();
    expect(await shownCoordinates()).toBe(ALL_COORDINATES);
  });

  test('jumps to wherever the scrubber is put', async () => {
    show(query);
    await fireEvent.input(await scrubber(), { target: { value: '5' } });
    expect(score()).toBe(scores[4]);
    expect(await scrubber()).toHaveAttribute('aria-valuetext', 'Move 5 of 6');
  });

  test('plays, waits out a pause longer than the game, and plays to the end', async () => {
    show(query);
    const position = await scrubber();
    vi.useFakeTimers();
    await fireEvent.click(button('Play'));
    await vi.advanceTimersByTimeAsync(1000);
    await fireEvent.click(button('Pause'));
    await vi.advanceTimersByTimeAsync(300_000);
    expect(position).toHaveValue('2');

    await fireEvent.click(button('Play'));
    await vi.advanceTimersByTimeAsync(10_000);
    expect(score()).toBe(scores.at(-1));

    await fireEvent.click(button('Play'));
    expect(score()).toBe(0);
  });

  test('offers the same game as a challenge', async () => {
    show(`${query}&utm_source=chat`);
    expect(await link('Take the challenge')).toHaveAttribute('href', `#/challenge?${query}`);
  });
});

test('a Battle link of version 0.1 shows its result and leads to the same class and seed', async () => {
  const result = {
    rules: 1,
    classId: 'rogue',
    seed: 'a&b',
    outcome: 'defeat',
    fightsWon: 4,
  } as const;
  show(queryOf(printBattleLink(result)));
  expect(await link('Try this seed')).toHaveAttribute(
    'href',
    '#/battle?class=rogue&seed=aZ0026b&packed=1',
  );
  expect(screen.getByText('The Rogue fell in fight 5')).toBeVisible();
});

test('a Battle link shows its room and depth, and leads to the same depth and kit', async () => {
  show('v=3&mode=battle&seed=a&class=mage&depth=3&kit=3&room=9&won=5&result=defeat');
  expect(await link('Try this run')).toHaveAttribute(
    'href',
    '#/battle?class=mage&depth=3&kit=3&seed=a&packed=1',
  );
  expect(screen.getByText('The Mage fell in room 9 at depth 3')).toBeVisible();
});

test.each([1, 2])('a Battle link of rules %i says that its seed gives another run', async (v) => {
  show(`v=${v}&mode=battle&seed=a&class=mage&depth=3&kit=2&room=9&won=5&result=defeat`);
  await link('Try this seed');
  expect(screen.getByText(/^The Mage fell in/)).toBeVisible();
  expect(screen.getByText(/the same hero and seed now give a different run/)).toBeVisible();
});

test('a bad link gives its cause and a way on', async () => {
  show(query.slice(0, -3));
  expect(await screen.findByRole('alert')).toHaveTextContent('cut short');
  expect(await link('Play GemMatch')).toHaveAttribute('href', '#/');
});

test("today's Daily leads to one's own attempt first, and opens after it", async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 11, 25, 12) });
  const today = localDay(new Date());
  const daily = printQuery((await playedGame('daily', today)).record);
  const { unmount } = show(daily);
  expect(await link('Race their score')).toHaveAttribute('href', `#/challenge?${daily}`);
  expect(screen.queryByRole('grid')).toBeNull();
  unmount();

  show(daily, readOnlyStore({ [today]: 1200 }));
  expect(await screen.findByRole('grid', { name: 'Board' })).toBeVisible();
});
