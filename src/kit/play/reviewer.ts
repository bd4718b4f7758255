import type { Component } from 'svelte';
import type { GameHistory } from '../../engine/journal';
import type { GameRecord } from '../../engine/record';

export interface TeaserProps {
  journal: GameHistory;
  disabled: boolean;
  onopen: () => void;
}

/** What reviews a finished game. The coach is built on the kit, so a mode hands it in. */
export interface Reviewer {
  readonly Teaser: Component<TeaserProps>;
  readonly Review: Component<{ record: GameRecord; onclose: () => void }>;
}
