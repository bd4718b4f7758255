<script lang="ts" module>
  import AfterBoard from '../parts/AfterBoard.svelte';
  import { cutRidge } from './cut-stone';
  import { outlineOf, place } from './geometry';
  import Stones from './Stones.svelte';
  import { GEM_TINTS, tint } from './tint';

  /** Each letter is a width and its strokes, on a grid 100 high. */
  const LETTERS: readonly (readonly [number, ...string[]])[] = [
    [68, '68,24 51,6 20,6 0,26 0,76 19,94 50,94 66,78 66,55 34,55'],
    [48, '2,66 47,66 47,50 35,38 13,38 0,51 0,81 13,94 52,94'],
    [72, '36,40 36,104', '0,104 0,38 58,38 72,52 72,104'],
    [76, '0,104 0,13 38,62 76,13 76,104'],
    [48, '46,66 11,66 0,75 0,85 11,94 46,94', '2,38 35,38 48,51 48,104'],
    [34, '10,10 10,81 23,94 43,94', '-9,38 43,38'],
    [42, '50,38 13,38 0,51 0,81 13,94 50,94'],
    [48, '2,38 35,38 48,51 48,104', '0,-4 0,104'],
  ];
  const TINTS = [...GEM_TINTS, tint(0.68, 0.22, 355)];
  const MARGIN = 14;

  /** The letters ride a wave in this many layers: each animation costs the page on every frame. */
  const PHASES = [0, 1, 2];

  const widthOf = (letters: typeof LETTERS): number =>
    letters.reduce((sum, [width]) => sum + width + 2 * MARGIN, 0);
  const letters = LETTERS.map(([, ...strokes], index) => {
    const { lightness, chroma, hue } = TINTS[index];
    const colour = tint(Math.max(0.68, lightness), chroma, hue);
    const left = widthOf(LETTERS.slice(0, index)) + MARGIN;
    return strokes.map((stroke) => cutRidge(place(outlineOf(stroke), [left, 0]), 19, colour));
  });
</script>

<span class="logo" role="img" aria-label="GemMatch">
  {#each PHASES as phase (phase)}
    {const stones = $derived(letters.filter((_, index) => index % PHASES.length === phase).flat())}
    <span class="ambient" style:animation-delay="{phase - PHASES.length}s">
      <svg viewBox="0 -14 {widthOf(LETTERS)} 130">
        <AfterBoard><Stones {stones} rim={6} /></AfterBoard>
      </svg>
    </span>
  {/each}
</span>

<style>
  .logo {
    display: grid;
    width: 100%;
  }

  svg {
    display: block;
    width: 100%;
  }

  .ambient {
    grid-area: 1 / 1;
    animation: wave 1.5s ease-in-out infinite alternate;
  }

  /* A running animation adds to the cost of every touch and frame, and nobody is looking here. */
  :global(.playing) .ambient {
    animation-play-state: paused;
  }

  @keyframes wave {
    to {
      transform: translateY(-6%);
    }
  }
</style>
