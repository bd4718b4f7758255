/** Which of the Expedition's caves each mode is played in, counted from 0. */
import { CAVES } from '../../../kit/caves/caves';

const [GROTTO, GLACIER, MINE, TEMPLE, HOLLOW] = CAVES.keys();

export const STAGE_CAVES = { zen: GROTTO, practice: GLACIER, timed: MINE, daily: TEMPLE };

/** Classic begins in the one cave that no other mode has, and then goes round them all. */
export const caveAtLevel = (level: number): number => (HOLLOW + level - 1) % CAVES.length;
