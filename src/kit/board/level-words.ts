import { msg } from '../../engine/message';

// Some languages have one word for a rank, and another for a level of the Expedition.
export const LEVEL = msg('Level', 'a rank that the score raises');
export const LEVEL_REACHED = msg('Level {level, number}', 'a rank that the score raises');
export const LEVEL_SPOKEN = msg('Level {level, number}.', 'a rank that the score raises');
