import { configureSound, loadedSound, loadSound } from '../session/sound-link';
import type { RunningApp } from './app.svelte';

const GESTURES = ['pointerdown', 'pointerup', 'keydown'];

/** Keeps the synthesiser in step with the settings and the game. Call it in a component. */
export function controlSound(app: RunningApp): void {
  $effect(() => {
    const { settings } = app;
    configureSound('volumes', (sound) => sound.setVolumes(settings));
  });

  // Away from a game the last tune plays on, so that its volume can be set by ear.
  $effect(() => {
    const mood = app.session?.entry.mood;
    if (mood) configureSound('mood', (sound) => sound.setMood(mood));
  });

  // Browsers start audio only from a gesture, and may stop it again at any interruption.
  $effect(() => {
    const wake = (): void => {
      if (loadedSound()) loadedSound()?.wake();
      else loadSound().then(() => loadedSound()?.wake());
    };
    for (const type of GESTURES) addEventListener(type, wake, true);
    return () => GESTURES.forEach((type) => removeEventListener(type, wake, true));
  });
}
