import { render, screen, waitFor } from '@testing-library/svelte';
import userEvent from '@testing-library/user-event';
import type { ComponentProps } from 'svelte';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { reviewGame } from '../../../src/coach/review';
import Coach from '../../../src/coach/ui/Coach.svelte';
import { describeReasons } from '../../../src/coach/ui/reason-words';
import Retry from '../../../src/coach/ui/Retry.svelte';
import ReviewSummary from '../../../src/coach/ui/ReviewSummary.svelte';
import { describeAccuracy, describeLuck } from '../../../src/coach/ui/summary-words';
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

  test('shows the chart, accuracy and luck, and leads through the costly decisions', async () => {
    open();
    FakeWorker.latest.work();
    expect(await screen.findByRole('img', { name: /^Score over time/ })).toBeVisible();
    expect(screen.getByText(describeAccuracy(review).value)).toBeVisible();
    expect(screen.getByText(describeLuck(review).value)).toBeVisible();

    await userEvent.click(screen.getAllByRole('button', { name: /Retry$/ })[0]);
    for (const [index, { game }] of review.lessons.entries()) {
      const name = new RegExp(`^Move ${game.moves + 1} `);
      expect(screen.getByRole('heading', { name })).toHaveFocus();
      await userEvent.click(button(index < 2 ? 'Next' : 'Done'));
    }
    expect(screen.getAllByRole('button', { name: /Retry$/ })).toHaveLength(3);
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
        props: { lesson, mode, onback() {} },
        context: appContext(readOnlyStore()),
      }),
  );

  test('keeps the answer back after a poor try, and allows another', async () => {
    await swap(lesson.played);
    expect(status()).toHaveTextContent('That is the swap you played.');
    expect(status()).not.toHaveTextContent(printMove(best));

    await userEvent.click(button('Try again'));
    await swap(best);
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
  });
});

test.each([
  [254, 2, '+250', 'Lucky new gems brought about 25% of your score'],
  [273, 40, '+300', 'Lucky new gems brought about 30% of your score'],
  [-1043, 120, '-1,000', 'Unlucky new gems took about 50% off your score'],
  [150, 90, 'Average', 'No clear sign of good or bad luck'],
  [2, 0, 'Average', 'No clear sign of good or bad luck'],
])(
  'luck of %i, give or take %i, in a score of 1,000 is put into words',
  (luck, luckError, value, note) => {
    expect(describeLuck({ ...review, scores: [1000], luck, luckError })).toEqual({ value, note });
  },
);

test('the summary shows no estimate more exactly than it is known', () => {
  const figures = { accuracy: 37, scores: [1000], expected: [1273], luck: -273, luckError: 40 };
  const lessons = [{ ...review.lessons[0], cost: 194, costError: 25 }];
  render(ReviewSummary, { review: { ...review, ...figures, lessons }, onretry() {} });
  expect(screen.getByText('40%')).toBeVisible();
  expect(screen.getByText('About 200 points lost')).toBeVisible();
  expect(
    screen.getByRole('img', { name: /average luck it would be about 1,300/ }),
  ).toHaveTextContent('About 1,300');
});
