import type { Settings } from '../../../progress/settings';
import { motion } from '../../motion.svelte';
import { timingFor } from '../../timing';

/** The length of one action in milliseconds, of which every animation here is a multiple. At 0 nothing moves. */
export const beatOf = ({ speed }: Settings): number => (motion.reduced ? 0 : timingFor(speed).act);
