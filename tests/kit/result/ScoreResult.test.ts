import { render, screen } from '@testing-library/svelte';
import { createRawSnippet } from 'svelte';
import { expect, it, vi } from 'vitest';
import { definitionOf } from '../../../src/kit/define-mode';
import { TIME_TO_SEE } from '../../../src/kit/input/Arrival.svelte';
import ScoreResult from '../../../src/kit/result/ScoreResult.svelte';
import { classic } from '../../../src/modes/arcade/rules/classic';
import { EMPTY_PROFILE } from '../../../src/platform/profile/profile';
import { memoryJournal } from '../../../src/platform/storage/saved-game';
import { button, useFakeTime, wait } from '../../support/screen';

/** A Classic game that ended on `score`, for a player whose other games scored `others`. */
function showResult(score, { others = [] } = {}) {
  const user = useFakeTime();
  const game = { ...classic.start('a'), score, moves: 40, bestChain: 3, outcome: 'noMoves' };
  const journal = memoryJournal(game, { ranked: true });
  const scores = [...others, score].sort((a, b) => b - a).slice(0, 10);
  const topTen = { classic: scores.map((each) => ({ score: each, day: '2027-01-01' })) };
  const handlers = { onrestart: vi.fn(), onshare: vi.fn() };
  render(ScoreResult, {
    session: { game, journal, definition: definitionOf('classic') },
    profile: { ...EMPTY_PROFILE, topTen },
    review: createRawSnippet(() => ({ render: () => '<button>Coach</button>' })),
    ...handlers,
  });
  return { user, ...handlers, result: screen.getByRole('dialog', { name: 'No Moves' }) };
}

it.each([
  [5000, { others: [4000] }, /^New Best!.*1,000 points ahead of your next best/],
  [3600, { others: [4000] }, /^So Close.*400 points short of your best · Number 2 in your top ten/],
  [4000, { others: [4000] }, /^A Tie.*Tied with your best/],
  [3590, { others: [4000] }, /^3,590 ?points.*410 points short of your best · Number 2/],
  [100, { others: Array(10).fill(4000) }, /^100 ?points.*3,900 points short of your best 40 moves/],
  [3000, {}, /^3,000 ?points.*Your first score/],
])('tells a record, a near miss and an ordinary game apart: %i, %j', (score, player, words) => {
  expect(showResult(score, player).result).toHaveAccessibleDescription(words);
});

it('has one main action, with Share and the coach after it', async () => {
  const { user, onrestart, onshare } = showResult(3000);
  await wait(TIME_TO_SEE);
  expect(button('New game')).toHaveFocus();

  await user.click(button('Share'));
  expect(onshare).toHaveBeenCalledOnce();
  expect(onrestart).not.toHaveBeenCalled();
  await user.tab();
  expect(button('Coach')).toHaveFocus();

  await user.click(button('New game'));
  expect(onrestart).toHaveBeenCalledOnce();
});
