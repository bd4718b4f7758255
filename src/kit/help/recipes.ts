import { USUAL_LAWS, type Laws } from '../../engine/laws';
import { fill, msg, type Message } from '../../engine/message';
import { FLAME_RUN } from '../../engine/specials';
import type { Face } from '../../engine/tile';
import type { ModeDefinition } from '../define-mode';

export type SpecialKind = keyof typeof EXAMPLE_TILES;

export interface Recipe {
  readonly face: Face & { readonly kind: SpecialKind };
  /** Null where nothing makes one. */
  readonly madeBy: Message | null;
  readonly effect: Message;
}

const REWARD_FOR = {
  combo: {
    exactly: msg('A combo of {length, number}'),
    atLeast: msg('A combo of {length, number} or more'),
  },
  chain: {
    exactly: msg('A chain of {length, number}'),
    atLeast: msg('A chain of {length, number} or more'),
  },
};

/** What makes each special gem and reward tile, and what it does, in a game with these laws. */
export function recipesUnder(
  { flameReach, starRun, firstReward, noRefill }: Laws = USUAL_LAWS,
  cascade: ModeDefinition['cascade'] = 'combo',
): Recipe[] {
  const { exactly, atLeast } = REWARD_FOR[cascade];
  const reward = (words: typeof exactly, further: number): Message | null =>
    noRefill ? null : fill(words, { length: firstReward + further });
  const hasFlames = starRun > FLAME_RUN;
  return [
    {
      face: { kind: 'flame', colour: 5 },
      madeBy: hasFlames ? msg('Four in a line') : null,
      effect: fill(msg('Match it to clear the {width, number}×{width, number} square around it.'), {
        width: 2 * flameReach + 1,
      }),
    },
    {
      face: { kind: 'star', colour: 0 },
      madeBy: hasFlames ? msg('Five or more in a line') : msg('Four or more in a line'),
      effect: msg('Match it to clear every gem of its colour.'),
    },
    {
      face: EXAMPLE_TILES.hypercube,
      madeBy: msg('An L, T or + shape'),
      effect: msg('Swap it with any gem to clear every gem of that colour.'),
    },
    {
      face: EXAMPLE_TILES.multiplier,
      madeBy: reward(exactly, 0),
      effect: msg('Match it, and everything cleared with it counts double.'),
    },
    {
      face: EXAMPLE_TILES.wildcard,
      madeBy: reward(exactly, 1),
      effect: msg('It counts as any colour in a match.'),
    },
    {
      face: EXAMPLE_TILES.rainbow,
      madeBy: reward(atLeast, 2),
      effect: msg('Swap it with any gem to clear that colour, a row and a column.'),
    },
  ];
}

/** The tile that stands for each special in a chart, a goal or a rule. */
export const EXAMPLE_TILES = {
  flame: { kind: 'flame', colour: 0 },
  hypercube: { kind: 'hypercube', colour: null },
  star: { kind: 'star', colour: 5 },
  multiplier: { kind: 'multiplier', colour: 3 },
  wildcard: { kind: 'wildcard', colour: null },
  rainbow: { kind: 'rainbow', colour: null },
} as const satisfies Record<string, Face>;
