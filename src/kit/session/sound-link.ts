/** Stands in for the synthesiser until it has been fetched, which the first board does not wait for. */
import type { Mood } from '../../platform/audio/music';
import type { Sound, Volumes } from '../../platform/audio/sound';
import { reportMissingExtra } from '../downloads/missing.svelte';

let sound: Sound | undefined;
let loading: Promise<void> | undefined;

// What the synthesiser takes over when it arrives.
let volumes: Volumes | undefined;
let mood: Mood | null = null;
let woken = false;
let earlyContext: AudioContext | undefined;

/** Without the synthesiser, play is silent. */
export function loadSound(): Promise<void> {
  loading ??= import('../../platform/audio/sound').then(
    ({ createSound }) => {
      sound = createSound(earlyContext);
      sound.setMood(mood);
      if (volumes) sound.setVolumes(volumes);
      if (woken) sound.wake();
    },
    (cause) => {
      reportMissingExtra(cause);
      loading = undefined;
      earlyContext?.suspend().catch(() => {});
    },
  );
  return loading;
}

/** The synthesiser, if it has arrived. */
export const loadedSound = (): Sound | undefined => sound;

/** Safari starts a context only during a gesture, which is over by the time that a download ends. */
function startEarlyContext(): void {
  if (!woken || !volumes || volumes.muted || volumes.musicVolume + volumes.effectsVolume === 0)
    return;
  try {
    (earlyContext ??= new AudioContext()).resume().catch(() => {});
  } catch {
    // The synthesiser tries again, and reports it.
  }
}

/** Call it during a gesture, and not after an `await`. */
export function wakeSound(): void {
  if (sound) return sound.wake();
  woken = true;
  startEarlyContext();
  void loadSound();
}

export function setSoundVolumes(next: Volumes): void {
  if (sound) return sound.setVolumes(next);
  volumes = next;
  // The gesture may be the one that turns the sound on.
  startEarlyContext();
}

export function setSoundMood(next: Mood): void {
  if (sound) sound.setMood(next);
  else mood = next;
}
