/** Words for abilities, combos, statuses, relics, traits and depths. */
import { msg, type Message } from '../../../engine/message';
import { formatList, joinSentences } from '../../../platform/language/format';
import { t } from '../../../platform/language/t';
import { CONTENT } from '../content';
import type { Ability, Combo, Depth, Listener, TargetRule } from '../rules/definitions';
import type { Effect } from '../rules/language';
import { actionOf, entry, featOf } from '../rules/rulebook';
import { effectText } from './effects';
import { abilityName, poolName } from './names';
import { effectNotes, momentNotes, triggerNotes, withNotes } from './notes';
import { statusKind, type Bearer, type TextContext } from './shapes';
import { hasHeading, triggerSentences } from './triggers';

export interface Described {
  readonly name: string;
  readonly text: string;
}

export const costSentence = ({ cost, pool }: Ability): string =>
  t('Costs {cost, number} {pool} mana.', { cost, pool: poolName(pool) });

export const cooldownSentence = ({ cooldown: turns }: Ability): string =>
  turns === 1
    ? t('Can be cast every turn.')
    : t('Can be cast once every {turns, plural, one {# turn} other {# turns}}.', { turns });

/** All that there is to know about an ability. */
export function cardText(ability: Ability): string {
  const { effects, aim, pool } = ability;
  const sentences = effects.map((effect) => effectText(effect, { aim, pool }));
  return withNotes(
    [costSentence(ability), ...sentences, cooldownSentence(ability)],
    effectNotes(effects, 'you'),
  );
}

const CAST = msg('({step, number}) Cast {name}.');

/** An ability that is cast on yourself can be cast on no one else, so that goes unsaid. */
const STEPS: Readonly<Record<TargetRule | 'feat', Message<{ step: number; name: string }>>> = {
  any: CAST,
  self: CAST,
  same: msg('({step, number}) Cast {name} on the same enemy.'),
  different: msg('({step, number}) Cast {name} on a different enemy.'),
  feat: msg('({step, number}) {name}.', 'A step of a combo, such as “Make a special gem”'),
};

const ownerOf = ({ classes }: Combo): Bearer =>
  CONTENT.enemies.some(({ id }) => classes.includes(id)) ? 'it' : 'you';

export function recipeText(combo: Combo): string {
  const { steps, window: turns } = combo;
  if (ownerOf(combo) === 'it') {
    const moves = formatList(steps.map(({ ability }) => abilityName(ability)));
    return t(
      'The enemy must use {moves} in that order, within {turns, plural, one {# turn} other {# turns}}.',
      { moves, turns },
    );
  }
  const feats = steps.map(({ ability }) => featOf(CONTENT, ability));
  return withNotes(
    [
      t('In order, within {turns, plural, one {# turn} other {# turns}}:', { turns }),
      ...steps.map(({ ability, target }, index) =>
        t(STEPS[feats[index] ? 'feat' : target], { step: index + 1, name: abilityName(ability) }),
      ),
    ],
    feats.flatMap((feat) => (feat ? momentNotes(feat) : [])),
  );
}

function payoffContext(combo: Combo): TextContext {
  const last = combo.steps[combo.steps.length - 1];
  const aimed = combo.steps.findLast(({ target }) => target !== 'self');
  const action = actionOf(CONTENT, last.ability);
  return {
    bearer: ownerOf(combo),
    finisher: last.ability,
    earlier: aimed === last ? undefined : aimed?.ability,
    pool: action && 'pool' in action ? action.pool : undefined,
  };
}

const shapesFinisher = ({ type }: Effect): boolean => type === 'scale' || type === 'spread';

/** What finishing a combo does, in the order that it happens. For the log. */
export function shortPayoffText(combo: Combo): string {
  const context = payoffContext(combo);
  const bonuses = combo.bonuses.toSorted(
    (a, b) => Number(shapesFinisher(b)) - Number(shapesFinisher(a)),
  );
  return joinSentences(bonuses.map((bonus) => effectText(bonus, context)));
}

/** The same under a heading, with its terms explained. */
export function payoffText(combo: Combo): string {
  const owner = ownerOf(combo);
  const heading = owner === 'you' ? t('Bonus for finishing:') : t('If it finishes the combo:');
  return withNotes([heading, shortPayoffText(combo)], effectNotes(combo.bonuses, owner));
}

function turnsLeftText(turns: number, bearer: Bearer): string {
  if (bearer === 'you') {
    return turns === 1
      ? t('This ends when you next swap.')
      : t('This lasts {turns, plural, one {# turn} other {# turns}}, counting this one.', {
          turns,
        });
  }
  return turns === 1
    ? t('This ends after its next turn.')
    : t('This lasts for its next {turns, plural, one {# turn} other {# turns}}.', { turns });
}

/** A status with no number ends in a way that its triggers tell of. */
function lastingText(id: string, stacks: number, bearer: Bearer): string | false {
  const { lasts, name: status, triggers } = entry(CONTENT.statuses, id);
  const kind = statusKind(id);
  if (lasts === 'fight') {
    const ends = triggers.some(({ effects }) => effects.some(({ type }) => type === 'cleanse'));
    return !ends && t('This lasts for the rest of the fight.');
  }
  if (kind === 'points') return t('{status} drops by 1 each turn.', { status });
  return kind !== 'stun' && turnsLeftText(stacks, bearer);
}

/** What a status does, at so many stacks. */
export function statusText(id: string, stacks: number, bearer: Bearer = 'it'): string {
  const { triggers } = entry(CONTENT.statuses, id);
  return withNotes(
    [...triggerSentences(triggers, bearer, stacks), lastingText(id, stacks, bearer)],
    triggerNotes(triggers, bearer),
  );
}

/** What a relic gives, and apart from that what it costs its bearer. */
export function relicTerms(id: string): { readonly boon: string; readonly price: string | null } {
  const { triggers, price } = entry(CONTENT.relics, id);
  const notes = triggerNotes(triggers, 'you');
  const boon = withNotes(triggerSentences(triggers, 'you'), notes);
  if (!price) return { boon, price: null };
  // One heading straight after another would be hard to read.
  const warning = price.every(hasHeading) ? t('But there is a catch.') : t('Drawback:');
  const fresh = triggerNotes(price, 'you').filter((note) => !notes.includes(note));
  return { boon, price: withNotes([warning, ...triggerSentences(price, 'you')], fresh) };
}

export function relicText(id: string): string {
  const { boon, price } = relicTerms(id);
  return joinSentences([boon, price]);
}

const listenerText = ({ triggers }: Listener, bearer: Bearer): string =>
  withNotes(triggerSentences(triggers, bearer), triggerNotes(triggers, bearer));

export const traitText = (trait: Listener): Described => ({
  name: t(trait.name),
  text: listenerText(trait, 'it'),
});

const DEPTH_BEARERS: Readonly<Record<Exclude<Depth['bearer'], 'hero'>, Message>> = {
  enemies: msg('This applies to each enemy.'),
  champion: msg('This applies to each boss, and to the first enemy in each elite fight.'),
  boss: msg('This applies to each boss.'),
};

export function depthText(depth: Depth): Described {
  const { name, bearer } = depth;
  const text =
    bearer === 'hero'
      ? listenerText(depth, 'you')
      : joinSentences([t(DEPTH_BEARERS[bearer]), listenerText(depth, 'it')]);
  return { name: t(name), text };
}
