import { msg, type Message } from '../../../../engine/message';
import { joinSentences } from '../../../../platform/language/format';
import { t } from '../../../../platform/language/t';
import type { Pool } from '../../rules/language';
import type { CastPreview } from '../../rules/preview';
import { sameAbility } from '../../rules/rulebook';
import type { BattleGame } from '../../rules/state';
import { poolName } from '../../text/names';
import { canCollect, openCombos } from '../../view';

/** The name that it is stored under once it has been learnt. */
export const LESSON = 'battle';

const GEMS_FOR: Readonly<Record<Pool, { readonly match: Message; readonly none: Message }>> = {
  ember: {
    match: msg('Match red or orange gems.'),
    none: msg('No swap matches red or orange yet, so make any swap.'),
  },
  spark: {
    match: msg('Match yellow or green gems.'),
    none: msg('No swap matches yellow or green yet, so make any swap.'),
  },
  tide: {
    match: msg('Match cyan or blue gems.'),
    none: msg('No swap matches cyan or blue yet, so make any swap.'),
  },
};

/** The first fight's prompt. It is read from the fight, so it follows whatever the player does. */
export function lessonFor(game: BattleGame, previews: readonly CastPreview[]): string {
  const { state } = game;
  const { hero } = state.run;
  const { turn, casts } = state.room;
  if (hero.combosCompleted > 0) {
    return casts > 0
      ? t('Combos win fights! Matching purple gems damages your target too.')
      : t(
          'Press an enemy to learn its tricks, or the combo bar for every recipe. Now win the fight.',
        );
  }
  const hint = openCombos(state).find(({ obstacle }) => obstacle === null)?.hint;
  const next = hint?.next;
  if (next?.isFeat)
    return t('Your combo’s next step is on the board: {feat}.', { feat: next.name });
  // A class's hand starts with the opener of its first combo.
  const preview =
    previews.find((each) => next && sameAbility(each.ability.id, next.ability)) ?? previews[0];
  const { name: ability, pool, cost } = preview.ability;

  const intents = turn === 2 && casts === 0 && t('The tag over an enemy is its next move.');
  if (preview.refusal === null) {
    if (preview.spendsSurge) {
      return preview.cost < cost
        ? t('Your Surge gives one more cast this turn, for less mana. Cast {ability}.', { ability })
        : t('Your Surge gives one more cast this turn. Cast {ability}.', { ability });
    }
    if (!next) {
      return t('Press {ability} to see what it will do. Press it again to cast it.', { ability });
    }
    return joinSentences([
      intents,
      hint.step + 1 === hint.total
        ? t('Cast {ability} to finish your combo!', { ability })
        : t('Cast {ability} to carry on your combo.', { ability }),
    ]);
  }
  // The gems are for the next turn's first cast, which no Surge makes cheaper.
  if (hero.mana[pool] < cost) {
    const { match, none } = GEMS_FOR[pool];
    const values = { ability, cost, pool: poolName(pool) };
    const need = t('{ability} needs {cost, number} {pool} mana.', values);
    if (!canCollect(game, pool)) return joinSentences([need, t(none)]);
    return joinSentences([casts > 0 ? t('Now swap.') : intents, need, t(match)]);
  }
  return casts > 0
    ? t('You have made your cast. Swap two gems to end the turn, and the enemy acts.')
    : t('{ability} is not ready yet. Swap two gems to pass the turn.', { ability });
}
