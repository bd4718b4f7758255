import { notesFor, type ModeCues } from '../../../src/platform/audio/cues';
import type { SoundEffect } from '../../../src/platform/audio/note';

const untimed = (notes: SoundEffect) => JSON.stringify(notes.map((note) => ({ ...note, at: 0 })));

/** Gives a function that counts how many times some events play an effect, at whatever moment. */
export const listenWith =
  (cues?: ModeCues) =>
  (effect: SoundEffect, ...events) =>
    untimed(notesFor(events, cues)).split(untimed(effect).slice(1, -1)).length - 1;
