import { render, screen, waitFor } from '@testing-library/svelte';
import userEvent from '@testing-library/user-event';
import type { ComponentProps } from 'svelte';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { reviewGame } from '../../../src/coach/review';
import Coach from '../../../src/coach/ui/Coach.svelte';
import { describeReasons } from '../../../src/coach/ui/reason-words';
import Retry from '../../../src/coach/ui/Retry.svelte';
import ReviewSummary from '../../../src/coach/ui/ReviewSummary.svelte';
import { describeLuck } from '../../../src/coach/ui/summary-words';
import type { Move } from '../../../src/engine/board';
import { printCell, printMove } from '../../../src/engine/notation';
import { readOnlyStore } from '../../pages/replay/fake-store';
import { playedGame } from '../../platform/links/games';
import { appContext } from '../../support/screen';
import { FakeWorker } from './fake-worker';

const { mode, record } = await playedGame('zen', 'coached', { bot: 'random', moves: 10 });
const review = reviewGame(mode, record);
const button = (name: string | RegExp) => screen.getByRole('button', { name });

beforeEach(() => void vi.stubGlobal('Worker', FakeWorker));

describe('the coach', () => {
  const open = (props: Partial<ComponentProps<typeof Coach>> = {}) =>
    render(Coach, {
      props: { record, onclose() {}, ...props },
      context: appContext(readOnlyStore()),
    });

  test('shows its progress, and cancelling drops the job', async () => {
    const { unmount } = open({ onclose: () => unmount() });
    FakeWorker.latest.reply({ type: 'progress', percent: 40 });
    const progress = screen.getByRole('progressbar', { name: 'Review' });
    await waitFor(() => expect(progress).toHaveAttribute('aria-valuenow', '40'));

    await userEvent.click(button('Cancel'));
    expect(FakeWorker.latest.step()).toBe(false);
  });

  test('shows the grades, the best move and luck, and leads through the costly decisions', async () => {
    open();
    FakeWorker.latest.work();
    expect(await screen.findByRole('img', { name: /^Score over time/ })).toBeVisible();
    const { best, good, slip, blunder } = review.tally;
    expect(screen.getByRole('list', { name: 'Your moves by grade' })).toHaveTextContent(
      new RegExp(`${best} Best ?${good} Good ?${slip} Slip ?${blunder} Blunder`),
    );
    const { game, played } = review.highlight!;
    const name = `Your best was move ${game.moves + 1} ${printMove(played)}`;
    expect(screen.getByRole('heading', { name })).toBeVisible();
    expect(screen.getByRole('dialog')).not.toHaveTextContent(/accuracy|%/i);
    expect(screen.getByText(describeLuck(review))).toBeVisible();

    await userEvent.click(screen.getAllByRole('button', { name: /Retry$/ })[0]);
    for (const [index, { game }] of review.lessons.entries()) {
      const name = new RegExp(`^Move ${game.moves + 1} `);
      expect(screen.getByRole('heading', { name })).toHaveFocus();
      await userEvent.click(button(index < review.lessons.length - 1 ? 'Next' : 'Done'));
    }
    expect(screen.getAllByRole('button', { name: /Retry$/ })).toHaveLength(review.lessons.length);
  });

  test('says so when its worker cannot be downloaded, and reviews on a retry', async () => {
    open({ record: { ...record, commands: record.commands.slice(0, 3) } });
    FakeWorker.latest.onerror();
    expect(await screen.findByRole('alert')).toHaveTextContent('could not be downloaded');

    vi.stubGlobal('fetch', async () => new Response(''));
    await userEvent.click(button('Try again'));
    await screen.findByRole('progressbar', { name: 'Review' });
    FakeWorker.latest.work();
    expect(await screen.findByRole('img', { name: /^Score over time/ })).toBeVisible();
  });
});

test('the summary names a habit with its count, cost and advice, only if there is one', async () => {
  const habit = { type: 'missedCombo', times: 7, cost: 1372, costError: 60 } as const;
  const { rerender } = render(ReviewSummary, { review: { ...review, habit }, onretry() {} });
  expect(screen.getByRole('heading', { name: 'Costliest habit Missing combos' })).toBeVisible();
  expect(screen.getByRole('group', { name: 'Your game' })).toHaveTextContent(
    /On 7 moves you missed a combo .* about 1,400 points in all\. Before you swap/,
  );

  await rerender({ review: { ...review, habit: null } });
  expect(screen.queryByRole('heading', { name: /habit/ })).toBeNull();
});

describe('retrying a decision', () => {
  const [lesson] = review.lessons;
  const best = lesson.ratings[0].move;
  const onsolved = vi.fn();
  afterEach(() => onsolved.mockClear());
  const status = () => screen.getByRole('status');
  const board = () => screen.getByRole('grid', { name: 'Board' });

  async function swap({ from, to }: Move) {
    for (const cell of [from, to]) {
      await userEvent.click(screen.getByRole('gridcell', { name: new RegExp(printCell(cell)) }));
    }
  }

  beforeEach(
    () =>
      void render(Retry, {
        props: { lesson, mode, hasNext: false, ondone() {}, onsolved },
        context: appContext(readOnlyStore()),
      }),
  );

  test('keeps the answer back after a poor try, and allows another', async () => {
    await swap(lesson.played);
    expect(status()).toHaveTextContent('That is the swap you played.');
    expect(status()).not.toHaveTextContent(printMove(best));

    expect(onsolved).not.toHaveBeenCalled();

    await userEvent.click(button('Try again'));
    await swap(best);
    expect(onsolved).toHaveBeenCalledOnce();
    expect(status()).toHaveTextContent('That is the best swap.');
    expect(status()).toHaveTextContent(describeReasons(lesson.reasons));
  });

  test('gives the better move and its reason when asked, and plays it out', async () => {
    await userEvent.click(button('Show the answer'));
    expect(status()).toHaveTextContent(
      `The coach’s choice is ${printMove(best)}. ${describeReasons(lesson.reasons)}`,
    );

    await userEvent.click(button('Watch it'));
    expect(board()).toHaveAttribute('aria-readonly');
    await userEvent.click(button('Reset the board'));
    expect(board()).not.toHaveAttribute('aria-readonly');

    await swap(best);
    expect(onsolved).not.toHaveBeenCalled();
  });
});

test.each([
  [254, 2, 'Lucky new gems brought you about 250 points.'],
  [273, 40, 'Lucky new gems brought you about 300 points.'],
  [-1043, 120, 'Unlucky new gems cost you about 1,000 points.'],
  [150, 90, 'There was no clear sign of good or bad luck.'],
  [2, 0, 'There was no clear sign of good or bad luck.'],
])(
  'luck of %i, give or take %i, in a score of 1,000 is put into words',
  (luck, luckError, words) => {
    expect(describeLuck({ ...review, scores: [1000], luck, luckError })).toBe(words);
  },
);

test('the summary says why it lists fewer mistakes than it counts', async () => {
  const withBlunders = (blunder: number) => ({
    review: {
      ...review,
      tally: { ...review.tally, slip: 0, blunder },
      lessons: [{ ...review.lessons[0], grade: 'blunder' as const }],
    },
    onretry() {},
  });
  const { rerender } = render(ReviewSummary, withBlunders(1));
  expect(screen.queryByText(/listed only once/)).toBeNull();
  await rerender(withBlunders(2));
  expect(screen.getByText(/listed only once/)).toBeVisible();
});

test('the summary accounts for the moves that have no grade', () => {
  render(ReviewSummary, {
    review: { ...review, tally: { ...review.tally, forced: 2 } },
    onretry() {},
  });
  expect(screen.getByText(/^2 moves have no grade/)).toBeVisible();
});

test('the summary shows no estimate more exactly than it is known', () => {
  const figures = { scores: [1000], expected: [1273], luck: -273, luckError: 40 };
  const lessons = [{ ...review.lessons[0], cost: 194, costError: 25 }];
  render(ReviewSummary, { review: { ...review, ...figures, lessons }, onretry() {} });
  expect(screen.getByText(/about 200 points lost/)).toBeVisible();
  expect(
    screen.getByRole('img', { name: /average luck it would be about 1,300/ }),
  ).toHaveTextContent('About 1,300');
});
