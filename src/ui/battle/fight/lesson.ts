import { POOL_NAMES, poolColoursText } from '../../../content/text/effects';
import { canCollect, handOf, openCombos, previewCast } from '../../../modes/battle-view';
import type { BattleGame } from '../../../rules/combat/state';

/** Its name in the settings' list of prompts seen. */
export const LESSON = 'battle';

/** The first fight's prompt. It is read from the fight, so it follows whatever the player does. */
export function lessonFor(game: BattleGame): string {
  const { state } = game;
  const { hero, turn, hasCast } = state;
  if (hero.combosCompleted > 0) {
    return hasCast
      ? 'Combos win fights! Purple gems hurt your target too, as soon as you match them.'
      : 'Press an enemy to learn its tricks, or Combos for every recipe. Now win the fight.';
  }
  const open = openCombos(state).find(({ obstacle }) => obstacle === null);
  // A class's hand starts with the opener of its first combo.
  const { ability, refusal } = previewCast(game, open?.hint.next.ability ?? handOf(state)[0].id);
  const { name, pool, cost } = ability;

  const intents = turn === 2 ? 'The tag over an enemy is its next move. ' : '';
  if (refusal === null) {
    if (open) return `${intents}Cast ${name} to carry on your combo.`;
    return `Press ${name} to see what it will do. Press it again to cast it.`;
  }
  if (hero.mana[pool] < cost) {
    const gems = `${poolColoursText(pool).replace('and', 'or')} gems`;
    const need = `${name} needs ${cost} ${POOL_NAMES[pool]} mana`;
    if (!canCollect(game, pool)) return `${need}, but no ${gems} line up yet. Make any swap.`;
    return `${hasCast ? 'Now swap. ' : intents}Match ${gems}: ${need}.`;
  }
  if (hasCast) return 'One cast a turn. Swap two gems to end it, and the enemy acts.';
  return `${name} is not ready yet. Swap two gems to pass the turn.`;
}
