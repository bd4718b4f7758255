import type { Reviewer } from '../../kit/play/reviewer';
import Coach from './Coach.svelte';
import CoachTeaser from './CoachTeaser.svelte';

export const coach: Reviewer = { Teaser: CoachTeaser, Review: Coach };
