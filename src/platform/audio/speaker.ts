import { createMixer, ECHO_TAIL } from './mixer';
import { createMusic, type Mood, type Places } from './music';
import { endOf, type Note } from './note';
import { watchForStall } from './stall';
import { createSynth } from './synth';

/** A start in the past would skip the note's soft attack. */
const LEAD_TIME = 0.012;
/** An effect that has waited longer than this for the device no longer belongs to what it marks. */
const STALE_MILLISECONDS = 400;
/** At instant speed a whole cascade arrives at once, and more notes than this are only a roar. */
const MOST_NOTES = 120;

/** What should be heard now. Volumes run from 0 to 100. */
export interface Programme {
  readonly mood: Mood | null;
  readonly musicVolume: number;
  readonly effectsVolume: number;
}

export interface Speaker {
  follow(programme: Programme): void;
  play(notes: readonly Note[]): void;
  /** Starts the device. Browsers insist that the first start comes from a gesture. */
  start(): void;
  /** Calls `onStall` a moment later if the device runs in name only. */
  checkClock(): void;
  /** Gives up the device for good. */
  close(): void;
}

/** Keeps a device running for as long as there is something to hear, and no longer. */
export function createSpeaker(context: AudioContext, places: Places, onStall: () => void): Speaker {
  const synth = createSynth(context);
  const mixer = createMixer(context);
  const music = createMusic(synth, mixer.music, places);
  const stall = watchForStall(context, onStall);
  let mood: Mood | null = null;
  let sounding: Note[] = [];
  let restTimer: ReturnType<typeof setTimeout> | undefined;

  // A device may refuse for as long as a phone call lasts. The next gesture asks again.
  const resume = (): Promise<void> => context.resume().catch(() => {});
  const suspend = (): Promise<void> => context.suspend().catch(() => {});

  function settle(): void {
    const running = context.state === 'running';
    const remaining = Math.max(0, endOf(sounding) - context.currentTime);
    music.play(running ? mood : null);
    clearTimeout(restTimer);
    if (!running && (mood || remaining > 0)) void resume();
    if (running && !mood) restTimer = setTimeout(suspend, (remaining + ECHO_TAIL) * 1000);
  }

  function schedule(notes: readonly Note[]): void {
    const origin = context.currentTime + LEAD_TIME;
    sounding = sounding.filter(({ at, length }) => at + length > origin);
    if (sounding.length >= MOST_NOTES) return;
    for (const note of notes) {
      synth(note, mixer.effects, origin);
      sounding.push({ ...note, at: origin + note.at });
    }
    settle();
  }

  context.addEventListener('statechange', settle);
  return {
    follow(programme) {
      mixer.setVolumes(programme.musicVolume, programme.effectsVolume);
      mood = programme.musicVolume > 0 ? programme.mood : null;
      settle();
    },
    play(notes) {
      if (context.state === 'running') return schedule(notes);
      const asked = performance.now();
      void resume().then(() => {
        const fresh = performance.now() - asked < STALE_MILLISECONDS;
        if (fresh && context.state === 'running') schedule(notes);
      });
    },
    start() {
      if (context.state !== 'running') void resume();
    },
    checkClock: stall.check,
    close() {
      context.removeEventListener('statechange', settle);
      stall.stop();
      clearTimeout(restTimer);
      mood = null;
      music.play(null);
      context.close().catch(() => {});
    },
  };
}
