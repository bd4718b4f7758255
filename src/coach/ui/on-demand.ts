/** All that a review needs, in one download that waits until a game ends. */
export { default as Coach } from './Coach.svelte';
export { default as Findings } from './Findings.svelte';
