import { getContext, setContext } from 'svelte';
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
