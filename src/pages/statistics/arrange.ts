/** The profile, arranged for the screen. */
import type { Day } from '../../engine/calendar';
import type { ModeId } from '../../engine/game';
import { COLOUR_NAMES, COLOURS, KIND_NAMES, type Face } from '../../engine/tile';
import { GEM_TINTS, GOLD, shade, type Tint } from '../../kit/art/tint';
import { CONTENT } from '../../modes/battle/content';
import { progressOf } from '../../modes/battle/progress';
import { currentStreak, longestStreak } from '../../modes/daily/streak';
import { bestScore, sumOf, type Profile } from '../../platform/profile/profile';

export type Figure = readonly [label: string, value: number];

export interface Bar {
  readonly label: string;
  readonly value: number;
  /** Any CSS background. */
  readonly fill: string;
  readonly face?: Face;
  /** What a full bar stands for, if not the greatest value among them. */
  readonly outOf?: number;
}

export const fillOf = (tint: Tint): string =>
  `linear-gradient(90deg, ${shade(tint, -0.08)}, ${shade(tint, 0.05)})`;

const EXTRAS: Partial<Record<ModeId, (profile: Profile, today: Day) => Figure[]>> = {
  classic: ({ bests }) => [['Most moves', bests['moves:classic'] ?? 0]],
  zen: ({ bests }) => [['Most moves', bests['moves:zen'] ?? 0]],
  timed: ({ totals }) => [['Seconds won', Math.floor((totals.millisecondsAdded ?? 0) / 1000)]],
  daily: ({ dailyScores }, today) => [
    ['Streak', currentStreak(dailyScores, today)],
    ['Longest streak', longestStreak(dailyScores)],
  ],
  battle: (profile) => [
    ['Runs won', sumOf(profile, 'wins')],
    ['Fights won', profile.totals.fightsWon ?? 0],
  ],
};

export function figuresOf(profile: Profile, mode: ModeId, today: Day): Figure[] {
  return [
    ['Best score', bestScore(profile, mode)],
    ['Games', profile.totals[`games:${mode}`] ?? 0],
    ...(EXTRAS[mode]?.(profile, today) ?? []),
  ];
}

export function gemBars({ totals }: Profile): Bar[] {
  return COLOURS.map((colour) => ({
    label: COLOUR_NAMES[colour].replace(/^./, (first) => first.toUpperCase()),
    value: totals[`gems:${COLOUR_NAMES[colour]}`] ?? 0,
    fill: fillOf(GEM_TINTS[colour]),
    face: { kind: 'plain', colour },
  }));
}

const SPECIALS: readonly Face[] = [
  { kind: 'flame', colour: 0 },
  { kind: 'hypercube', colour: null },
  { kind: 'star', colour: 5 },
  { kind: 'multiplier', colour: 3 },
  { kind: 'wildcard', colour: null },
  { kind: 'rainbow', colour: null },
];

export function specialBars({ totals }: Profile): Bar[] {
  return SPECIALS.map((face) => ({
    label: KIND_NAMES[face.kind],
    value: totals[`made:${face.kind}`] ?? 0,
    fill: fillOf(GOLD),
    face,
  }));
}

/** Longer chains share the last bar. */
export function chainBars({ totals }: Profile): Bar[] {
  const counts = GEM_TINTS.map(() => 0);
  for (const [name, count = 0] of Object.entries(totals)) {
    const length = Number(/^chain:(\d+)$/.exec(name)?.[1]);
    if (length > 0) counts[Math.min(length, counts.length) - 1] += count;
  }
  return counts.map((value, index) => ({
    label:
      index === 0 ? 'No combo' : `Combo ×${index + 1}${index === counts.length - 1 ? '+' : ''}`,
    value,
    fill: fillOf(GEM_TINTS[counts.length - 1 - index]),
  }));
}

export function winFigures({ totals }: Profile): Figure[] {
  return CONTENT.classes.map(({ id, name }) => [`${name} wins`, totals[`wins:${id}`] ?? 0]);
}

/** Only for the classes that have won. */
export function depthFigures(profile: Profile): Figure[] {
  return CONTENT.classes.flatMap(({ id, name }): Figure[] => {
    const { deepestWon } = progressOf(profile, id);
    return deepestWon === null ? [] : [[`${name}’s best depth`, deepestWon]];
  });
}

/** The combos that the player has finished, the favourite first. */
export function comboBars({ totals }: Profile): Bar[] {
  return CONTENT.combos
    .map(({ id, name }) => ({
      label: name,
      value: totals[`combo:${id}`] ?? 0,
      fill: fillOf(GEM_TINTS[6]),
    }))
    .filter(({ value }) => value > 0)
    .sort((a, b) => b.value - a.value);
}
