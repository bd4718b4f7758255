import type { Game } from '../../../../engine/game';
import type { Song } from '../../../../platform/audio/song';
import { caveOf, type LevelState } from '../../rules/level';
import { glacier } from './glacier';
import { grotto } from './grotto';
import { hollow } from './hollow';
import { mine } from './mine';
import { temple } from './temple';

export const CAVE_SONGS: readonly Song[] = [grotto, glacier, mine, temple, hollow];

export const songOf = ({ state }: Game): Song => CAVE_SONGS[caveOf((state as LevelState).level)];
