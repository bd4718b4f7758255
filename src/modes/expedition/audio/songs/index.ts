import type { Game } from '../../../../engine/game';
import type { Song } from '../../../../platform/audio/song';
import { levelIn } from '../../rules/level-in';
import { glacier } from './glacier';
import { grotto } from './grotto';
import { hollow } from './hollow';
import { mine } from './mine';
import { temple } from './temple';

export const CAVE_SONGS: readonly Song[] = [grotto, glacier, mine, temple, hollow];

export const songOf = (game: Game): Song => CAVE_SONGS[levelIn(game).cave];
