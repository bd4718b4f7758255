/** The schema of a game's `laws`: the rules of the board that a mode may vary. */
import * as v from 'valibot';
import { SIZE } from '../../engine/board';
import { FEWEST_COLOURS, type Laws } from '../../engine/laws';
import { COLOURS } from '../../engine/tile';

export const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const positive = v.pipe(whole, v.minValue(1));

export const lawsSchema: v.GenericSchema<unknown, Laws> = v.object({
  colours: v.pipe(
    v.array(v.picklist(COLOURS)),
    v.check(
      (colours) => new Set(colours).size === colours.length && colours.length >= FEWEST_COLOURS,
    ),
  ),
  flameReach: v.pipe(whole, v.maxValue(SIZE)),
  starRun: v.pipe(whole, v.minValue(3)),
  firstReward: positive,
  pairsFuse: v.boolean(),
  noRefill: v.optional(v.boolean()),
});
