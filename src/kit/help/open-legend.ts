import { createContext } from 'svelte';

/** A game's frame offers this to the buttons inside it. The game is paused while the legend is up. */
export const [useLegend, offerLegend] = createContext<() => void>();
