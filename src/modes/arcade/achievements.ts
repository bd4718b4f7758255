import { msg } from '../../engine/message';
import { levelOf, POINTS_PER_LEVEL } from '../../engine/score';
import { best, total, type Achievement } from '../../platform/profile/achievements';

const reachLevel = (points: string, score: number): string =>
  `Reach level ${levelOf(score)} in Classic, at ${points} points.`;

export const CLASSIC_ACHIEVEMENTS: readonly Achievement[] = [
  {
    id: 'classicFive',
    name: msg('Journeyman'),
    badge: ['bronze', 'steps'],
    goal: 4 * POINTS_PER_LEVEL,
    measure: best('score:classic'),
    task: reachLevel,
  },
  {
    id: 'classicFifteen',
    name: msg('Master Cutter'),
    badge: ['gold', 'steps'],
    goal: 14 * POINTS_PER_LEVEL,
    measure: best('score:classic'),
    task: reachLevel,
  },
];

export const ZEN_ACHIEVEMENTS: readonly Achievement[] = [
  {
    id: 'zenMoves',
    name: msg('Deep Breath'),
    badge: ['bronze', 'lotus'],
    goal: 250,
    measure: best('moves:zen'),
    task: (goal) => `Make ${goal} moves in one game of Zen.`,
  },
  {
    id: 'zenScore',
    name: msg('Still Water'),
    badge: ['gold', 'lotus'],
    goal: 50_000,
    measure: (profile) => Math.max(best('score:zen')(profile), best('reached:zen')(profile)),
    task: (goal) => `Score ${goal} in Zen.`,
  },
];

export const TIMED_ACHIEVEMENTS: readonly Achievement[] = [
  {
    id: 'timedScore',
    name: msg('Quick Hands'),
    badge: ['gold', 'hourglass'],
    goal: 6000,
    measure: best('score:timed'),
    task: (goal) => `Score ${goal} in Timed.`,
  },
  {
    id: 'timedSeconds',
    name: msg('Borrowed Time'),
    badge: ['silver', 'hourglass'],
    goal: 300,
    measure: (profile) => Math.floor(total('millisecondsAdded')(profile) / 1000),
    task: (goal) => `Win ${goal} extra seconds in Timed, in all.`,
  },
];
