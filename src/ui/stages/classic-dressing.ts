/** What Classic's stage adds once its board is up, as one download. */
export { default as Flourish } from './Flourish.svelte';
export { default as LastMoves } from './LastMoves.svelte';
export { default as Scenery } from './Scenery.svelte';
