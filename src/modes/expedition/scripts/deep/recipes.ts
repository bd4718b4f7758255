/** For each idea that a level can have: how to lay it on a motif, and how to tell that it is true there. */
import { columnOf, COLUMNS, neighboursOf, type Cell } from '../../../../engine/board';
import type { IDEAS } from '../../content/ideas';
import type { Layout } from '../../rules/drawing';
import type { ObstacleGoal } from '../../rules/level';
import { cellsWith } from '../../rules/reach';
import { atExits, buried, overhead, type Layer } from './lay';

export type Idea = keyof typeof IDEAS;
type Obstacle = ObstacleGoal['type'];

/** The cells that stand in some relation to a cell. */
type Relation = (cell: Cell, layout: Layout) => readonly Cell[];

const below: Relation = (cell) => COLUMNS[columnOf(cell)].filter((other) => other > cell);
const RELATIONS = {
  on: (cell) => [cell],
  beside: neighboursOf,
  above: below,
  exitsBy: (cell, layout) =>
    below(cell, layout)
      .filter((other) => !layout.terrain.holes.includes(other))
      .slice(-1),
} satisfies Record<string, Relation>;

export interface Recipe {
  /** Reads as a sentence, such as "rock on frost". */
  readonly claim: readonly [Obstacle, keyof typeof RELATIONS, Obstacle];
  /** The signs for the motif's two parts. One pair is chosen. */
  readonly parts: readonly `${string} ${string}`[];
  /** What is laid after that. In a sign, `?` is the colour that the level is about. */
  readonly layers?: readonly Layer[];
  /** The theme that its buried specials serve. */
  readonly serves?: 'specials' | 'collecting';
}

const [idols, rocks] = [overhead('I'), overhead('K')];

export const RECIPES: Readonly<Record<Idea, Recipe>> = {
  frostUnderRock: { claim: ['rock', 'on', 'frost'], parts: ['K2 1', 'K1 2', 'K2 2', 'K2 K1'] },
  rocksOverFrost: {
    claim: ['rock', 'above', 'frost'],
    parts: ['2 1', '2 2'],
    layers: [rocks],
  },
  frostUnderChains: { claim: ['chained', 'on', 'frost'], parts: ['1@ 1', '1@ 2'] },
  frostUnderMoss: { claim: ['moss', 'on', 'frost'], parts: ['M2 1', 'M1 2', 'M2 M1'] },
  mossBesideFrost: { claim: ['moss', 'beside', 'frost'], parts: ['M 1', 'M 2'] },
  rocksPastChains: {
    claim: ['rock', 'above', 'chained'],
    parts: ['K @', '@ @', '@ .'],
    layers: [rocks],
  },
  rocksBesideChains: { claim: ['chained', 'beside', 'rock'], parts: ['K @'] },
  rocksPastMoss: {
    claim: ['rock', 'above', 'moss'],
    parts: ['K M', 'M M', 'M .'],
    layers: [rocks],
  },
  mossRoundChains: { claim: ['chained', 'beside', 'moss'], parts: ['M @'] },
  mossBesideChains: { claim: ['moss', 'beside', 'chained'], parts: ['M @'] },
  idolsOverFrost: { claim: ['idol', 'above', 'frost'], parts: ['2 1', '2 2'], layers: [idols] },
  idolsOnRocks: { claim: ['idol', 'above', 'rock'], parts: ['K K'], layers: [idols] },
  idolsOnFrozenRocks: { claim: ['idol', 'above', 'frost'], parts: ['K2 K1'], layers: [idols] },
  idolsPastChains: { claim: ['idol', 'above', 'chained'], parts: ['@ .', '@ K'], layers: [idols] },
  idolsPastMoss: {
    claim: ['idol', 'above', 'moss'],
    parts: ['M .', 'M K', 'M M'],
    layers: [idols],
  },
  chainsAtExit: {
    claim: ['idol', 'exitsBy', 'chained'],
    parts: ['@ .', 'K .', 'K K'],
    layers: [idols, atExits('@')],
  },
  mossAtExit: {
    claim: ['idol', 'exitsBy', 'moss'],
    parts: ['M .', 'M K', 'K K'],
    layers: [idols, atExits('M')],
  },
  flamesInRock: {
    claim: ['rock', 'on', 'frost'],
    parts: ['K1 1', 'K1 2'],
    layers: [buried('?f', 'K1')],
    serves: 'specials',
  },
  flamesInMoss: {
    claim: ['moss', 'beside', 'frost'],
    parts: ['M 1', 'M 2'],
    layers: [buried('?f', 'M')],
    serves: 'specials',
  },
  flamesByChains: {
    claim: ['chained', 'beside', 'rock'],
    parts: ['K @'],
    layers: [buried('?f', 'K')],
    serves: 'specials',
  },
  hypercubesInRock: {
    claim: ['rock', 'on', 'frost'],
    parts: ['K1 1', 'K2 1'],
    layers: [buried('H', 'K1')],
    serves: 'specials',
  },
  hypercubesInMoss: {
    claim: ['chained', 'beside', 'moss'],
    parts: ['M @'],
    layers: [buried('H', 'M')],
    serves: 'specials',
  },
  multipliersInRock: {
    claim: ['rock', 'on', 'frost'],
    parts: ['K1 1', 'K1 2'],
    layers: [buried('?x', 'K1')],
    serves: 'collecting',
  },
  multipliersInMoss: {
    claim: ['moss', 'on', 'frost'],
    parts: ['M1 1', 'M1 2'],
    layers: [buried('?x', 'M1')],
    serves: 'collecting',
  },
};

/** Any fewer of an obstacle are a decoration. */
const FEWEST_PIECES = 4;
const SHARE_THAT_MEET = 0.75;

/** Whether a board has enough of both obstacles, and most of the first stand to the second as claimed. */
export function isTrueOf(idea: Idea, layout: Layout): boolean {
  const [first, relation, second] = RECIPES[idea].claim;
  const [these, those] = [cellsWith(first, layout), cellsWith(second, layout)];
  const meeting = these.filter((cell) =>
    RELATIONS[relation](cell, layout).some((other) => those.includes(other)),
  );
  return (
    Math.min(these.length, those.length) >= FEWEST_PIECES &&
    meeting.length >= SHARE_THAT_MEET * these.length
  );
}
