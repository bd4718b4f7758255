import { driving } from '../../../src/modes/battle/audio/song';
import { CAVE_SONGS } from '../../../src/modes/expedition/audio/songs';
import { SONGS as SHARED } from '../../../src/platform/audio/music';
import type { Song } from '../../../src/platform/audio/song';

/** Every song in the game, whoever brings it. */
export const SONGS: Record<string, Song> = {
  ...SHARED,
  driving,
  ...Object.fromEntries(CAVE_SONGS.map((song, cave) => [`cave ${cave}`, song])),
};
