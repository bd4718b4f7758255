<!-- Zen's level bar: a bud that opens as the level's points come in. It fills its positioned parent. -->
<script lang="ts" module>
  import { cutStone } from '../../../kit/art/cut-stone';
  import { outlineOf, place } from '../../../kit/art/geometry';
  import { GOLD, tint } from '../../../kit/art/tint';

  const PETAL = outlineOf('0,0 -17,-20 -21,-46 -12,-68 0,-84 12,-68 21,-46 17,-20');
  const PAD = outlineOf('-62,2 -40,-7 0,-9 40,-7 62,2 36,11 6,12 0,3 -10,12 -38,10');

  /** From the outside in, which is back to front and also the order in which they open. */
  const PETALS = [-80, 80, -60, 60, -40, 40, -20, 20, 0].map((lean, index) => {
    const depth = Math.floor(index / 2);
    const colour = tint(0.66 + depth * 0.055, 0.17 - depth * 0.022, 350);
    return { lean, stone: cutStone(PETAL, colour, { table: 0.4, relief: 0.11, glint: !lean }) };
  });
  const PADS = [
    [-92, 4, 0.6],
    [96, 6, 0.5],
    [0, 4, 1.1],
  ].map(([x, y, size]) => cutStone(place(PAD, [x, y], 0, size), tint(0.55, 0.12, 165)));
  const HEART = [cutStone(outlineOf('-15,-8 0,-16 15,-8 10,4 -10,4'), GOLD)];
  const STEPS = PETALS.length - 1;
</script>

<script lang="ts">
  import { POINTS_PER_LEVEL } from '../../../engine/score';
  import Stones from '../../../kit/art/Stones.svelte';
  import { t } from '../../../platform/language/t';

  const { score }: { score: number } = $props();
  const earned = $derived(score % POINTS_PER_LEVEL);
  /** The first two are open from the start, and the last opens before the level ends. */
  const open = $derived(2 + Math.floor((earned * (STEPS - 1)) / POINTS_PER_LEVEL));
</script>

<span
  class="lotus cover"
  role="progressbar"
  aria-label={t('Level progress')}
  aria-valuemin={0}
  aria-valuemax={POINTS_PER_LEVEL}
  aria-valuenow={earned}
>
  <svg class="cover" viewBox="-135 -92 270 115"><Stones stones={PADS} rim={2} /></svg>
  {#each PETALS as { lean, stone }, index (lean)}
    <svg
      class="petal cover"
      viewBox="-135 -92 270 115"
      style:rotate="{index < open ? lean : lean / 5}deg"
    >
      <Stones stones={[stone]} rim={2} />
    </svg>
  {/each}
  <svg class="cover" viewBox="-135 -92 270 115"><Stones stones={HEART} rim={2} /></svg>
</span>

<style>
  /* stylelint-disable color-no-hex -- a drawing */
  .lotus {
    width: min(100cqw, 235cqh, 24rem);
    height: auto;
    aspect-ratio: 270 / 115;
    margin: auto;
    /* A leaning petal's box reaches past the flower, and could make the page scroll. */
    overflow: hidden;
    background: radial-gradient(closest-side, #ff9bd040, transparent);
  }

  svg {
    overflow: visible;
  }

  /* About the foot of the flower. */
  .petal {
    transform-origin: 50% 80%;
    transition: rotate 1.6s ease-in-out;
  }
</style>
