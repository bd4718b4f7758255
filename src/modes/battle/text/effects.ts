/** Words for effects. Every number is read from the effect that it describes. */
import { msg } from '../../../engine/message';
import { t } from '../../../platform/language/t';
import { countOfKind } from '../../../platform/words/tiles';
import { CONTENT } from '../content';
import type { AimShape } from '../rules/definitions';
import type { Effect } from '../rules/language';
import { entry } from '../rules/rulebook';
import { ENEMY_CLAUSES } from './clauses/enemy';
import { PLAYER_CLAUSES } from './clauses/player';
import { figuresOf, type Figures } from './figures';
import { statusName } from './names';
import { effectShape, say, shapeFrom, type Clauses, type TextContext } from './shapes';

/** One effect, as a whole sentence. It is the player's, unless the context says otherwise. */
export function effectText(effect: Effect, context: TextContext = {}): string {
  const clauses = context.bearer === 'it' ? ENEMY_CLAUSES : PLAYER_CLAUSES;
  return say(clauses, effectShape(effect, context), figuresOf(effect, context));
}

/** A label: "Burn 2", or "Stun". */
export function stacksText(id: string, stacks: number): string {
  const status = statusName(id);
  return entry(CONTENT.statuses, id).single
    ? status
    : t('{status} {stacks, number}', { status, stacks });
}

const LABELS: Clauses<Figures> = {
  physical: msg('physical', 'A type of damage'),
  fire: msg('fire', 'A type of damage'),
  ice: msg('ice', 'A type of damage'),
  lightning: msg('lightning', 'A type of damage'),
  poison: msg('poison hit', 'A type of damage'),
  arcane: msg('arcane', 'A type of damage'),
  'physical all': msg('hits all', 'Damage to every enemy'),
  'fire all': msg('fire to all', 'Damage to every enemy'),
  'ice all': msg('ice to all', 'Damage to every enemy'),
  block: msg('block', 'Points that stop damage'),
  wound: msg('costs health'),
  'mana lowest': msg('mana', 'What an ability gives'),
  surge: msg('Surge', 'An extra cast'),
  'blast cell': msg('clears a gem'),
  'blast square': msg('clears 3×3'),
  'blast row': msg('clears a row'),
  'blast column': msg('clears a column'),
  'convert cell purple': msg('a gem to purple'),
  'convert colour purple': msg('a colour to purple'),
  'convert colour red': msg('a colour to red'),
};

/** A label of a word or three for one effect, for a card. Its amounts are left to the preview. */
export function effectLabel(effect: Effect, aim?: AimShape): string {
  const figures = figuresOf(effect, { aim });
  const { status } = figures;
  switch (effect.type) {
    case 'damage':
      return say(LABELS, shapeFrom(effect.damageType, effect.on === 'foes' && 'all'), figures);
    case 'status':
      return effect.on === 'self' ? t('{status} on you', { status }) : status;
    case 'plant':
      return countOfKind(effect.kind, effect.count);
    default:
      return say(LABELS, effectShape(effect, { aim }), figures);
  }
}
