/** What is left of the rules at the last depth, with every relic that takes something away. */
import { COLOURS } from '../../../engine/tile';
import type { Content } from '../rules/definitions';
import { POOL_COLOURS, POOLS, type Effect, type Stat } from '../rules/language';
import { triggersOf } from '../rules/listeners';
import { poolName } from '../text/names';
import type { Problems } from './problems';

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

export function* limitProblems(content: Content): Problems {
  for (const stat of Object.keys(content.stats) as Stat[]) {
    if (SIGNED.includes(stat)) continue;
    const [least, limit] = [leastOf(content, stat), LEAST[stat] ?? 0];
    if (least < limit) yield `bring ${stat} to ${least}, which must be ${limit} or more`;
  }
  const banned = lastingEffects(content).flatMap((each) =>
    each.type === 'ban' ? [each.colour] : [],
  );
  const colours = COLOURS.filter((colour) => !banned.includes(colour));
  if (colours.length < FEWEST_COLOURS) yield `leave only ${colours.length} colours falling`;
  const starved = POOLS.filter((pool) => POOL_COLOURS[pool].every((each) => banned.includes(each)));
  for (const pool of starved) yield `stop both colours of ${poolName(pool)}`;
}
