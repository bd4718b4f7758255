import { eventsOfType } from '../../rules/events';
import type { CastPreview, Range } from '../../rules/combat/preview';
import { HERO } from '../../rules/combat/state';
import { listed } from '../../rules/combat/words';
import { effectsText, POOL_NAMES, statusName } from './effects';
import { TARGET_RULE_TEXT } from './entries';

export const rangeText = ({ least, most }: Range): string =>
  least === most ? `${least}` : `${least} to ${most}`;

const ENDINGS = { yes: ', which is lethal', maybe: ', which may be lethal', no: '' } as const;

/** All that a cast would do, a sentence at a time. */
export function previewLines(preview: CastPreview): string[] {
  const { ability, hits, healing, block, events, opens, advances, finishes, misses } = preview;
  const onBoard = ability.effects.filter(({ type }) =>
    ['convert', 'blast', 'plant'].includes(type),
  );
  const combos = { Finishes: finishes, Advances: advances, Opens: opens };
  return [
    ...hits.map(({ who, damage, falls }) =>
      who.id === HERO
        ? `You take ${rangeText(damage)} damage${ENDINGS[falls]}.`
        : `${rangeText(damage)} damage to ${who.name}${ENDINGS[falls]}.`,
    ),
    ...(block > 0 ? [`You gain ${block} block.`] : []),
    ...(healing.most > 0 ? [`You heal ${rangeText(healing)}.`] : []),
    ...eventsOfType(events, 'statusApplied').map(
      ({ who, status, amount }) => `${statusName(status)} ${amount} on ${who.name}.`,
    ),
    ...eventsOfType(events, 'manaGained').map(
      ({ amount, pool }) => `You gain ${amount} ${POOL_NAMES[pool]} mana.`,
    ),
    ...(onBoard.length > 0 ? [effectsText(onBoard)] : []),
    ...eventsOfType(events, 'armourBroken').map(({ who }) => `Shatters ${who.name}'s armour.`),
    ...eventsOfType(events, 'chantBroken').map(({ who }) => `Breaks ${who.name}'s chant.`),
    ...Object.entries(combos)
      .filter(([, named]) => named.length > 0)
      .map(([verb, named]) => `${verb} ${listed(named.map(({ name }) => name))}.`),
    ...misses.map(({ name, rule }) => `Misses ${name}, which needs it ${TARGET_RULE_TEXT[rule]}.`),
  ];
}
