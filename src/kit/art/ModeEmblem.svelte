<script lang="ts" module>
  import type { ModeId } from '../../engine/game';
  import { cutRidge, cutStone, type Stone } from './cut-stone';
  import { outlineOf, place, polygon, type Outline } from './geometry';
  import Stones from './Stones.svelte';
  import { GEM_STONES } from './tile-stones';
  import { GEM_TINTS, GOLD, PEARL, tint } from './tint';

  const [RED, ORANGE, YELLOW, GREEN, CYAN, BLUE, PURPLE] = GEM_TINTS;
  const ROSE = tint(0.78, 0.15, 350);
  const PETAL = outlineOf('0,0 -22,-22 -20,-46 0,-72 20,-46 22,-22');
  const RAY = outlineOf('-9,-29 0,-49 9,-29');
  const bar = (y: number): Stone => cutRidge(outlineOf(`-33,${y} 33,${y}`), 11, GOLD);
  const sword = (part: string): Outline => place(outlineOf(part), [-6, 6], 42);
  const pickaxe = (part: string): Outline => place(outlineOf(part), [2, 2], 38);
  const block = (x: number, y: number): Outline => polygon(4, 29, [x, y], 45);

  const EMBLEMS: Readonly<Record<ModeId, readonly Stone[]>> = {
    classic: [
      cutStone(outlineOf('-26,-34 26,-34 46,-8 0,42 -46,-8'), PURPLE, {
        brilliant: true,
        glint: true,
      }),
    ],
    zen: [
      cutStone(outlineOf('-44,30 0,22 44,30 24,42 -24,42'), GREEN),
      ...[-58, 58, 0].map((lean) => cutStone(place(PETAL, [0, 30], lean, lean ? 0.8 : 1), ROSE)),
    ],
    timed: [
      cutStone(outlineOf('-27,-36 27,-36 22,-18 0,3 -22,-18'), CYAN, { glint: true }),
      cutStone(outlineOf('0,-3 22,18 27,36 -27,36 -22,18'), CYAN),
      bar(-40),
      bar(40),
    ],
    daily: [
      ...Array.from({ length: 8 }, (_, ray) =>
        cutStone(place(RAY, [0, 0], ray * 45), ORANGE, { table: 0 }),
      ),
      cutStone(polygon(8, 27, [0, 0], 22.5), YELLOW, { glint: true }),
    ],
    battle: [
      cutStone(sword('0,-68 12,-50 10,16 -10,16 -12,-50'), PEARL, { table: 0 }),
      cutRidge(sword('0,18 0,44'), 11, RED),
      cutRidge(sword('-26,18 26,18'), 11, GOLD),
    ],
    expedition: [
      cutRidge(pickaxe('0,-38 0,54'), 11, tint(0.6, 0.11, 60)),
      cutStone(pickaxe('-50,-12 -28,-38 0,-47 28,-38 50,-12 24,-24 0,-27 -24,-24'), CYAN, {
        table: 0,
        glint: true,
      }),
    ],
    puzzle: [
      cutStone(block(-23, 23), GREEN),
      cutStone(block(23, 23), RED),
      cutStone(block(-23, -23), BLUE, { glint: true }),
      cutStone(polygon(4, 21, [25, -26]), GOLD, { table: 0 }),
    ],
    practice: [GEM_STONES[5]],
  };
</script>

<script lang="ts">
  const { mode }: { mode: ModeId } = $props();
</script>

<svg viewBox="-52 -52 104 104" aria-hidden="true"><Stones stones={EMBLEMS[mode]} /></svg>

<style>
  svg {
    flex: none;
    width: var(--emblem, 2rem);
    height: var(--emblem, 2rem);
  }
</style>
