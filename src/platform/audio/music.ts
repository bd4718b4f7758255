import { driving } from '../../modes/battle/audio/song';
import { glacier } from '../../modes/expedition/audio/songs/glacier';
import { grotto } from '../../modes/expedition/audio/songs/grotto';
import { hollow } from '../../modes/expedition/audio/songs/hollow';
import { mine } from '../../modes/expedition/audio/songs/mine';
import { temple } from '../../modes/expedition/audio/songs/temple';
import { arrange, type Arrangement, type Song } from './song';
import { bright } from './songs/bright';
import { calm } from './songs/calm';
import type { Synth } from './synth';

/** Caves are numbered from 0. */
export type Mood = 'bright' | 'calm' | 'driving' | `cave ${number}`;

export const SONGS: Readonly<Record<Mood, Song>> = {
  bright,
  calm,
  driving,
  'cave 0': grotto,
  'cave 1': glacier,
  'cave 2': mine,
  'cave 3': temple,
  'cave 4': hollow,
};

/** Notes are handed to the audio clock this far ahead, so a busy page cannot make them late. */
const LOOK_AHEAD = 0.9;
const TOP_UP_MILLISECONDS = 300;
/** One song has faded by the time that the next begins. */
const CHANGEOVER = 0.25;

export interface Music {
  /** Asking for the mood that is playing changes nothing, so there is only ever one copy. */
  play(mood: Mood | null): void;
}

/** How many seconds into each song it was left. It outlasts a device. */
export type Places = Partial<Record<Mood, number>>;

interface Performance {
  readonly mood: Mood;
  /** Fades out, and returns how many seconds into the song it had got. */
  stop(): number;
}

function perform(
  { notes, seconds }: Arrangement,
  from: number,
  synth: Synth,
  output: AudioNode,
): Performance['stop'] {
  const { context } = output;
  const fader = context.createGain();
  fader.connect(output);
  const began = context.currentTime + CHANGEOVER;
  let origin = began - from;
  let next = notes.findLastIndex(({ at }) => at < from) + 1;

  function topUp(): void {
    for (; ; next++) {
      if (next === notes.length) [next, origin] = [0, origin + seconds];
      const wait = origin + notes[next].at - context.currentTime;
      if (wait > LOOK_AHEAD) return;
      // Notes missed during a stall are dropped, or they would all sound at once.
      if (wait >= 0) synth(notes[next], fader, origin);
    }
  }

  topUp();
  const timer = setInterval(topUp, TOP_UP_MILLISECONDS);
  return () => {
    clearInterval(timer);
    fader.gain.setTargetAtTime(0, context.currentTime, CHANGEOVER / 6);
    return (from + Math.max(0, context.currentTime - began)) % seconds;
  };
}

/** Each song carries on from its place, so a player hears more than its opening. */
export function createMusic(synth: Synth, output: AudioNode, places: Places): Music {
  const arrangements: Partial<Record<Mood, Arrangement>> = {};
  let playing: Performance | null = null;
  return {
    play(mood) {
      if (mood === (playing?.mood ?? null)) return;
      if (playing) places[playing.mood] = playing.stop();
      playing = null;
      if (mood === null) return;
      const arrangement = (arrangements[mood] ??= arrange(SONGS[mood]));
      playing = { mood, stop: perform(arrangement, places[mood] ?? 0, synth, output) };
    },
  };
}
