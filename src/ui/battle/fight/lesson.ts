import { POOL_NAMES, poolColoursText } from '../../../content/text/effects';
import { comboBook } from '../../../content/text/offers';
import { handOf } from '../../../modes/battle-view';
import { heldAbility, sameAbility } from '../../../rules/combat/rulebook';
import type { BattleState } from '../../../rules/combat/state';
import { openCombos } from '../speech';

/** Its name in the settings' list of prompts seen. */
export const LESSON = 'battle';

/** The first fight's prompt. It is read from the fight, so it follows whatever the player does. */
export function lessonFor(state: BattleState): string {
  const { hero, turn, hasCast } = state;
  if (hero.combosCompleted > 0) {
    return hasCast
      ? 'Combos win fights! Purple gems hurt your target too, as soon as you match them.'
      : 'Press an enemy to learn its tricks, or Combos for every recipe. Now win the fight.';
  }
  const hint = openCombos(state).at(0)?.hint;
  const { combo } = comboBook(hero.kind).filter(({ missing }) => missing.length === 0)[0];
  const wanted = hint?.next.ability ?? combo.steps[0].ability;
  const { name, pool, cost } = handOf(state).filter(({ id }) => sameAbility(id, wanted))[0];

  const intents = turn === 2 ? 'The tag over an enemy is its next move. ' : '';
  if (hero.mana[pool] < cost) {
    const gems = poolColoursText(pool).replace('and', 'or');
    return `${hasCast ? 'Now swap. ' : intents}Match ${gems} gems: ${name} needs ${cost} ${POOL_NAMES[pool]} mana.`;
  }
  if (hasCast) return 'One cast a turn. Swap two gems to end it, and the enemy acts.';
  if (heldAbility(hero, wanted)?.cooldown)
    return `${name} is not ready yet. Swap two gems to pass the turn.`;
  if (hint) return `${intents}Cast ${name} to carry on your combo.`;
  return `Press ${name} to see what it will do. Press it again to cast it.`;
}
