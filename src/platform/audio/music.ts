import { arrange, type Arrangement, type Song } from './song';
import { bright } from './songs/bright';
import { calm } from './songs/calm';
import type { Synth } from './synth';

export const SONGS = { bright, calm };

/** One of those two by name, or a song that a mode has brought. */
export type Mood = keyof typeof SONGS | Song;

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
export type Places = Map<Mood, number>;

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
  const arrangements = new Map<Mood, Arrangement>();
  let playing: Performance | null = null;
  return {
    play(mood) {
      if (mood === (playing?.mood ?? null)) return;
      if (playing) places.set(playing.mood, playing.stop());
      playing = null;
      if (mood === null) return;
      const arrangement =
        arrangements.get(mood) ?? arrange(typeof mood === 'string' ? SONGS[mood] : mood);
      arrangements.set(mood, arrangement);
      playing = { mood, stop: perform(arrangement, places.get(mood) ?? 0, synth, output) };
    },
  };
}
