/** Reminders of what the statuses and the other terms in a text mean. They come at its end. */
import { msg, type Message } from '../../../engine/message';
import type { TileKind } from '../../../engine/tile';
import { joinSentences } from '../../../platform/language/format';
import { t } from '../../../platform/language/t';
import { CONTENT } from '../content';
import { STRIKE_COLOUR, type Effect, type Trigger } from '../rules/language';
import { entry } from '../rules/rulebook';
import { STATUS_NOTES } from './clauses/statuses';
import { figuresOf } from './figures';
import { statusName } from './names';
import { say, statusKind, triggerShape, type Bearer } from './shapes';

const OTHER: Readonly<Record<Bearer, Bearer>> = { you: 'it', it: 'you' };

function statusNotes(id: string, bearer: Bearer): string[] {
  // The clauses that stun say what a stun does.
  if (statusKind(id) === 'stun') return [];
  const { lasts, triggers } = entry(CONTENT.statuses, id);
  const shape = [lasts, ...triggers.map((trigger) => triggerShape(trigger, bearer))].join('; ');
  const figures = { ...figuresOf(triggers[0].effects[0], {}), status: statusName(id) };
  return [say(STATUS_NOTES[bearer], shape, figures)];
}

const blockNote = (bearer: Bearer): string =>
  bearer === 'you'
    ? t('(Each point of block stops 1 damage to you, and lasts until your next turn.)')
    : t('(Each point of block stops 1 damage to it, and lasts until its next turn.)');

const surgeNote = (): string =>
  t('(Spend a Surge to cast an extra ability in a turn, for {discount, number} less mana.)', {
    discount: CONTENT.stats.surgeDiscount,
  });

const overchargeNote = (): string =>
  t('(Each point of Overcharge adds {percent, number}% to the damage of your next combo.)', {
    percent: CONTENT.stats.overchargePercent,
  });

const purpleNote = (): string =>
  t('(Normally, each purple gem you clear deals 1 damage to your target.)');

const chainNote = (): string =>
  t('(A chain is 1 for your own match, plus 1 each time falling gems match again.)');

/** Flame Gems and Star Gems are in every fight, but a player may never have met these. */
const RARE_GEMS: Partial<Record<TileKind, Message>> = {
  hypercube: msg('(Swap a Hypercube with a gem to clear that colour.)'),
  wildcard: msg('(A Wildcard is a gem that matches any colour.)'),
  rainbow: msg('(Swap a Rainbow with a gem to clear that colour, a row and a column.)'),
};

function statNotes({ stat }: Extract<Effect, { type: 'raise' }>): string[] {
  switch (stat) {
    case 'keptBlock':
      return [t('(Each point of block stops 1 damage to you.)')];
    case 'mostSurges':
      return [surgeNote()];
    case 'keptOvercharge':
      return [overchargeNote()];
    case 'overchargePercent':
      return [t('(Mana you cannot hold becomes Overcharge.)')];
    case 'firstReward':
      return [chainNote()];
    default:
      return [];
  }
}

function typeNotes(effect: Effect, bearer: Bearer): string[] {
  switch (effect.type) {
    case 'status': {
      const isOwnSide = effect.on === 'self' || effect.on === 'weakest';
      return statusNotes(effect.status, isOwnSide ? bearer : OTHER[bearer]);
    }
    case 'block':
      return [blockNote(bearer)];
    case 'surge':
      return [surgeNote()];
    case 'overcharge':
      return [overchargeNote()];
    case 'drain':
      return [surgeNote(), overchargeNote()];
    case 'convert':
      return effect.to === STRIKE_COLOUR ? [purpleNote()] : [];
    case 'plant': {
      const note = RARE_GEMS[effect.kind];
      return note ? [t(note)] : [];
    }
    case 'raise':
      return statNotes(effect);
    default:
      return [];
  }
}

function measureNotes(effect: Effect, bearer: Bearer): string[] {
  const measure = 'plus' in effect ? effect.plus?.measure : undefined;
  if (typeof measure === 'object') return statusNotes(measure.targetStatus, OTHER[bearer]);
  return measure === 'block' ? [blockNote(bearer)] : [];
}

export const effectNotes = (effects: readonly Effect[], bearer: Bearer): string[] =>
  effects.flatMap((effect) => [...measureNotes(effect, bearer), ...typeNotes(effect, bearer)]);

/** Of a trigger's moment, or a feat's. */
export function momentNotes(moment: Pick<Trigger, 'on' | 'if' | 'counter'>): string[] {
  const { on, if: condition, counter } = moment;
  if (on === 'clear' && counter && 'every' in counter) {
    return [t('(When falling gems match again, that counts as another time.)')];
  }
  if (condition?.is === 'surge') return [surgeNote()];
  if (condition?.is === 'gems') return [purpleNote()];
  return on === 'clear' && condition?.atLeast && !condition.measure ? [chainNote()] : [];
}

export const triggerNotes = (triggers: readonly Trigger[], bearer: Bearer): string[] =>
  triggers.flatMap((each) => [...momentNotes(each), ...effectNotes(each.effects, bearer)]);

/** Each note is given once. */
export const withNotes = (
  sentences: readonly (string | false)[],
  notes: readonly string[],
): string => joinSentences([...sentences, ...new Set(notes)]);
