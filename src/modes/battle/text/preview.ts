/** Words for what a cast would do. Every number is read from its preview. */
import { eventsOfType } from '../../../engine/events';
import { msg, type Message } from '../../../engine/message';
import { sumOf } from '../../../engine/sum';
import { formatList, joinSentences } from '../../../platform/language/format';
import { t } from '../../../platform/language/t';
import { affinitiesMet } from '../affinities';
import type { Ability, Named } from '../rules/definitions';
import type { Effect } from '../rules/language';
import {
  fatalityOf,
  isHeros,
  type CastPreview,
  type PreviewedHit,
  type Range,
} from '../rules/preview';
import { HERO } from '../rules/state';
import { effectText, stacksText } from './effects';
import { eitherName, poolName, shortWhoName, statusName, whoName } from './names';

/** A whole sentence. One with a tone stands out. */
export interface Line {
  readonly text: string;
  readonly tone?: 'boon' | 'miss';
}

type Sentence = string | false | null;

const linesOf = (sentences: readonly Sentence[], tone?: Line['tone']): Line[] =>
  sentences.flatMap((text) => (text ? { text, tone } : []));

const isExact = ({ least, most }: Range): boolean => least === most;

export const boardEffectsOf = ({ effects }: Ability): Effect[] =>
  effects.filter(({ type }) => ['convert', 'blast', 'plant'].includes(type));

/** Its damage is only the least: it clears gems, or will once it is aimed. */
export const mayGrow = ({ ability, refills, needsAim }: CastPreview): boolean =>
  refills || (needsAim && boardEffectsOf(ability).some(({ type }) => type !== 'plant'));

/** It stands apart from the preview's lines, so that it is never left out or lost among them. */
export function deathWarning(preview: CastPreview): string | null {
  const fatality = fatalityOf(preview);
  if (fatality === 'no') return null;
  return fatality === 'yes' ? t('This cast kills you.') : t('This cast may kill you.');
}

/** To follow a sentence on the damage that lands. */
export function blockedSentence(least: number, most = least): string | null {
  if (most === 0) return null;
  return least === most
    ? t(msg('Block stops {blocked, number} more.', 'what a cast would do'), { blocked: least })
    : t('Block stops {least, number} to {most, number} more.', { least, most });
}

function harmToHero({ damage, blocked, falls }: PreviewedHit): Line[] {
  const { least, most } = damage;
  return linesOf([
    isExact(damage)
      ? t(msg('You take {damage, number} damage.', 'what a cast would do'), { damage: least })
      : t('You take {least, number} to {most, number} damage.', { least, most }),
    falls === 'yes' && t('That kills you.'),
    falls === 'maybe' && t('That may kill you.'),
    blockedSentence(blocked.least, blocked.most),
  ]);
}

function harmToEnemy({ who, damage, blocked, falls }: PreviewedHit): Line[] {
  const { least, most } = damage;
  const enemy = whoName(who);
  return linesOf([
    isExact(damage)
      ? t('{damage, number} damage to {enemy}.', { damage: least, enemy })
      : t('{least, number} to {most, number} damage to {enemy}.', { least, most, enemy }),
    falls === 'yes' && t('That defeats it.'),
    falls === 'maybe' && t('That may defeat it.'),
    blockedSentence(blocked.least, blocked.most),
  ]);
}

function totalDamage(preview: CastPreview): string {
  const { least, most } = preview.damage;
  if (mayGrow(preview)) return t('At least {damage, number} damage.', { damage: least });
  return isExact(preview.damage)
    ? t('{damage, number} damage.', { damage: least })
    : t('{least, number} to {most, number} damage.', { least, most });
}

/** To all enemies together. */
function totalLines(preview: CastPreview): Line[] {
  const { hits, blocked } = preview;
  if (hits.every(isHeros)) return [];
  return linesOf([totalDamage(preview), blockedSentence(blocked.least, blocked.most)]);
}

const affinityLines = (preview: CastPreview): Line[] =>
  affinitiesMet(preview).map(({ name, change }) => ({
    text:
      change > 0
        ? t('{trait}: {percent, number}% more damage.', { trait: name, percent: change })
        : t('{trait}: {percent, number}% less damage.', { trait: name, percent: -change }),
    tone: change > 0 ? 'boon' : 'miss',
  }));

const blockGain = ({ block }: CastPreview): Sentence =>
  block > 0 && t('You gain {amount, number} block.', { amount: block });

function healthGain({ healing }: CastPreview): Sentence {
  const { least, most } = healing;
  if (most === 0) return null;
  return isExact(healing)
    ? t(msg('You regain {amount, number} health.', 'what a cast would do'), { amount: least })
    : t('You regain {least, number} to {most, number} health.', { least, most });
}

function gainLines(preview: CastPreview): Line[] {
  const { mana, surges, overcharge } = preview;
  return linesOf([
    blockGain(preview),
    healthGain(preview),
    ...mana.map(({ amount, pool }) =>
      t('You gain {amount, number} {pool} mana.', { amount, pool: poolName(pool) }),
    ),
    surges > 0 && t('You gain {count, plural, one {# Surge} other {# Surges}}.', { count: surges }),
    overcharge > 0 &&
      t(msg('You gain {amount, number} Overcharge.', 'what a cast would do'), {
        amount: overcharge,
      }),
  ]);
}

function comboLines({ finishes, advances, opens, misses }: CastPreview): Line[] {
  // A cast and its feat can take one combo two steps, and only the further is news.
  const without = (combos: readonly Named[], further: readonly Named[]): Named[] =>
    combos.filter(({ id }) => !further.some((other) => other.id === id));
  const naming = (message: Message<{ combos: string }>, named: readonly Named[]): Sentence =>
    named.length > 0 && t(message, { combos: formatList(named.map(({ name }) => t(name))) });
  const boons = [
    naming(msg('Finishes {combos}.'), finishes),
    naming(msg('Advances {combos}.'), without(advances, finishes)),
    naming(msg('Opens {combos}.'), without(opens, [...finishes, ...advances])),
  ];
  const missed = misses.map(({ name, targets }) =>
    t('For {combo}, cast it on {enemies} instead.', { combo: name, enemies: eitherName(targets) }),
  );
  return [...linesOf(boons, 'boon'), ...linesOf(missed, 'miss')];
}

/** Gems that a cast clears can feed an enemy. */
function enemyHealingLines({ events }: CastPreview): Line[] {
  const healed = eventsOfType(events, 'healed').filter(({ who }) => who.id !== HERO);
  const enemies = new Map(healed.map(({ who }) => [who.id, whoName(who)]));
  return [...enemies].map(([id, enemy]) => {
    const amount = sumOf(healed, (each) => (each.who.id === id ? each.amount : 0));
    return { text: t('{enemy} regains {amount, number} health.', { enemy, amount }) };
  });
}

/** "Burn 2 and Chill 1 on every enemy." No status goes without its bearer. */
function statusLines({ statuses, alive }: CastPreview, nameOf = whoName): Line[] {
  const onHero: string[] = [];
  const byEnemies = new Map<string, { names: string[]; stacks: string[] }>();
  for (const { status, amount, on } of statuses) {
    const enemies = on.filter(({ id }) => id !== HERO);
    if (enemies.length < on.length) onHero.push(stacksText(status, amount));
    if (enemies.length === 0) continue;
    const key = enemies.map(({ id }) => id).join();
    const stacks = [...(byEnemies.get(key)?.stacks ?? []), stacksText(status, amount)];
    byEnemies.set(key, { names: enemies.map(nameOf), stacks });
  }
  return linesOf([
    ...[...byEnemies.values()].map(({ names, stacks }) => {
      const statuses = formatList(stacks);
      return alive > 1 && names.length === alive
        ? t('{statuses} on every enemy.', { statuses })
        : t('{statuses} on {enemies}.', { statuses, enemies: formatList(names) });
    }),
    onHero.length > 0 && t('{statuses} on you.', { statuses: formatList(onHero) }),
  ]);
}

const BOARD_CHANGES = {
  convert: msg('Recolours {count, plural, one {# gem} other {# gems}}.'),
  blast: msg('Blasts {count, plural, one {# gem} other {# gems}}.'),
  plant: msg('Makes {count, plural, one {# special gem} other {# special gems}}.'),
  dull: msg('Turns {count, plural, one {# special gem} other {# special gems}} plain.'),
};

const boardEffectLines = ({ ability }: CastPreview): Line[] =>
  linesOf(boardEffectsOf(ability).map((each) => effectText(each, { aim: ability.aim })));

function boardLines(preview: CastPreview): Line[] {
  if (preview.needsAim) return boardEffectLines(preview);
  return eventsOfType(preview.events, 'boardChanged')
    .filter(({ cells }) => cells.every((cell) => preview.cells.includes(cell)))
    .map(({ change, cells }) => ({ text: t(BOARD_CHANGES[change], { count: cells.length }) }));
}

const chargeLines = ({ overchargePercent: percent }: CastPreview): Line[] =>
  linesOf([percent > 0 && t('Overcharge adds {percent, number}%.', { percent })], 'boon');

function sideEffectLines({ breaks, events, refills }: CastPreview): Line[] {
  const count = eventsOfType(events, 'fuseDefused').length;
  return linesOf([
    count > 0 && t('Puts out {count, plural, one {# fuse} other {# fuses}}.', { count }),
    refills && t('New gems may add more.'),
    ...eventsOfType(events, 'statusBroken').map(({ who, status }) =>
      t('{name} loses {status}.', { name: whoName(who), status: statusName(status) }),
    ),
    ...breaks.map(({ who, isSure }) =>
      isSure
        ? t('Breaks {enemy}’s chant.', { enemy: whoName(who) })
        : t('May break {enemy}’s chant.', { enemy: whoName(who) }),
    ),
  ]);
}

const allLines = (preview: CastPreview): Line[] => [
  ...preview.hits.flatMap((hit) => (isHeros(hit) ? harmToHero(hit) : harmToEnemy(hit))),
  ...affinityLines(preview),
  ...enemyHealingLines(preview),
  ...gainLines(preview),
  ...statusLines(preview),
  ...chargeLines(preview),
  ...boardLines(preview),
  ...sideEffectLines(preview),
  ...comboLines(preview),
  ...linesOf([preview.spendsSurge && !preview.refusal && t('Spends a Surge.')]),
];

export const textOf = (lines: readonly Line[]): string =>
  joinSentences(lines.map(({ text }) => text));

/** All that a cast would do. */
export const previewText = (preview: CastPreview): string => textOf(allLines(preview));

/**
 * The preview from its longest to its shortest, for a panel to take the first that fits. Who takes
 * what damage, a weakness, the cells and a spent Surge go first, since each has its own mark on screen, then the
 * gains and the combos that it opens, and last the damage, which the card shows too.
 */
export function previewVersions(preview: CastPreview): Line[][] {
  const gains = preview.refusal ? [] : gainLines(preview);
  const combos = comboLines({ ...preview, opens: [] });
  const ownHarm = preview.hits.filter(isHeros).flatMap(harmToHero);
  const statuses = statusLines(preview, shortWhoName);
  const action = [...totalLines(preview), ...statuses, ...ownHarm, ...enemyHealingLines(preview)];
  return [
    allLines(preview),
    [...action, ...gains, ...chargeLines(preview), ...comboLines(preview)],
    [...action, ...gains, ...comboLines(preview)],
    [...action, ...comboLines(preview)],
    [...action, ...combos],
    deathWarning(preview) ? ownHarm : [...statuses, ...ownHarm, ...combos],
  ];
}

/** A card's figures in words: "4 damage. Chill 1 on Rime Wisp." */
export const castSummary = (preview: CastPreview): string =>
  textOf([
    ...totalLines(preview),
    ...affinityLines(preview),
    ...linesOf([blockGain(preview)]),
    ...statusLines(preview),
    ...boardEffectLines(preview),
  ]);
