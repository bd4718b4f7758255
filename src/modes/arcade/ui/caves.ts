/** Which of the caves each mode is played in, counted from 0. */
import { CAVE, CAVES } from '../../../kit/caves/caves';

export const STAGE_CAVES = { zen: CAVE.grotto, practice: CAVE.glacier, timed: CAVE.mine };

/** Classic begins in the one cave that no other mode has, and then goes round them all. */
export const caveAtLevel = (level: number): number => (CAVE.hollow + level - 1) % CAVES.length;
