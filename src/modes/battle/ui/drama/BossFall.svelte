<!-- A beaten boss cracks, and when the fight is settled it comes apart into its stones. -->
<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import { fleeting } from '../../../../kit/animation/animate';
  import { entrance } from '../../../../kit/animation/attachments.svelte';
  import { piecesOf, type Piece } from '../../../../kit/art/draw';
  import Stones from '../../../../kit/art/Stones.svelte';
  import { figureOf } from '../art/catalogue';
  import { RUBBLE_SCALE, tumbleOf } from '../art/rubble';
  import { useBeat } from '../effects/beat';
  import { IMPACT } from '../effects/blows';
  import Rays from '../effects/Rays.svelte';

  const { kind, isBroken }: { kind: string; isBroken: boolean } = $props();
  const pieces = $derived(piecesOf(figureOf(kind)));
  const id = $props.id();
  const beat = useBeat();

  /** They spread from the middle, one after another. */
  const CRACKS = [
    'M2-4-6-14 1-24-5-36-1-54M2-4-3 8 6 18 0 32 5 50',
    'M2-4 14-9 22-2 34-16 46-12 66-30M-3 8-16 4-24 16-38 12-48 28-68 32',
    'M-6-14-20-12-28-26-42-22-60-38M6 18 20 14 28 28 42 24 62 40M1-24 12-30 16-46M-24 16-22 32-30 46M34-16 40 2 56 6',
  ];

  /** In beats, from when the fight is settled. */
  const BURST = 0.85;
  const SCATTER = 1.7;

  const play = (keyframes: Keyframe[], beats: number, delay = 0): Attachment =>
    entrance(() => ({ keyframes, duration: beat() * beats, delay: beat() * delay }));

  const SHUDDER = [0, -1, 1, -1.5, 2, -2.5, 3, -3, 0].map((swing, order) => ({
    transform: `translate(${swing}%) scale(${1 + order * 0.008})`,
    opacity: order < 8 ? 1 : 0,
    offset: [0, 0.2, 0.38, 0.54, 0.68, 0.8, 0.9, 0.99, 1][order],
  }));
  const BLAZE = fleeting([
    { opacity: 0, transform: 'scale(0.5)' },
    { opacity: 0.7, transform: 'scale(0.9) rotate(6deg)', offset: 0.28 },
    { opacity: 1, transform: 'scale(1.4) rotate(10deg)', offset: 0.34 },
    { opacity: 0, transform: 'scale(1.4) rotate(30deg)' },
  ]);

  /** The box is 104 units wide. */
  const percent = (units: number): string => `${units / 1.04}%`;
  const at = (across: number, down: number, degrees: number, scale: number): string =>
    `translate(${percent(across)}, ${percent(down)}) rotate(${degrees}deg) scale(${scale})`;

  /** A stone is thrown out from the middle, hangs there, drops, and bounces once. */
  function flightOf(piece: Piece, index: number): Keyframe[] {
    const { across, down, degrees } = tumbleOf(piece, index);
    const [x, y] = piece.centre;
    const [out, up] = [x * 0.35 + across * 0.9, y * 0.25 - 6 - (index % 4) * 3];
    const lands = 0.68 + (index % 5) * 0.04;
    const rest = at(across + x * 0.1, down, degrees, RUBBLE_SCALE);
    return [
      { transform: at(0, 0, 0, 1), opacity: 0 },
      {
        transform: at(0, 0, 0, 1),
        opacity: 1,
        offset: 0.001,
        easing: 'cubic-bezier(0.1, 0.7, 0.5, 1)',
      },
      { transform: at(out, up, degrees * 0.25, 0.62), offset: 0.36, easing: 'ease-in' },
      { transform: rest, offset: lands, easing: 'ease-out' },
      { transform: `translateY(-4%) ${rest}`, offset: lands + 0.07, easing: 'ease-in' },
      { transform: rest, offset: lands + 0.14 },
      { transform: rest, opacity: 1 },
    ];
  }
</script>

{#if isBroken}
  <span class="light gone cover" {@attach play(BLAZE, 3)}><Rays colour="#ffd666" /></span>
{/if}
<span class={['cover', { gone: isBroken }]} {@attach isBroken && play(SHUDDER, BURST)}>
  <svg class="cover" viewBox="-52 -52 104 104">
    <clipPath {id}>
      {#each pieces as piece (piece)}<path d={piece.outline} />{/each}
    </clipPath>
    <Stones stones={pieces} rim={2.2} />
  </svg>
  {#each CRACKS as crack, order (crack)}
    <span
      class="cover"
      {@attach play([{ opacity: 0 }, { opacity: 1 }], 0.1, IMPACT + order * 0.22)}
    >
      <svg class="cover" viewBox="-52 -52 104 104">
        <g clip-path="url(#{id})" fill="none">
          <path d={crack} stroke="#ffb02e" stroke-width="6" opacity="0.45" />
          <path d={crack} stroke="#2a0f06" stroke-width="2.8" />
          <path d={crack} stroke="#fff6d0" stroke-width="1.4" />
        </g>
      </svg>
    </span>
  {/each}
</span>
{#if isBroken}
  {#each pieces as piece, index (piece)}
    {const flight = $derived(flightOf(piece, index))}
    <span
      class="cover"
      style:transform={flight.at(-1)?.transform}
      style:transform-origin={piece.centre.map((units) => percent(units + 52)).join(' ')}
      {@attach play(flight, SCATTER, BURST - 0.01)}
    >
      <svg class="cover" viewBox="-52 -52 104 104"><Stones stones={[piece]} rim={2.2} /></svg>
    </span>
  {/each}
{/if}

<style>
  span {
    pointer-events: none;
  }

  svg {
    overflow: visible;
  }

  .gone {
    opacity: 0;
  }

  .light {
    container-type: size;
  }
</style>
