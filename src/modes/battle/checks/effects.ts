/** Whether an effect is well formed, and can do anything where it stands. */
import { SIZE } from '../../../engine/board';
import { messageOf } from '../../../engine/input-error';
import type { AimShape, Content } from '../rules/definitions';
import { parseDice } from '../rules/dice';
import type { Effect, Measure, Stat } from '../rules/language';
import { unknownIds, type Problems } from './problems';

export type Side = 'hero' | 'enemy';

/** Where a list of effects stands. */
export interface Place {
  readonly side: Side;
  /** An `action` is an ability or a move, `hit` shapes one, and `calm` is between fights. */
  readonly kind: 'action' | 'bonus' | 'trigger' | 'always' | 'hit' | 'calm';
  readonly aim?: AimShape;
  readonly isSelfCast?: boolean;
  readonly isStatus?: boolean;
  /** Whether it is a trigger's, on a moment that has an amount. */
  readonly hasAmount?: boolean;
  /** Whether its bearer has moves that are chanted. */
  readonly chants?: boolean;
  /** Whether it can happen while the enemies act, and so is part of their intents. */
  readonly isInRound?: boolean;
}

type Types = readonly Effect['type'][];

const HERO_ONLY: Types = [
  ...(['mana', 'surge', 'overcharge', 'gold', 'maxHealth', 'rest', 'ready', 'refresh'] as const),
  ...(['convert', 'blast', 'plant', 'ban'] as const),
];
const ENEMY_ONLY: Types = ['lock', 'fuse', 'steal', 'drain', 'dispel'];
const NEED_A_FIGHT: Types = ['damage', 'mana', 'ready', 'refresh', 'blast'];

/** Where each modifier is heard. Nothing else is, in a passive trigger. */
const MODIFIERS: Partial<Record<Effect['type'], readonly Place['kind'][]>> = {
  add: ['hit'],
  scale: ['hit', 'bonus'],
  spread: ['bonus'],
  raise: ['always'],
  ban: ['always'],
};

const ENEMY_STATS: readonly Stat[] = ['stunned', 'extraWindow'];
const LAWS: readonly Stat[] = ['flameReach', 'starRun', 'firstReward', 'pairsFuse'];

function* placeProblems({ type }: Effect, { side, kind, aim }: Place): Problems {
  const heardIn = MODIFIERS[type];
  const isPassive = kind === 'always' || kind === 'hit';
  if (side === 'hero' && ENEMY_ONLY.includes(type)) yield `uses ${type}, as only enemies may`;
  if (side === 'enemy' && HERO_ONLY.includes(type)) yield `uses ${type}, as only the hero may`;
  if (heardIn && !heardIn.includes(kind)) yield `uses ${type} where nothing asks for it`;
  if (!heardIn && isPassive) yield `uses ${type} in a passive trigger, which never fires`;
  if (kind === 'calm' && NEED_A_FIGHT.includes(type)) yield `uses ${type} outside a fight`;
  if (type === 'convert' && !aim) yield 'uses convert with no aim';
}

function* reachProblems(effect: Effect, { kind, isSelfCast }: Place): Problems {
  const isRefund = effect.type === 'mana' && effect.pool === 'spent';
  if (isRefund && kind !== 'action' && kind !== 'bonus') yield 'refunds mana where none is spent';
  if (!('on' in effect) || effect.on === 'self' || effect.on === 'weakest') return;
  const { type, on } = effect;
  const reachesNoOne =
    kind === 'calm' || (on === 'aimed' ? kind !== 'bonus' : on === 'target' && isSelfCast);
  if (reachesNoOne) yield `uses ${type} on "${on}", which reaches no one there`;
}

function* statProblems(effect: Effect, { side, isStatus }: Place): Problems {
  const isLaw = effect.type === 'ban' || (effect.type === 'raise' && LAWS.includes(effect.stat));
  if (isLaw && isStatus) return yield 'changes a law of the board, as only relics and depths may';
  if (effect.type !== 'raise') return;
  const { stat } = effect;
  const isHeard = side === 'hero' ? stat !== 'stunned' : ENEMY_STATS.includes(stat);
  const bearer = side === 'hero' ? 'the hero' : 'an enemy';
  if (!isHeard) yield `raises ${stat}, which means nothing to ${bearer}`;
}

export function* measureProblems(content: Content, measure: Measure, place: Place): Problems {
  if (typeof measure !== 'string') {
    return yield* unknownIds('status', content.statuses, [measure.targetStatus]);
  }
  const isAlwaysZero =
    (measure === 'stacks' && !place.isStatus) ||
    (measure === 'amount' && !place.hasAmount) ||
    (measure === 'shaken' && !place.chants);
  if (isAlwaysZero) yield `measures ${measure}, which is always 0 there`;
}

/** Only a cast's damage and healing are shown as a range. All else that is foretold is exact. */
function* diceProblems(type: Effect['type'], dice: string, place: Place): Problems {
  try {
    parseDice(dice);
  } catch (error) {
    return yield `has bad dice: ${messageOf(error).replace(/\.$/, '')}`;
  }
  const isIntent = place.side === 'enemy' || place.isInRound;
  if (isIntent) yield "rolls dice, but an enemy's intent must be exact";
  else if (place.kind === 'calm') yield 'rolls dice, but an offer must be exact';
  else if (type !== 'damage' && type !== 'heal') {
    yield `rolls dice for ${type}, which is shown exactly`;
  }
}

function isEmpty(effect: Effect): boolean {
  const isVaried = ('dice' in effect && !!effect.dice) || ('plus' in effect && !!effect.plus);
  switch (effect.type) {
    case 'scale':
      return effect.amount === 100 && !isVaried;
    case 'plant':
      return effect.count === 0;
    case 'spread':
      return effect.radius === 0;
    case 'rest':
      return effect.percent === 0;
    case 'lock':
      return effect.columns === 0 || effect.turns === 0;
    case 'fuse':
      return effect.amount === 0 || effect.turns === 0;
    default:
      if (effect.type === 'damage' && effect.times === 0) return true;
      return 'amount' in effect && effect.amount === 0 && !isVaried;
  }
}

function* sizeProblems(content: Content, effect: Effect, place: Place): Problems {
  const { type } = effect;
  if (isEmpty(effect)) yield `uses ${type} with numbers that do nothing`;
  if (type === 'lock' && effect.columns > SIZE / 2) yield 'locks more than half of the board';
  const dice = 'dice' in effect ? effect.dice : undefined;
  const plus = 'plus' in effect ? effect.plus : undefined;
  const isMultiplier = type === 'scale' && place.kind === 'bonus';
  if (plus && isMultiplier) yield 'has a multiplier that is not a fixed number';
  if (dice !== undefined) yield* diceProblems(type, dice, place);
  if (plus) yield* measureProblems(content, plus.measure, place);
}

function idProblems({ statuses, abilities }: Content, effect: Effect): Problems {
  if ('status' in effect) return unknownIds('status', statuses, [effect.status]);
  if (effect.type !== 'ready' || effect.ability === undefined) return [];
  return unknownIds('ability', abilities, [effect.ability.toLowerCase()]);
}

export function* effectProblems(content: Content, list: readonly Effect[], place: Place): Problems {
  for (const effect of list) {
    yield* idProblems(content, effect);
    yield* placeProblems(effect, place);
    yield* reachProblems(effect, place);
    yield* statProblems(effect, place);
    yield* sizeProblems(content, effect, place);
  }
}

/** Whether each cast would earn the next: a Surge for it, and an ability ready to spend that on. */
export const feedsItself = (effects: readonly Effect[]): boolean =>
  effects.some(({ type }) => type === 'surge') && effects.some(({ type }) => type === 'ready');
