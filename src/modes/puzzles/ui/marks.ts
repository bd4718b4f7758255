/** What a puzzle has earned: an empty setting, a green stone, or a crown for needing no hint. */
import { msg } from '../../../engine/message';
import { cutRidge, cutStone } from '../../../kit/art/cut-stone';
import { outlineOf, polygon } from '../../../kit/art/geometry';
import { GEM_TINTS, GOLD, PEARL, tint } from '../../../kit/art/tint';
import type { FollowResults } from '../../../kit/mode-screens';
import { t } from '../../../platform/language/t';
import { SOLVED, SOLVED_UNAIDED } from '../progress';

const SETTING = polygon(8, 44, [0, 0], 22.5);

/** Both by the mark's number. */
export const MARK_NAMES = [msg('Not solved'), msg('Solved'), msg('Solved with no hint')];
export const MARK_STONES = [
  [cutStone(polygon(8, 38, [0, 0], 22.5), tint(0.36, 0.09, 288), { table: 0.7, relief: -0.08 })],
  [
    cutStone(SETTING, tint(0.56, 0.14, 162), { table: 0.72 }),
    cutRidge(outlineOf('-20,1 -6,15 21,-15'), 12, PEARL),
  ],
  [
    cutStone(outlineOf('-36,28 -48,-26 -22,-4 0,-44 22,-4 48,-26 36,28'), GOLD, { glint: true }),
    cutRidge(outlineOf('-38,34 38,34'), 14, GOLD),
    cutStone(polygon(4, 15, [0, 7]), GEM_TINTS[0], { table: 0 }),
  ],
];

export const followResults: FollowResults =
  () =>
  ({ dailyPuzzles }, day) => {
    const mark = dailyPuzzles[day] === SOLVED_UNAIDED ? SOLVED_UNAIDED : SOLVED;
    return { mark: MARK_STONES[mark], words: t(MARK_NAMES[mark]) };
  };
