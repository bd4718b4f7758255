/** What the heroes' poses are put together with. Every hero's neck is at 0,6 and hips at 0,28. */
import { bar, both, draw, flat, gem, put, round, type Drawing } from '../../../../../kit/art/draw';
import { INK, SKIN } from '../../../../../kit/art/palette';
import type { Tint } from '../../../../../kit/art/tint';
import { gaze } from '../motifs';

export type Pose = 'stand' | 'cast' | 'flinch' | 'victory' | 'defeat';
export type Poses = Readonly<Record<Pose, Drawing>>;

const LIDS = {
  flinch: '3.5,-4.5 4.8,-2.2 0.8,0 4.8,2.2 3.5,4.5 -4,0',
  victory: '-4.4,2.5 -2.8,-2 0,-3.4 2.8,-2 4.4,2.5 2,2.5 0,-0.6 -2,2.5',
  defeat: '-4,-1.6 0,0.4 4.2,0.2 4.2,2.4 0,2.8 -4,0.8',
};

/** Open, scowling, screwed up, smiling or shut. They are a little to the right, where a hero looks. */
export function eyes(pose: Pose, x: number, y: number): Drawing {
  const pair = (shape: string): Drawing => both(put(flat(INK, shape), x, y));
  if (pose === 'stand') return put(gaze(x, y), 2.5, 0);
  const scowl = (): Drawing => draw(gaze(x, y), pair('-4.5,-3.5 4.5,-7 4.5,-4 -4.5,-1'));
  return put(pose === 'cast' ? scowl() : pair(LIDS[pose]), 2.5, 0);
}

/** Moves a part by x, y, and turns it about a joint that is some way down the middle. */
const jointAt =
  (joint: number) =>
  (part: Drawing, x: number, y: number, degrees = 0): Drawing =>
    put(put(part, 0, -joint), x, y + joint, degrees);

export const nod = jointAt(6);
export const lean = jointAt(28);

export const hand = (x: number, y: number): Drawing => gem(SKIN, round(x, y, 5.5, 6));

const BOOT = '-6,-7 5,-7 11,0 -6,0';

export const lunging = (tint: Tint): Drawing =>
  draw(
    bar(tint, 11, '-2,28 -13,39 -26,43'),
    put(gem(tint, BOOT), -31, 45, 35),
    bar(tint, 11, '6,29 21,33 21,44'),
    put(gem(tint, BOOT), 22, 48),
  );

export const reeling = (tint: Tint): Drawing =>
  draw(
    bar(tint, 11, '-9,29 -12,38 -20,44'),
    put(gem(tint, BOOT), -20, 48),
    bar(tint, 11, '0,29 10,36 16,43'),
    put(gem(tint, BOOT), 19, 46, -35),
  );

export const kneeling = (tint: Tint): Drawing =>
  draw(
    bar(tint, 10, '-6,35 -8,43 -25,43'),
    put(gem(tint, BOOT), -30, 38, 90),
    bar(tint, 11, '0,38 17,34 17,44'),
    put(gem(tint, BOOT), 18, 48),
  );
