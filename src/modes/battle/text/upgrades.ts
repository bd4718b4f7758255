/** Words for what an upgrade changes. */
import { t } from '../../../platform/language/t';
import type { Ability } from '../rules/definitions';
import type { Effect } from '../rules/language';
import { effectText } from './effects';
import { cooldownSentence, costSentence } from './entries';
import { figuresOf } from './figures';
import { effectNotes, withNotes } from './notes';
import { effectShape, statusKind, type TextContext } from './shapes';

const wasTurns = (turns: number): string =>
  t('(Was {turns, plural, one {# turn} other {# turns}}.)', { turns });

/** The numbers that an effect had, in the order that its clause gives them. */
function wasText(effect: Effect, context: TextContext): string {
  const figures = figuresOf(effect, context);
  const measure = 'plus' in effect && effect.plus?.measure;
  if (measure) {
    return effect.type === 'status' || measure === 'targetWounds'
      ? t('(Was {amount}, plus {percent, number}%.)', figures)
      : t('(Was {amount}, plus {factor, number} for each.)', figures);
  }
  if (figures.times > 1) {
    return t('(Was {times, plural, one {# hit} other {# hits}} of {amount}.)', figures);
  }
  const isTimed = effect.type === 'status' && statusKind(effect.status) === 'turns';
  return isTimed ? wasTurns(figures.count) : t('(Was {amount}.)', figures);
}

/** Only what changes: "Deal 11 fire damage to your target. (Was 8.) New: Gain 2 block." */
export function upgradeText(before: Ability): string {
  const after = { ...before, ...before.upgrade };
  const context = { aim: before.aim, pool: before.pool };
  const textOf = (effect: Effect): string => effectText(effect, context);
  const likeOf = (effect: Effect, others: readonly Effect[]): Effect | undefined =>
    others.find(
      (other) =>
        effectShape(other, context) === effectShape(effect, context) &&
        figuresOf(other, context).status === figuresOf(effect, context).status,
    );
  const under = (heading: string, effects: readonly Effect[]): string[] =>
    effects.length > 0 ? [heading, ...effects.map(textOf)] : [];

  const changed = after.effects.filter(
    (each) => !before.effects.map(textOf).includes(textOf(each)),
  );
  const added = changed.filter((each) => !likeOf(each, before.effects));
  const lost = before.effects.filter((each) => !likeOf(each, after.effects));
  return withNotes(
    [
      ...(after.cost === before.cost
        ? []
        : [costSentence(after), t('(Was {cost, number}.)', { cost: before.cost })]),
      ...changed.flatMap((effect) => {
        const old = likeOf(effect, before.effects);
        return old ? [textOf(effect), wasText(old, context)] : [];
      }),
      ...(after.cooldown === before.cooldown
        ? []
        : [cooldownSentence(after), wasTurns(before.cooldown)]),
      ...under(t('New:'), added),
      ...under(t('It no longer does this:'), lost),
      changed.length < after.effects.length && t('Its other effects stay the same.'),
    ],
    effectNotes(changed, 'you'),
  );
}
