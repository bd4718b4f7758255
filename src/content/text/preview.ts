/** Words for what a cast would do. Every number is read from its preview. */
import type { Ability, Effect } from '../../rules/combat/definitions';
import type { Who } from '../../rules/combat/events';
import type { CastPreview, Harm, PreviewedHit, Range } from '../../rules/combat/preview';
import { HERO } from '../../rules/combat/state';
import { eventsOfType } from '../../rules/events';
import { counted, listed, sentence } from '../../rules/words';
import { effectLabel, effectsText, POOL_NAMES, stacksText } from './effects';
import { blockedText, eitherName } from './entries';

const rangeText = ({ least, most }: Range): string =>
  least === most ? `${least}` : `${least} to ${most}`;

const harmText = ({ damage, blocked }: Harm): string =>
  `${rangeText(damage)} damage${blocked.most > 0 ? blockedText(rangeText(blocked)) : ''}`;

export const boardEffectsOf = ({ effects }: Ability): Effect[] =>
  effects.filter(({ type }) => ['convert', 'blast', 'plant'].includes(type));

const ENDINGS = { yes: ', which is lethal', maybe: ', which may be lethal', no: '' } as const;

function hitLine(hit: PreviewedHit): string {
  const { who, falls } = hit;
  return who.id === HERO
    ? `You take ${harmText(hit)}${ENDINGS[falls]}.`
    : `${harmText(hit)} to ${who.name}${ENDINGS[falls]}.`;
}

function gainLines({ block, healing, mana }: CastPreview): string[] {
  const gains = [
    ...(block > 0 ? [`${block} block`] : []),
    ...(healing.most > 0 ? [`${rangeText(healing)} health`] : []),
    ...mana.map(({ amount, pool }) => `${amount} ${POOL_NAMES[pool]}`),
  ];
  return gains.length > 0 ? [`You gain ${listed(gains)}.`] : [];
}

function comboLines({ finishes, advances, opens, misses }: CastPreview): string[] {
  return [
    ...Object.entries({ Finishes: finishes, Advances: advances, Opens: opens })
      .filter(([, named]) => named.length > 0)
      .map(([verb, named]) => `${verb} ${listed(named.map(({ name }) => name))}.`),
    ...misses.map(
      ({ name, targets }) => `Misses ${name}, which needs it on ${eitherName(targets)}.`,
    ),
  ];
}

const nameOf = ({ id, name }: Who): string => (id === HERO ? 'you' : name);

/** All that a cast would do, a sentence at a time. */
export function previewLines(preview: CastPreview): string[] {
  const { ability, hits, statuses, breaks, events, refills } = preview;
  const onBoard = boardEffectsOf(ability);
  const defused = eventsOfType(events, 'fuseDefused').length;
  return [
    ...hits.map(hitLine),
    ...gainLines(preview),
    ...statuses.map(
      ({ status, amount, on }) => `${stacksText(status, amount)} on ${listed(on.map(nameOf))}.`,
    ),
    ...(onBoard.length > 0 ? [effectsText(onBoard)] : []),
    ...(defused > 0 ? [`Puts out ${counted(defused, 'fuse')}.`] : []),
    ...(refills ? ['New gems may add more.'] : []),
    ...eventsOfType(events, 'armourBroken').map(({ who }) => `Shatters ${who.name}'s armour.`),
    ...breaks.map(({ who, isSure }) => `${isSure ? 'Breaks' : 'May break'} ${who.name}'s chant.`),
    ...comboLines(preview),
  ];
}

function totalText(preview: CastPreview): string | null {
  if (preview.hits.every(({ who }) => who.id === HERO)) return null;
  return (preview.refills ? 'at least ' : '') + harmText(preview);
}

/** For a small panel. It leaves who takes what, and the cells, to the marks on them. */
export function briefLines(preview: CastPreview): string[] {
  const total = totalText(preview);
  const statuses = preview.statuses.map(({ status, amount }) => stacksText(status, amount));
  const deeds = [...(total ? [total] : []), ...statuses];
  return [
    ...(deeds.length > 0 ? [sentence(deeds.join(', '))] : []),
    ...preview.hits.filter(({ who }) => who.id === HERO).map(hitLine),
    ...(preview.refusal ? [] : gainLines(preview)),
    ...comboLines(preview),
  ];
}

/** A card's figures in words: `4 damage (2 more blocked), Chill 1`. */
export function castLabel(preview: CastPreview): string {
  const { ability, block, statuses } = preview;
  return [
    totalText(preview),
    block > 0 && `${block} block`,
    ...statuses.map(({ status, amount }) => stacksText(status, amount)),
    ...boardEffectsOf(ability).map(effectLabel),
  ]
    .filter(Boolean)
    .join(', ');
}
