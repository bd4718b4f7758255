/** Plays a win's beats on the map, once. Nothing waits for them: every link works throughout. */
import { onMount } from 'svelte';
import { motion } from '../../../../kit/animation/motion.svelte';
import { SPEED_FACTORS } from '../../../../kit/animation/timing';
import { introduce } from '../../../../kit/parts/announcer.svelte';
import { loadedSound } from '../../../../kit/session/sound-link';
import { delayed, type SoundEffect } from '../../../../platform/audio/note';
import type { Store } from '../../../../platform/storage/store';
import { MAP_EFFECTS } from '../../audio/cues';
import { startCamera, type Viewport } from './camera';
import type { Stop } from './journey';
import { advanceOf, beatsOf, describeNews, newsOf, placeOf } from './moment';
import type { Beat, News, Place } from './moment';
import { IMPACT } from './motions';

interface Show {
  readonly news: News | null;
  /** The stops as the player last saw them. */
  readonly before: readonly Stop[];
  /** Where the map opens, and where the show leaves it, if there is news. */
  readonly opening: Place | null;
  readonly ending: Place | null;
  /** Reactive. The beat that is playing, if any. */
  readonly beat: Beat | undefined;
  /** Reactive. How many milliseconds its change takes, which is 0 for the map as it first appears. */
  readonly tempo: number;
}

const { star1, star2, star3, landmarkLit, footsteps } = MAP_EFFECTS;

function soundOf({ type, star }: Beat, length: number): SoundEffect {
  if (star) return delayed([star1, star2, star3][star - 1], (length * IMPACT) / 1000);
  if (type === 'light') return landmarkLit;
  return type === 'walk' ? footsteps : [];
}

/** Call it as the map starts. */
export function showNews(store: Store, stops: readonly Stop[], viewport: Viewport): Show {
  const { profile, settings } = store.getSnapshot();
  const news = newsOf(profile, stops);
  const pace = motion.reduced ? 0 : SPEED_FACTORS[settings.speed];
  const beats = news && pace > 0 ? beatsOf(profile, news) : [];
  let index = $state(0);

  onMount(() => {
    if (!news) return;
    const mapped = news.gains.map(({ number, stars }) => [`mapped:${number}`, stars]);
    store.addToProfile({ bests: Object.fromEntries(mapped) });
    if (beats.length === 0) loadedSound()?.cue(star3);
    return introduce(describeNews(news));
  });

  onMount(() => {
    if (beats.length === 0) return;
    const camera = startCamera(viewport);
    let timer: ReturnType<typeof setTimeout> | undefined;
    function play(): void {
      const beat = beats.at(index);
      if (!beat) return camera.stop();
      const length = beat.length * pace;
      const isElsewhere = index > 0 && (beat.type === 'look' || beat.type === 'walk');
      if (isElsewhere) camera.panTo(beat, length);
      loadedSound()?.cue(soundOf(beat, length));
      timer = setTimeout(() => {
        index++;
        play();
      }, length);
    }
    // A slow phone must not spend the first beat on drawing the map.
    let frame = requestAnimationFrame(() => (frame = requestAnimationFrame(play)));
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      camera.stop();
    };
  });

  const still = news && placeOf(advanceOf(news) ?? news.gains[0].number);
  return {
    news,
    before: news?.before.stops ?? stops,
    opening: beats.at(0) ?? still,
    ending: beats.at(-1) ?? still,
    get beat() {
      return beats.at(index);
    },
    get tempo() {
      return index === 0 ? 0 : (beats.at(index)?.length ?? 0) * pace;
    },
  };
}
