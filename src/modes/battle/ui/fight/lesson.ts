import { t } from '../../../../platform/language/t';
import { POOL_NAMES, poolColoursText } from '../../text/names';
import type { CastPreview } from '../../rules/preview';
import { sameAbility } from '../../rules/rulebook';
import type { BattleGame } from '../../rules/state';
import { canCollect, openCombos } from '../../view';

/** The name that it is stored under once it has been learnt. */
export const LESSON = 'battle';

/** The first fight's prompt. It is read from the fight, so it follows whatever the player does. */
export function lessonFor(game: BattleGame, previews: readonly CastPreview[]): string {
  const { state } = game;
  const { hero } = state.run;
  const { turn, casts } = state.room;
  if (hero.combosCompleted > 0) {
    return casts > 0
      ? 'Combos win fights! Purple gems hurt your target too, as soon as you match them.'
      : 'Press an enemy to learn its tricks, or Combos for every recipe. Now win the fight.';
  }
  const next = openCombos(state).find(({ obstacle }) => obstacle === null)?.hint.next;
  if (next?.isFeat) return `${t(next.name)} on the board to carry on your combo.`;
  // A class's hand starts with the opener of its first combo.
  const { ability, cost, refusal, spendsSurge } =
    previews.find((each) => next && sameAbility(each.ability.id, next.ability)) ?? previews[0];
  const { name, pool } = ability;

  const intents = turn === 2 && casts === 0 ? 'The tag over an enemy is its next move. ' : '';
  if (refusal === null) {
    const cheaper = cost < ability.cost ? ', for less mana' : '';
    if (spendsSurge) return `Your Surge gives one more cast this turn${cheaper}. Cast ${t(name)}.`;
    if (next) return `${intents}Cast ${t(name)} to carry on your combo.`;
    return `Press ${t(name)} to see what it will do. Press it again to cast it.`;
  }
  // The gems are for the next turn's first cast, which no Surge makes cheaper.
  if (hero.mana[pool] < ability.cost) {
    const gems = `${poolColoursText(pool).replace(' and ', ' or ')} gems`;
    const need = `${t(name)} needs ${ability.cost} ${POOL_NAMES[pool]} mana`;
    if (!canCollect(game, pool)) return `${need}, but no ${gems} line up yet. Make any swap.`;
    return `${casts > 0 ? 'Now swap. ' : intents}Match ${gems}: ${need}.`;
  }
  if (casts > 0)
    return 'You have made your cast. Swap two gems to end the turn, and the enemy acts.';
  return `${t(name)} is not ready yet. Swap two gems to pass the turn.`;
}
