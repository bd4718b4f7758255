import { EXAMPLE_TILES } from '../../src/kit/help/recipes';

/** For the `seen` of a player who knows every special tile. */
export const TILE_LESSONS = Object.keys(EXAMPLE_TILES).map((kind) => `tile:${kind}`);
