/** A short tune made from an id, so that new content has a sound of its own with no more written. */
import { openDice, pick, seedStream, shuffled } from '../../engine/random';
import { tone, type SoundEffect, type Timbre } from './note';
import { BLIP, BUZZ, CHIME, GROWL, HORN, SWELL } from './timbres';

interface Instrument {
  readonly timbre: Timbre;
  /** The lowest degree of the scale that it plays. */
  readonly lowest: number;
  readonly length: number;
}

/** The instrument tells the kind of thing, and the tune tells which. What helps is high. */
const INSTRUMENTS = {
  relic: { timbre: { ...CHIME, level: 0.15 }, lowest: 8, length: 0.18 },
  feat: { timbre: { ...HORN, level: 0.13 }, lowest: 6, length: 0.06 },
  event: { timbre: { ...SWELL, level: 0.18, attack: 0.04 }, lowest: 2, length: 0.6 },
  trait: { timbre: { ...BLIP, bend: 0.85 }, lowest: -4, length: 0.12 },
  depth: { timbre: BUZZ, lowest: -11, length: 0.16 },
  enemy: { timbre: GROWL, lowest: -9, length: 0.14 },
} satisfies Record<string, Instrument>;

export type MotifKind = keyof typeof INSTRUMENTS;

const DEGREES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
const GAPS = [0.04, 0.065, 0.09, 0.12];

function compose(kind: MotifKind, id: string): SoundEffect {
  const { timbre, lowest, length } = INSTRUMENTS[kind];
  const dice = openDice(seedStream(id, kind));
  const [second, third] = [pick(dice, GAPS), pick(dice, GAPS)];
  const tune = shuffled(dice, DEGREES);
  return [0, second, second + third].map((at, place) =>
    tone(timbre, lowest + tune[place], length, at),
  );
}

const composed = new Map<string, SoundEffect>();

/** Always the same list for the same id, so that one asked for twice in a step is played once. */
export function motifOf(kind: MotifKind, id: string): SoundEffect {
  const key = `${kind} ${id}`;
  let motif = composed.get(key);
  if (!motif) composed.set(key, (motif = compose(kind, id)));
  return motif;
}
