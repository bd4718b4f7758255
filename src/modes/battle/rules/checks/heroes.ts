import { quote } from '../../../../engine/input-error';
import { mayClear } from '../board-effects';
import type { Ability, Content, HeroClass, Kit } from '../definitions';
import type { MomentName } from '../language';
import { triggersOf } from '../listeners';
import { combosInHand } from '../rulebook';
import { effectProblems, feedsItself } from './effects';
import { leastOf } from './limits';
import { problemIf, unknownIds, within } from './problems';

function formProblems(
  content: Content,
  { cost, cooldown, target, aim, effects }: Ability,
): string[] {
  const pool = leastOf(content, 'poolSize');
  const usesAim = effects.some(
    ({ type }) => type === 'convert' || type === 'blast' || type === 'plant',
  );
  return [
    ...problemIf(effects.length === 0, 'has no effects'),
    ...problemIf(cooldown < 1, 'needs a cooldown of 1 or more'),
    ...problemIf(cost > pool, `costs ${cost}, but a pool may hold as little as ${pool}`),
    ...problemIf(aim && !usesAim, 'is aimed, but does nothing to the board'),
    ...problemIf(feedsItself(effects), 'could be cast without end'),
    ...effectProblems(content, effects, {
      side: 'hero',
      kind: 'action',
      aim,
      isSelfCast: target === 'self',
    }),
  ];
}

export function abilityProblems(content: Content, ability: Ability): string[] {
  const upgraded = { ...ability, ...ability.upgrade };
  return [
    ...problemIf(
      JSON.stringify(upgraded) === JSON.stringify(ability),
      'has an upgrade that changes nothing',
    ),
    ...[ability, upgraded].flatMap((form) => formProblems(content, form)),
  ];
}

/** A run starts with these, and its first board is shown as they leave it. */
const OPENING: readonly MomentName[] = ['pickUp', 'fightStart', 'turnStart'];

function kitProblems(content: Content, heroClass: HeroClass, { hand, relic }: Kit): string[] {
  const isAimed = content.abilities.some(({ id, aim }) => aim && hand.includes(id));
  const clearsAtOnce = content.relics
    .filter(({ id }) => id === relic)
    .flatMap(triggersOf)
    .filter(({ on, counter }) => OPENING.includes(on) && !(counter && 'every' in counter))
    .some(({ effects }) => effects.some(mayClear));
  return [
    ...hand
      .filter((id) => !heroClass.abilities.includes(id))
      .map((id) => `holds ${quote(id)}, not an ability of the class`),
    ...unknownIds('relic', content.relics, [relic]),
    ...problemIf(new Set(hand).size < hand.length, 'holds an ability twice'),
    ...problemIf(hand.length > content.handSize, 'starts with more than a hand holds'),
    ...problemIf(!isAimed, 'has no aimed ability'),
    ...problemIf(combosInHand(content, heroClass.id, hand).length === 0, 'has no whole combo'),
    ...problemIf(clearsAtOnce, 'has a relic that may clear gems before the run has begun'),
  ];
}

export function classProblems(content: Content, heroClass: HeroClass): string[] {
  const { abilities, kits, health } = heroClass;
  return [
    ...unknownIds('ability', content.abilities, abilities),
    ...problemIf(new Set(abilities).size < abilities.length, 'lists an ability twice'),
    ...problemIf(health === 0, 'has no health'),
    ...problemIf(kits.length === 0, 'has no kit'),
    ...kits.flatMap((kit) => within(`the kit ${kit.name}`, kitProblems(content, heroClass, kit))),
  ];
}
