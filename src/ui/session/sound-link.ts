import type { Sound } from '../../audio/sound';

let sound: Sound | undefined;
let loading: Promise<void> | undefined;
const waiting = new Map<string, (sound: Sound) => void>();

/** Fetches the synthesiser, which the first board does not wait for. Without it, play is silent. */
export function loadSound(): Promise<void> {
  loading ??= import('../../audio/sound').then(
    ({ createSound }) => {
      const ready = (sound = createSound());
      waiting.forEach((apply) => apply(ready));
    },
    () => (loading = undefined),
  );
  return loading;
}

/** The synthesiser, if it has arrived. */
export const loadedSound = (): Sound | undefined => sound;

/** For a setting, where the latest value must apply even if the synthesiser comes later. */
export function configureSound(setting: 'mood' | 'volumes', apply: (sound: Sound) => void): void {
  if (sound) apply(sound);
  else waiting.set(setting, apply);
}
