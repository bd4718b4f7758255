import { expect, it } from 'vitest';
import { talliesOf } from '../../../src/kit/friends/tally';
import { combineChallenges, KEPT_CHALLENGES } from '../../../src/platform/profile/challenges';

const against = (name, score, theirScore) => ({ name, score, theirScore });

it('keeps a tally for each name, whatever the name is', () => {
  const results = {
    '2026-03-01:a': against('ann', 2, 1),
    '2026-03-02:b': against('__proto__', 1, 2),
    '2026-03-03:c': against('', 1, 2),
    '2026-03-04:d': against('Ann', 1, 1),
  };
  expect(talliesOf(results)).toEqual([
    { name: 'Ann', won: 1, lost: 0, tied: 1 },
    { name: '', won: 0, lost: 1, tied: 0 },
    { name: '__proto__', won: 0, lost: 1, tied: 0 },
  ]);
});

it('counts the earlier result of a challenge that was played on two devices', () => {
  const phone = { '2026-03-02:a': against('Ann', 9, 5) };
  const tablet = { '2026-03-01:a': against('Ann', 1, 5) };
  expect(talliesOf(combineChallenges(phone, tablet))).toEqual([
    { name: 'Ann', won: 0, lost: 1, tied: 0 },
  ]);
});

it('forgets the oldest result to make room for a new one', () => {
  const keys = Array.from({ length: KEPT_CHALLENGES }, (_, id) => `2026-03-01:${10_000 + id}`);
  const full = Object.fromEntries(keys.map((key) => [key, against('Ann', 2, 1)]));
  const added = combineChallenges(full, { '2026-03-02:a': against('Bo', 2, 1) });
  expect(Object.keys(added)).toEqual([...keys.slice(1), '2026-03-02:a']);
});
