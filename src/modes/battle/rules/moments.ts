/** What triggers and feats can hear of. Moments are read from events, so no step has to call them. */
import { rowOf, SIZE } from '../../../engine/board';
import type { ClearedEvent } from '../../../engine/events';
import { COLOUR_IDS, COLOURS } from '../../../engine/tile';
import type { BattleEvent } from './events';
import { POOL_COLOURS, POOLS, type MomentName, type Tag } from './language';
import { HERO, type CombatantId } from './state';

export interface Moment {
  readonly on: MomentName;
  /** Who hears it, even if fallen. If none is named, all who stand. */
  readonly to?: CombatantId;
  /** At whom the effects then aim, in place of the usual foe. */
  readonly other?: CombatantId;
  /** If given, only this relic's triggers hear it. */
  readonly relic?: string;
  readonly tags?: readonly Tag[];
  readonly amount?: number;
}

const NONE: readonly Moment[] = [];

export function momentsOf(event: BattleEvent): readonly Moment[] {
  switch (event.type) {
    case 'fightStarted':
      return [{ on: 'fightStart' }];
    case 'turnStarted':
      return [{ on: 'turnStart', to: HERO }];
    case 'enemyRoused':
      return [{ on: 'turnStart', to: event.who.id }];
    case 'turnEnded':
      return [{ on: 'turnEnd', to: event.who.id }];
    case 'abilityCast':
      return [{ on: 'cast', tags: event.spendsSurge ? [event.pool, 'surge'] : [event.pool] }];
    case 'comboCompleted':
      return event.owner.id === HERO ? [{ on: 'combo' }] : NONE;
    case 'attacked':
      return event.targets.map((to) => ({ on: 'struck', to, other: event.who.id }));
    case 'hit': {
      const isHurt = event.amount > event.blocked && event.healthLeft > 0;
      return isHurt ? [{ on: 'hurt', to: event.target.id }] : NONE;
    }
    case 'defeated':
      return event.who.id === HERO ? NONE : [{ on: 'fall', to: event.who.id }, { on: 'enemyFall' }];
    case 'prizeTaken':
      return event.prize.type === 'relic'
        ? [{ on: 'pickUp', to: HERO, relic: event.prize.id }]
        : NONE;
    default:
      return NONE;
  }
}

const COLOUR_TAGS = COLOURS.map((colour): Tag[] => [
  COLOUR_IDS[colour],
  ...POOLS.filter((pool) => POOL_COLOURS[pool].includes(colour)),
]);

export function momentsOfClear(cleared: ClearedEvent): Moment[] {
  const { chain, cells, tiles, byColour, made, blasts } = cleared;
  const isLow = cells.some((cell) => rowOf(cell) === SIZE - 1);
  const moments: Moment[] = [{ on: 'clear', amount: chain, tags: isLow ? ['low'] : [] }];
  byColour.forEach((amount, colour) => {
    if (amount > 0) moments.push({ on: 'collect', amount, tags: COLOUR_TAGS[colour] });
  });
  for (const { face } of made) moments.push({ on: 'make', tags: [face.kind] });
  for (const { kind } of blasts) moments.push({ on: 'setOff', tags: [kind] });
  for (const { kind } of tiles) {
    const isReward = kind === 'multiplier' || kind === 'wildcard' || kind === 'rainbow';
    if (isReward) moments.push({ on: 'clearReward', tags: [kind] });
  }
  return moments;
}
