/** Lets a part that lies outside the board, such as a dialog, ask for the board's coordinates. */
import { onMount } from 'svelte';

export const naming = $state({ parts: 0 });

/** Call it as a component that names cells starts. The coordinates show until it goes. */
export const nameCells = (): void =>
  onMount(() => {
    naming.parts++;
    return () => naming.parts--;
  });
