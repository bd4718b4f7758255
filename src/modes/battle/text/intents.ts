/** Words for what an enemy is about to do. */
import { formatNumber, joinSentences } from '../../../platform/language/format';
import { t } from '../../../platform/language/t';
import { CONTENT } from '../content';
import { damage as hit } from '../content/effects';
import type { Intent } from '../rules/intents';
import { effectText } from './effects';
import { effectNotes, withNotes } from './notes';

/** Hits that are alike and meet no block are told one by one, and any others as their sum. */
const areAlike = ({ hits, blocked }: Intent): boolean =>
  hits.length > 1 && blocked === 0 && hits.every((each) => each === hits[0]);

/** A label for what lands: "6×3", or "18". */
export function landingText(intent: Intent): string {
  const { hits, damage } = intent;
  return areAlike(intent)
    ? t('{damage, number}×{times, number}', { damage: hits[0], times: hits.length })
    : formatNumber(damage);
}

function hitsText(intent: Intent): string {
  const { hits, damage, blocked } = intent;
  if (blocked > 0) {
    return t('It deals {damage, number} damage to you, after your block stops {blocked, number}.', {
      damage,
      blocked,
    });
  }
  const effect = areAlike(intent) ? hit(hits[0], 'physical', { times: hits.length }) : hit(damage);
  return effectText(effect, { bearer: 'it' });
}

/** A chant leads up to its last move. */
function chantText({ move }: Intent, damage: number): string {
  const owner = CONTENT.enemies.find(({ moves }) => moves.some(({ id }) => id === move));
  const last = owner?.moves.findLast(({ chanted }) => chanted);
  return last && last.id !== move
    ? t(
        'It is chanting right now. Deal it {damage, number} damage to stun it, which cancels both this move and its big attack, {attack}.',
        { damage, attack: last.name },
      )
    : t(
        'It is chanting right now. Deal it {damage, number} damage to stun it, which cancels this attack.',
        { damage },
      );
}

/** What an enemy is about to do, in whole sentences, for a place that is read out often. */
export function shortIntentText(intent: Intent): string {
  const { name: move, foiled, hits, effects, columns, pool, finishes, breaksAfter } = intent;
  if (foiled === 'falls') return t('It will be defeated before it can use {move}.', { move });
  const others = effects.map((effect) => effectText(effect, { bearer: 'it', columns, pool }));
  if (foiled) {
    return joinSentences([
      t('It is stunned, and will not use {move}.', { move }),
      others.length > 0 && t('This still happens:'),
      ...others,
    ]);
  }
  return joinSentences([
    t('About to use {move}:', { move }),
    hits.length > 0 && hitsText(intent),
    ...others,
    hits.length + others.length === 0 && t('It spends this turn preparing, and does not attack.'),
    finishes && t('This finishes its combo, {combo}.', { combo: finishes }),
    breaksAfter !== null && chantText(intent, breaksAfter),
  ]);
}

/** The same, with its terms explained. */
export const intentText = (intent: Intent): string =>
  withNotes([shortIntentText(intent)], effectNotes(intent.effects, 'it'));
