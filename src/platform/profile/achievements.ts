/** The achievements that any mode can earn, and the measures that a mode builds its own from. */
import { msg, type Message } from '../../engine/message';
import { t } from '../language/t';
import { sumOf, totalsOf, type ByDay, type Profile } from './profile';

export type Emblem =
  | 'gem'
  | 'heap'
  | 'compass'
  | 'chain'
  | 'crown'
  | 'flame'
  | 'star'
  | 'cube'
  | 'rainbow'
  | 'burst'
  | 'steps'
  | 'lotus'
  | 'hourglass'
  | 'sun'
  | 'sword'
  | 'bolt'
  | 'shield'
  | 'pickaxe'
  | 'blocks';

export type Metal = 'bronze' | 'silver' | 'gold';

type Measure = (profile: Profile) => number;

export interface Achievement {
  /** It is stored, so never rename one. */
  readonly id: string;
  readonly name: Message;
  readonly badge: readonly [Metal, Emblem];
  /** It is earned when `measure` reaches this. */
  readonly goal: number;
  readonly measure: Measure;
  /** Worded from the goal, so that the two cannot disagree. */
  readonly task: (goal: number) => string;
}

export const taskOf = ({ task, goal }: Achievement): string => task(goal);

export const total =
  (name: string): Measure =>
  (profile) =>
    profile.totals[name] ?? 0;
export const best =
  (name: string): Measure =>
  (profile) =>
    profile.bests[name] ?? 0;
export const sum =
  (family: string): Measure =>
  (profile) =>
    sumOf(profile, family);
export const kinds =
  (family: string): Measure =>
  (profile) =>
    totalsOf(profile, family).length;
const chain: Measure = (profile) => profile.bestChain;
/** How many of the bests whose names start so have reached `least`. */
export const reaching =
  (start: string, least = 1): Measure =>
  ({ bests }) =>
    Object.entries(bests).filter(([name, best = 0]) => name.startsWith(start) && best >= least)
      .length;

const dayCounts = new WeakMap<ByDay, number>();

/** A table of days may be years long and seldom changes, so it is counted once and not at each move. */
export function countDays(days: ByDay): number {
  const count = dayCounts.get(days) ?? Object.keys(days).length;
  dayCounts.set(days, count);
  return count;
}

const makeCombo = (goal: number): string =>
  t('Make a combo of {goal, number} on the board.', { goal });

export const SHARED_ACHIEVEMENTS: readonly Achievement[] = [
  {
    id: 'firstGame',
    name: msg('First Facet'),
    badge: ['bronze', 'gem'],
    goal: 1,
    measure: sum('games'),
    task: () => t('Finish a game.'),
  },
  {
    id: 'regular',
    name: msg('Well Polished'),
    badge: ['silver', 'gem'],
    goal: 25,
    measure: sum('games'),
    task: (goal) => t('Finish {goal, plural, one {# game} other {# games}}.', { goal }),
  },
  {
    id: 'grandTour',
    name: msg('Grand Tour'),
    badge: ['gold', 'compass'],
    goal: 5,
    measure: kinds('games'),
    task: (goal) =>
      t('Finish a game in {goal, plural, one {# mode} other {# different modes}}.', { goal }),
  },
  {
    id: 'collector',
    name: msg('Collector'),
    badge: ['bronze', 'heap'],
    goal: 1000,
    measure: sum('gems'),
    task: (goal) => t('Collect {goal, plural, one {# gem} other {# gems}}.', { goal }),
  },
  {
    id: 'hoard',
    name: msg('Dragon’s Hoard'),
    badge: ['gold', 'heap'],
    goal: 25_000,
    measure: sum('gems'),
    task: (goal) => t('Collect {goal, plural, one {# gem} other {# gems}}.', { goal }),
  },
  {
    id: 'chainReaction',
    name: msg('Ripple Effect'),
    badge: ['bronze', 'chain'],
    goal: 3,
    measure: chain,
    task: makeCombo,
  },
  {
    id: 'comboMaster',
    name: msg('Combo Master'),
    badge: ['gold', 'crown'],
    goal: 5,
    measure: chain,
    task: makeCombo,
  },
  {
    id: 'unbelievable',
    name: msg('Unbelievable'),
    badge: ['gold', 'chain'],
    goal: 7,
    measure: chain,
    task: makeCombo,
  },
  {
    id: 'jackpot',
    name: msg('Jackpot'),
    badge: ['silver', 'heap'],
    goal: 2000,
    measure: best('movePoints'),
    task: (goal) =>
      t('Score {goal, plural, one {# point} other {# points}} with one move.', { goal }),
  },
  {
    id: 'firekeeper',
    name: msg('Firekeeper'),
    badge: ['bronze', 'flame'],
    goal: 25,
    measure: total('made:flame'),
    task: (goal) => t('Make {goal, plural, one {# Flame Gem} other {# Flame Gems}}.', { goal }),
  },
  {
    id: 'stargazer',
    name: msg('Stargazer'),
    badge: ['silver', 'star'],
    goal: 5,
    measure: total('made:star'),
    task: (goal) => t('Make {goal, plural, one {# Star Gem} other {# Star Gems}}.', { goal }),
  },
  {
    id: 'fourthDimension',
    name: msg('Fourth Dimension'),
    badge: ['silver', 'cube'],
    goal: 10,
    measure: total('made:hypercube'),
    task: (goal) => t('Make {goal, plural, one {# Hypercube} other {# Hypercubes}}.', { goal }),
  },
  {
    id: 'fullSet',
    name: msg('Full Set'),
    badge: ['gold', 'rainbow'],
    goal: 6,
    measure: kinds('made'),
    task: () => t('Make a Flame Gem, Star Gem, Hypercube, Multiplier, Wildcard and Rainbow.'),
  },
  {
    id: 'fireworks',
    name: msg('Fireworks'),
    badge: ['silver', 'burst'],
    goal: 4,
    measure: best('blasts'),
    task: (goal) =>
      t('Set off {goal, plural, one {# special gem} other {# special gems}} with one move.', {
        goal,
      }),
  },
  {
    id: 'cleanSweep',
    name: msg('Clean Sweep'),
    badge: ['gold', 'burst'],
    goal: 1,
    measure: total('boardsCleared'),
    task: () => t('Clear the whole board at once.'),
  },
];
