import { quote } from '../../../engine/input-error';
import { t } from '../../../platform/language/t';
import { mayClear } from '../rules/board-effects';
import { dealablePairs } from '../rules/dealt-hand';
import type { Ability, Content, HeroClass, Kit } from '../rules/definitions';
import type { MomentName } from '../rules/language';
import { triggersOf } from '../rules/listeners';
import { combosInHand } from '../rules/rulebook';
import { effectProblems, feedsItself } from './effects';
import { leastOf } from './limits';
import { unknownIds, within, type Problems } from './problems';

function* formProblems(content: Content, ability: Ability): Problems {
  const { cost, cooldown, target, aim, effects } = ability;
  const pool = leastOf(content, 'poolSize');
  const usesAim = effects.some(({ type }) => ['convert', 'blast', 'plant'].includes(type));
  if (effects.length === 0) yield 'has no effects';
  if (cooldown < 1) yield 'needs a cooldown of 1 or more';
  if (cost > pool) yield `costs ${cost}, but a pool may hold as little as ${pool}`;
  if (aim && !usesAim) yield 'is aimed, but does nothing to the board';
  if (feedsItself(effects)) yield 'could be cast without end';
  const isSelfCast = target === 'self';
  yield* effectProblems(content, effects, { side: 'hero', kind: 'action', aim, isSelfCast });
}

export function* abilityProblems(content: Content, ability: Ability): Problems {
  const upgraded = { ...ability, ...ability.upgrade };
  const isSame = JSON.stringify(upgraded) === JSON.stringify(ability);
  if (isSame) yield 'has an upgrade that changes nothing';
  for (const form of [ability, upgraded]) yield* formProblems(content, form);
}

/** A run starts with these, and its first board is shown as they leave it. */
const OPENING: readonly MomentName[] = ['pickUp', 'fightStart', 'turnStart'];

function* handProblems(content: Content, heroClass: HeroClass, hand: Kit['hand']): Problems {
  if (hand === 'dealt') {
    if (dealablePairs(content, heroClass.id).length === 0) yield 'has no two combos to deal';
    return;
  }
  const isAimed = content.abilities.some(({ id, aim }) => aim && hand.includes(id));
  for (const id of hand) {
    if (!heroClass.abilities.includes(id)) yield `holds ${quote(id)}, not an ability of the class`;
  }
  if (new Set(hand).size < hand.length) yield 'holds an ability twice';
  if (hand.length > content.handSize) yield 'starts with more than a hand holds';
  if (!isAimed) yield 'has no aimed ability';
  if (combosInHand(content, heroClass.id, hand).length === 0) yield 'has no whole combo';
}

function* kitProblems(content: Content, heroClass: HeroClass, { hand, relic }: Kit): Problems {
  const clearsAtOnce = content.relics
    .filter(({ id }) => id === relic)
    .flatMap(triggersOf)
    .filter(({ on, counter }) => OPENING.includes(on) && !(counter && 'every' in counter))
    .some(({ effects }) => effects.some(mayClear));
  yield* handProblems(content, heroClass, hand);
  yield* unknownIds('relic', content.relics, [relic]);
  if (clearsAtOnce) yield 'has a relic that may clear gems before the run has begun';
}

export function* classProblems(content: Content, hero: HeroClass): Problems {
  const { abilities, kits, health } = hero;
  yield* unknownIds('ability', content.abilities, abilities);
  if (new Set(abilities).size < abilities.length) yield 'lists an ability twice';
  if (health === 0) yield 'has no health';
  if (kits.length === 0) yield 'has no kit';
  for (const kit of kits) yield* within(`the kit ${t(kit.name)}`, kitProblems(content, hero, kit));
}
