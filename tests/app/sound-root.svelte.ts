import { flushSync } from 'svelte';
import { controlSound } from '../../src/app/sound-control.svelte';

/** Runs the sound's effects with no component around them. Returns a stop. */
export function listenForSound(app) {
  const stop = $effect.root(() => controlSound(app));
  flushSync();
  return stop;
}
