import { render } from 'svelte/server';
import TileDefs from '../../src/kit/art/TileDefs.svelte';

/** Without the comments that Svelte would need to bring it to life. */
export const TILE_MARKUP = render(TileDefs).body.replaceAll(/<!--.*?-->/g, '');
