/** One step can ask for a dozen sounds. Layers spread them out in time, and leave some out. */
import { delayed, type Note, type SoundEffect } from './note';

interface Layer {
  /** Seconds from the start of the step to its first sound, and from each to the next. */
  readonly lag: number;
  readonly gap: number;
  readonly most: number;
}

const LAYERS = {
  board: { lag: 0, gap: 0, most: Infinity },
  /** What a clear does to obstacles, just after the match that did it. */
  obstacle: { lag: 0.04, gap: 0.07, most: 3 },
  /** What someone does. */
  action: { lag: 0, gap: 0, most: 3 },
  combo: { lag: 0, gap: 0, most: 1 },
  hit: { lag: 0.2, gap: 0.04, most: 2 },
  /** The later blows of an attack that hits several times. */
  volley: { lag: 0.3, gap: 0.1, most: 3 },
  /** What a big hit has under it. */
  weight: { lag: 0.2, gap: 0, most: 1 },
  /** Something breaks, falls, is stolen or happens to the board. */
  upset: { lag: 0.06, gap: 0.1, most: 2 },
  gain: { lag: 0.16, gap: 0.14, most: 2 },
  motif: { lag: 0.22, gap: 0.28, most: 2 },
  /** After the footsteps that lead there, and then whoever is in it. */
  room: { lag: 0.35, gap: 0, most: 1 },
  greeting: { lag: 1, gap: 0.3, most: 3 },
} satisfies Record<string, Layer>;

/** One that is marked `first` goes ahead of the rest of its layer. */
export type Layered = readonly [layer: keyof typeof LAYERS, effect: SoundEffect, turn?: 'first'];

/** An effect that several cues ask for is played once, not louder. */
export function layOut(cues: readonly Layered[]): Note[] {
  const played = new Set<SoundEffect>();
  const counts = new Map<Layer, number>();
  const inTurn = cues.toSorted((a, b) => Number(!a[2]) - Number(!b[2]));
  return inTurn.flatMap(([name, effect]) => {
    const layer = LAYERS[name];
    const count = counts.get(layer) ?? 0;
    if (played.has(effect) || count >= layer.most) return [];
    played.add(effect);
    counts.set(layer, count + 1);
    return delayed(effect, layer.lag + count * layer.gap);
  });
}
