/** What Classic's stage adds once its board is up, as one download. */
export { default as CaveName } from './CaveName.svelte';
export { default as LastMoves } from './LastMoves.svelte';
export { default as Scenery } from '../../../kit/caves/Scenery.svelte';
