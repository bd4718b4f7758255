/** What is left of the rules at the last depth, with every relic that takes something away. */
import { COLOURS } from '../../../../engine/tile';
import { capitalised } from '../../../../engine/words';
import type { Content } from '../definitions';
import { POOL_COLOURS, POOLS, type Effect, type Stat } from '../language';
import { triggersOf } from '../listeners';
import { about, badNumbers, problemIf } from './problems';

/** With fewer colours, or Stars and rewards from any match, a cascade may never end. */
const FEWEST_COLOURS = 5;
const LEAST: Partial<Record<Stat, number>> = {
  starRun: 4,
  firstReward: 2,
  poolSize: 1,
  rewardsOffered: 1,
};

/** These are changes to something else, and so may be negative. */
const SIGNED: readonly Stat[] = ['startMana', 'extraWindow'];

function lastingEffects({ relics, depths }: Content): Effect[] {
  return [...relics, ...depths.filter(({ bearer }) => bearer === 'hero')]
    .flatMap(triggersOf)
    .flatMap(({ on, effects }) => (on === 'always' ? effects : []));
}

export function leastOf(content: Content, stat: Stat): number {
  return lastingEffects(content)
    .map((effect) => (effect.type === 'raise' && effect.stat === stat ? effect.amount : 0))
    .reduce((least, change) => least + Math.min(0, change), content.stats[stat]);
}

export function limitProblems(content: Content): string[] {
  const banned = lastingEffects(content).flatMap((each) =>
    each.type === 'ban' ? [each.colour] : [],
  );
  const colours = COLOURS.filter((colour) => !banned.includes(colour));
  const starved = POOLS.filter((pool) => POOL_COLOURS[pool].every((each) => banned.includes(each)));
  const stats = (Object.keys(content.stats) as Stat[]).filter((stat) => !SIGNED.includes(stat));
  return [
    ...about('A base stat', badNumbers([content.stats, content.handSize])),
    ...about('Relics and depths can together', [
      ...stats.flatMap((stat) => {
        const [least, limit] = [leastOf(content, stat), LEAST[stat] ?? 0];
        return problemIf(
          least < limit,
          `bring ${stat} to ${least}, which must be ${limit} or more`,
        );
      }),
      ...problemIf(colours.length < FEWEST_COLOURS, `leave only ${colours.length} colours falling`),
      ...starved.map((pool) => `stop both colours of ${capitalised(pool)}`),
    ]),
  ];
}
