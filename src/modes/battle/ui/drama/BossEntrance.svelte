<!-- A boss strides out of the dark in time with its drums, and is lit on the last of them. -->
<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import { fleeting } from '../../../../kit/animation/animate';
  import { entrance } from '../../../../kit/animation/attachments.svelte';
  import { piecesOf } from '../../../../kit/art/draw';
  import Stones from '../../../../kit/art/Stones.svelte';
  import { figureOf } from '../art/catalogue';
  import Figure from '../art/Figure.svelte';
  import Rays from '../effects/Rays.svelte';
  import { ENTRANCE, STRIDES } from './arrival.svelte';

  const { kind }: { kind: string } = $props();

  /** Eyes and markings have no outline, and shine in the dark. */
  const shadow = $derived(
    piecesOf(figureOf(kind)).map((piece) =>
      piece.outline
        ? { ...piece, rim: '#07040f', facets: [{ path: piece.outline, fill: '#120b26' }] }
        : piece,
    ),
  );

  const LIT = STRIDES[2];
  const play = (keyframes: Keyframe[]): Attachment =>
    entrance(() => ({ keyframes, duration: ENTRANCE }));
  const stance = (lift: number, across: number, down: number, tilt = 0): string =>
    `translateY(${-lift}%) rotate(${tilt}deg) scale(${across}, ${down})`;

  const stride = play([
    { transform: stance(16, 0.35, 0.35) },
    ...STRIDES.flatMap((offset, step) => {
      const [size, far] = [0.6 + 0.2 * step, 10 - 5 * step];
      return [
        {
          transform: stance(far + 10, size - 0.1, size - 0.04, step % 2 ? 5 : -5),
          offset: offset - 0.05,
          easing: 'ease-in',
        },
        { transform: stance(far, size * 1.08, size * 0.9), offset, easing: 'ease-out' },
      ];
    }),
    { transform: stance(0, 1.06, 1.1), offset: LIT + 0.08 },
    { transform: stance(0, 1.06, 1.08), offset: LIT + 0.25, easing: 'ease-in-out' },
    { transform: stance(0, 1, 1), offset: LIT + 0.4 },
    { transform: stance(0, 1, 1) },
  ]);
  const lighten = play([
    { opacity: 1 },
    { opacity: 1, offset: LIT },
    { opacity: 0, offset: LIT + 0.06 },
    { opacity: 0 },
  ]);
  const blaze = play(
    fleeting([
      { opacity: 0.4, transform: 'scale(0.5)' },
      { opacity: 0.6, transform: 'scale(0.8) rotate(12deg)', offset: LIT },
      { opacity: 1, transform: 'scale(1.35) rotate(16deg)', offset: LIT + 0.06 },
      { opacity: 1, offset: 0.75 },
      { opacity: 0, transform: 'scale(1.35) rotate(40deg)' },
    ]),
  );
</script>

<span class="light cover" {@attach blaze}><Rays colour="#ff4d6a" /></span>
<span class="boss cover" {@attach stride}>
  <Figure {kind} />
  <span class="shadow cover" {@attach lighten}>
    <svg class="cover" viewBox="-52 -52 104 104"><Stones stones={shadow} rim={2.6} /></svg>
  </span>
</span>

<style>
  .light,
  .shadow {
    opacity: 0;
  }

  .light {
    container-type: size;
  }

  .boss {
    transform-origin: bottom;
  }

  svg {
    overflow: visible;
  }
</style>
