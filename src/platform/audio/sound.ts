import type { GameEvent } from '../../engine/events';
import type { Settings } from '../profile/settings';
import { BOARD_EFFECTS } from './board-effects';
import { notesFor, type ModeCues } from './cues';
import type { Mood, Places } from './music';
import type { Note, SoundEffect } from './note';
import { createSpeaker, type Programme, type Speaker } from './speaker';

type Cue = 'refused' | 'achievement' | 'tick' | 'lastTick' | 'heartbeat' | 'undo';
export type Volumes = Pick<Settings, 'muted' | 'musicVolume' | 'effectsVolume'>;

/** No method throws: a game without sound is still a game. */
export interface Sound {
  /** Call on every gesture. It starts the sound, or brings it back after an interruption. */
  wake(): void;
  play(events: readonly GameEvent[], own?: ModeCues): void;
  /** Sounds for what happens outside the rules. */
  cue(effect: Cue | SoundEffect): void;
  setMood(mood: Mood | null): void;
  /** Nothing sounds until this has been called, so a player who chose silence never loses it. */
  setVolumes(settings: Volumes): void;
}

/** Takes over `opened`, if a gesture has already started a context. */
export function createSound(opened?: AudioContext): Sound {
  let volumes: Volumes = { muted: true, musicVolume: 0, effectsVolume: 0 };
  let mood: Mood | null = null;
  let woken = false;
  let context: AudioContext | null = opened ?? null;
  let speaker: Speaker | null = null;
  let warned = false;
  const places: Places = new Map();

  function safely(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!warned) console.warn('GemMatch is playing without sound.', error);
      warned = true;
    }
  }

  function programme(): Programme {
    const { musicVolume, effectsVolume, muted } = volumes;
    if (muted || document.hidden) return { mood, musicVolume: 0, effectsVolume: 0 };
    return { mood, musicVolume, effectsVolume };
  }

  function isAudible(): boolean {
    const { musicVolume, effectsVolume } = programme();
    return musicVolume > 0 || effectsVolume > 0;
  }

  function update(): void {
    // A browser closes the context when its device has gone for good. Another may have come.
    if (context?.state === 'closed') discard();
    if (!speaker && woken && isAudible()) context ??= new AudioContext();
    if (context) speaker ??= createSpeaker(context, places, () => safely(rebuild));
    speaker?.follow(programme());
  }

  function discard(): void {
    speaker?.close();
    context = speaker = null;
  }

  function rebuild(): void {
    discard();
    update();
  }

  /** Only a gesture or a return to the page leads to a rebuild, so a dead device causes no loop. */
  function revive(): void {
    // On iOS, resuming an interrupted context fails or leaves it frozen.
    if (context?.state === 'interrupted') discard();
    if (!speaker || context?.state !== 'running') update();
    if (isAudible()) speaker?.checkClock();
  }

  function sound(notes: () => readonly Note[]): void {
    safely(() => {
      const due = speaker && programme().effectsVolume > 0 ? notes() : [];
      if (due.length > 0) speaker?.play(due);
    });
  }

  document.addEventListener('visibilitychange', () => {
    safely(update);
    if (!document.hidden) safely(revive);
  });
  return {
    wake() {
      woken = true;
      safely(() => {
        revive();
        if (isAudible()) speaker?.start();
      });
    },
    play: (events, own) => sound(() => notesFor(events, own)),
    cue: (effect) => sound(() => (typeof effect === 'string' ? BOARD_EFFECTS[effect] : effect)),
    setMood(next) {
      mood = next;
      safely(update);
    },
    setVolumes({ muted, musicVolume, effectsVolume }) {
      volumes = { muted, musicVolume, effectsVolume };
      safely(update);
    },
  };
}
