/** Words for what a cast would do. Every number is read from its preview. */
import type { Board, Cell } from '../../../engine/board';
import { eventsOfType } from '../../../engine/events';
import { printCell } from '../../../engine/notation';
import { sumOf } from '../../../engine/sum';
import { COLOUR_IDS } from '../../../engine/tile';
import { counted, joined, listed, sentence } from '../../../engine/words';
import { t } from '../../../platform/language/t';
import type { Ability, AimShape, Named } from '../rules/definitions';
import type { Effect } from '../rules/language';
import { fatalityOf, type CastPreview, type Harm, type PreviewedHit } from '../rules/preview';
import type { Range } from '../rules/preview';
import { HERO } from '../rules/state';
import { effectLabel, effectText, stacksText } from './effects';
import { blockedText } from './intents';
import { eitherName, POOL_NAMES, shortWhoName, statusName, whoName } from './names';

const rangeText = ({ least, most }: Range): string =>
  least === most ? `${least}` : `${least} to ${most}`;

const harmText = ({ damage, blocked }: Harm): string =>
  `${rangeText(damage)} damage${blocked.most > 0 ? blockedText(rangeText(blocked)) : ''}`;

export const boardEffectsOf = ({ effects }: Ability): Effect[] =>
  effects.filter(({ type }) => ['convert', 'blast', 'plant'].includes(type));

/** Its damage is only the least: it clears gems, or will once it is aimed. */
export const mayGrow = ({ ability, refills, needsAim }: CastPreview): boolean =>
  refills || (needsAim && boardEffectsOf(ability).some(({ type }) => type !== 'plant'));

/** `row 4`, or `every red gem`. */
export function aimName(board: Board, shape: AimShape, cell: Cell): string {
  const [name, colour] = [printCell(cell), board[cell]?.colour ?? null];
  return {
    cell: name,
    square: `the square around ${name}`,
    row: `row ${name[1]}`,
    column: `column ${name[0]}`,
    colour: colour === null ? name : `every ${COLOUR_IDS[colour]} gem`,
  }[shape];
}

const ENDINGS = { yes: ', which is lethal', maybe: ', which may be lethal', no: '' } as const;

const WARNINGS = { yes: 'This cast kills you.', maybe: 'This cast may kill you.', no: null };

/** It stands apart from the preview's lines, so that it is never left out or lost among them. */
export const deathWarning = (preview: CastPreview): string | null => WARNINGS[fatalityOf(preview)];

function hitLine(hit: PreviewedHit): string {
  const { who, falls } = hit;
  return who.id === HERO
    ? `You take ${harmText(hit)}${ENDINGS[falls]}.`
    : `${harmText(hit)} to ${whoName(who)}${ENDINGS[falls]}.`;
}

function gainLines({ block, healing, mana, surges, overcharge }: CastPreview): string[] {
  const gains = [
    ...(block > 0 ? [`${block} block`] : []),
    ...(healing.most > 0 ? [`${rangeText(healing)} health`] : []),
    ...mana.map(({ amount, pool }) => `${amount} ${POOL_NAMES[pool]}`),
    ...(surges > 0 ? [counted(surges, 'Surge')] : []),
    ...(overcharge > 0 ? [`${overcharge} Overcharge`] : []),
  ];
  return gains.length > 0 ? [`You gain ${listed(gains)}.`] : [];
}

function comboLines({ finishes, advances, opens, misses }: CastPreview): string[] {
  // A cast and its feat can take one combo two steps, and only the further is news.
  const without = (combos: readonly Named[], further: readonly Named[]): Named[] =>
    combos.filter(({ id }) => !further.some((other) => other.id === id));
  const byVerb = {
    Finishes: finishes,
    Advances: without(advances, finishes),
    Opens: without(opens, [...finishes, ...advances]),
  };
  return [
    ...Object.entries(byVerb)
      .filter(([, named]) => named.length > 0)
      .map(([verb, named]) => `${verb} ${listed(named.map(({ name }) => t(name)))}.`),
    ...misses.map(
      ({ name, targets }) => `Misses ${t(name)}, which needs it on ${eitherName(targets)}.`,
    ),
  ];
}

/** Gems that a cast clears can feed an enemy. */
function enemyHealingLines({ events }: CastPreview): string[] {
  const healed = eventsOfType(events, 'healed').filter(({ who }) => who.id !== HERO);
  const names = new Set(healed.map(({ who }) => whoName(who)));
  return [...names].map((name) => {
    const own = healed.filter(({ who }) => whoName(who) === name);
    return `${name} regains ${sumOf(own, ({ amount }) => amount)} health.`;
  });
}

/** `Burn 2 and Chill 1 on every enemy`, and `Poison 2 on you`. No status goes without its bearer. */
function statusPhrases({ statuses, alive }: CastPreview, nameOf = whoName): string[] {
  const byBearers = new Map<string, string[]>();
  for (const { status, amount, on } of statuses) {
    const enemies = on.filter(({ id }) => id !== HERO);
    const names = alive > 1 && enemies.length === alive ? ['every enemy'] : enemies.map(nameOf);
    const bearers = listed(enemies.length < on.length ? ['you', ...names] : names);
    byBearers.set(bearers, [...(byBearers.get(bearers) ?? []), stacksText(status, amount)]);
  }
  return [...byBearers].map(([bearers, stacks]) => `${listed(stacks)} on ${bearers}`);
}

const BOARD_VERBS = {
  convert: 'Recolours',
  blast: 'Blasts',
  plant: 'Makes a special of',
  dull: 'Dulls',
};

function boardLines({ ability, needsAim, cells, events }: CastPreview): string[] {
  const { aim } = ability;
  if (needsAim) return boardEffectsOf(ability).map((each) => sentence(effectText(each, { aim })));
  return eventsOfType(events, 'boardChanged')
    .filter((event) => event.cells.every((cell) => cells.includes(cell)))
    .map((event) => `${BOARD_VERBS[event.change]} ${counted(event.cells.length, 'gem')}.`);
}

const chargeLines = ({ overchargePercent }: CastPreview): string[] =>
  overchargePercent > 0 ? [`Overcharge adds ${overchargePercent}%.`] : [];

/** All that a cast would do, a sentence at a time. */
export function previewLines(preview: CastPreview): string[] {
  const { hits, breaks, events, refills, spendsSurge, refusal } = preview;
  const defused = eventsOfType(events, 'fuseDefused').length;
  return [
    ...hits.map(hitLine),
    ...enemyHealingLines(preview),
    ...gainLines(preview),
    ...statusPhrases(preview).map(sentence),
    ...chargeLines(preview),
    ...boardLines(preview),
    ...(defused > 0 ? [`Puts out ${counted(defused, 'fuse')}.`] : []),
    ...(refills ? ['New gems may add more.'] : []),
    ...eventsOfType(events, 'statusBroken').map(
      ({ who, status }) => `${whoName(who)} loses ${statusName(status)}.`,
    ),
    ...breaks.map(
      ({ who, isSure }) => `${isSure ? 'Breaks' : 'May break'} ${whoName(who)}'s chant.`,
    ),
    ...comboLines(preview),
    ...(spendsSurge && !refusal ? ['Spends a Surge.'] : []),
  ];
}

function totalText(preview: CastPreview): string | null {
  if (preview.hits.every(({ who }) => who.id === HERO)) return null;
  return (mayGrow(preview) ? 'at least ' : '') + harmText(preview);
}

/**
 * As much as a panel of so many letters holds. Who takes what damage, the cells and a spent Surge go
 * first, since each has its own mark on screen, then the gains and the combos that it opens, and
 * last the damage, which the card shows too.
 */
export function fittedLines(preview: CastPreview, mostLetters: number): string[] {
  const total = totalText(preview);
  const gains = preview.refusal ? [] : gainLines(preview);
  const combos = comboLines({ ...preview, opens: [] });
  const ownHarm = preview.hits.filter(({ who }) => who.id === HERO).map(hitLine);
  const statuses = statusPhrases(preview, shortWhoName).map(sentence);
  const shortest = deathWarning(preview) ? ownHarm : [...statuses, ...ownHarm, ...combos];
  const damage = total ? [sentence(total)] : [];
  const action = [...damage, ...statuses, ...ownHarm, ...enemyHealingLines(preview)];
  const ways = [
    previewLines(preview),
    [...action, ...gains, ...chargeLines(preview), ...comboLines(preview)],
    [...action, ...gains, ...comboLines(preview)],
    [...action, ...comboLines(preview)],
    [...action, ...combos],
  ];
  return ways.find((lines) => lines.join(' ').length <= mostLetters) ?? shortest;
}

/** A card's figures in words: `4 damage (2 more blocked), Chill 1 on Rime Wisp`. */
export function castLabel(preview: CastPreview): string {
  const { ability, block } = preview;
  const parts = [
    totalText(preview),
    block > 0 && `${block} block`,
    ...statusPhrases(preview),
    ...boardEffectsOf(ability).map((effect) => effectLabel(effect, ability.aim)),
  ];
  return joined(parts, ', ');
}
