import type { Reviewer } from '../../kit/play/reviewer';
import CoachTeaser from './CoachTeaser.svelte';
import LazyCoach from './LazyCoach.svelte';

export const coach: Reviewer = { Teaser: CoachTeaser, Review: LazyCoach };
