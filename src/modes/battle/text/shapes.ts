/**
 * A shape is all that is true of an effect or a trigger apart from its numbers and names, such as
 * `damage ice foes plus turns`. Clauses are found by shape and filled with the figures, so a change
 * of balance keeps them true, and any other change finds another clause or none.
 */
import { fill, type Message } from '../../../engine/message';
import { COLOUR_IDS } from '../../../engine/tile';
import { t } from '../../../platform/language/t';
import { CONTENT } from '../content';
import type { AimShape } from '../rules/definitions';
import { PASSIVE_MOMENTS, POOLS, type Amount, type Effect, type Measure } from '../rules/language';
import type { MomentName, Pool, Reach, Trigger } from '../rules/language';
import { entry } from '../rules/rulebook';
import { MOST_ENEMIES } from '../rules/state';

/** Who causes an effect: the player, or an enemy. */
export type Bearer = 'you' | 'it';

/** What the words need to know besides the effect. */
export interface TextContext {
  readonly bearer?: Bearer;
  /** Of the ability that has the effect. */
  readonly aim?: AimShape;
  /** Of the status that has it. */
  readonly stacks?: number;
  /** Of the trigger that has it. */
  readonly moment?: MomentName;
  /** The id of a combo's last step. */
  readonly finisher?: string;
  /** The id of the step whose target a combo's bonus goes to, if that is not the last. */
  readonly earlier?: string;
  /** The pool that is paid from, or stolen from. */
  readonly pool?: Pool;
  /** Those that an enemy is about to lock. */
  readonly columns?: readonly number[];
}

export type Clauses<Values> = Readonly<Partial<Record<string, Message<Values>>>>;

export function say<Values extends object>(
  clauses: Clauses<Values>,
  shape: string,
  values: NoInfer<Values>,
): string {
  const clause = clauses[shape];
  if (!clause) throw new Error(`Battle's text/clauses has no words for the shape "${shape}".`);
  return t(fill(clause, values));
}

export const shapeFrom = (...parts: readonly (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

export const isPassive = ({ on }: Trigger): boolean => PASSIVE_MOMENTS.some((each) => each === on);

/** What the number on a status means to a player, if it has one. */
export function statusKind(id: string): 'stun' | 'single' | 'points' | 'turns' {
  const { single, lasts, triggers } = entry(CONTENT.statuses, id);
  const effects = triggers.flatMap((trigger) => trigger.effects);
  if (single) {
    return effects.some((each) => 'stat' in each && each.stat === 'stunned') ? 'stun' : 'single';
  }
  const grows = effects.some((each) => 'plus' in each && each.plus?.measure === 'stacks');
  return grows || lasts === 'fight' ? 'points' : 'turns';
}

function whomOf(on: Reach, { bearer, moment, earlier }: TextContext): string {
  if (on === 'self' || on === 'weakest') return on;
  if (bearer === 'it') return 'you';
  if (on !== 'target') return on;
  if (moment === 'struck') return 'attacker';
  return earlier ? 'earlier' : 'target';
}

function measureOf(measure: Measure, { moment }: TextContext): string {
  if (typeof measure !== 'string') return statusKind(measure.targetStatus);
  if (measure !== 'amount') return measure;
  return moment === 'clear' ? 'chain' : 'gems';
}

/** `plus` has a fixed part as well, and `per` has none. Stacks that are known count as fixed. */
function growthOf({ amount, dice, plus }: Amount, context: TextContext): string {
  if (!plus || (plus.measure === 'stacks' && context.stacks !== undefined)) return '';
  return shapeFrom(amount !== 0 || dice ? 'plus' : 'per', measureOf(plus.measure, context));
}

function detailOf(effect: Effect, context: TextContext): string | false | undefined {
  const { bearer, aim, pool, columns, finisher } = context;
  switch (effect.type) {
    case 'damage': {
      const { damageType, on, times = 1 } = effect;
      // Nothing that the hero can have cares what type of damage an enemy deals.
      const isTyped = bearer !== 'it' || on === 'self';
      return shapeFrom(isTyped && damageType, whomOf(on, context), times > 1 && 'repeated');
    }
    case 'heal':
      return whomOf(effect.on, context);
    case 'status':
      return shapeFrom(statusKind(effect.status), whomOf(effect.on, context));
    case 'mana': {
      // A feat is paid for by no pool, so its refund goes to the emptiest.
      const into = effect.pool === 'spent' ? (pool ?? 'lowest') : effect.pool;
      return !POOLS.some((each) => each === into) && into;
    }
    case 'ready':
      return !effect.ability && 'all';
    case 'convert':
      return shapeFrom(aim, COLOUR_IDS[effect.to]);
    case 'blast':
      return aim;
    case 'plant':
      return shapeFrom(effect.kind, aim);
    case 'lock':
      return !!columns?.length && 'named';
    case 'steal':
      return pool && 'named';
    case 'scale':
      if (finisher) return effect.amount === 200 && 'double';
      return effect.amount < 100 ? 'less' : 'more';
    case 'spread':
      return effect.radius < MOST_ENEMIES - 1 ? 'neighbours' : 'all';
    case 'raise': {
      const isWide = effect.stat === 'finisherSpread' && effect.amount >= MOST_ENEMIES - 1;
      return shapeFrom(effect.stat, isWide && 'all');
    }
    case 'ban':
      return COLOUR_IDS[effect.colour];
    default:
      return false;
  }
}

export function effectShape(effect: Effect, context: TextContext): string {
  const size = 'amount' in effect ? effect : { amount: 0 };
  const detail = detailOf(effect, context);
  return shapeFrom(effect.type, detail, size.amount < 0 && 'less', growthOf(size, context));
}

/** The bounds of a trigger's condition, and what they measure. */
export function boundsShape({ if: condition = {} }: Trigger): string {
  const { measure = 'amount', atLeast, atMost } = condition;
  return shapeFrom(
    measure !== 'amount' && measureOf(measure, {}),
    atLeast !== undefined && 'atLeast',
    atMost !== undefined && 'atMost',
  );
}

export const momentShape = (trigger: Trigger): string =>
  shapeFrom(trigger.on, trigger.if?.is, boundsShape(trigger));

/** For a message that tells of a whole trigger, and so may name the statuses in it. */
export function triggerShape(trigger: Trigger, bearer: Bearer): string {
  const effects = trigger.effects.map((effect) =>
    shapeFrom(
      effectShape(effect, { bearer, moment: trigger.on }),
      'status' in effect && effect.status,
    ),
  );
  return `${shapeFrom(momentShape(trigger), trigger.counter && 'counted')}: ${effects.join(', ')}`;
}
