import { getContext, setContext } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { entrance, glide } from '../../../../kit/animation/attachments.svelte';
import { EASE, EASE_OUT } from '../../../../kit/animation/easing';
import { motion } from '../../../../kit/animation/motion.svelte';
import { timingFor } from '../../../../kit/animation/timing';
import type { Settings } from '../../../../platform/profile/settings';

/** The length of one action in milliseconds, of which every animation here is a multiple. At 0 nothing moves. */
export const beatOf = ({ speed }: Settings): number => (motion.reduced ? 0 : timingFor(speed).act);

const BEAT = Symbol('beat');

export function shareBeat(beat: () => number): void {
  setContext(BEAT, beat);
}

/** The beat of the run on screen. Outside one, nothing moves. */
export const useBeat = (): (() => number) => getContext(BEAT) ?? (() => 0);

/** Plays for one beat as the element appears. */
export function useEntrance(keyframes: Keyframe[], curve = EASE_OUT): Attachment {
  const beat = useBeat();
  return entrance(() => ({ keyframes, duration: beat(), curve }));
}

/** Scales a bar to a share of its width, from 0 to 1, and takes one beat over each change. */
export function useFill(share: () => number): Attachment<HTMLElement> {
  const beat = useBeat();
  return glide(
    () => `scaleX(${share()})`,
    () => ({ duration: beat(), curve: EASE }),
  );
}
