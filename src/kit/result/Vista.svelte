<!--
  The top of a result: a view of its setting, with an emblem in the middle. It has whatever height
  the words and buttons leave. Rays light a success, and a single beam a near miss.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { cutStone } from '../art/cut-stone';
  import { oval } from '../art/draw';
  import Stones from '../art/Stones.svelte';
  import { tint } from '../art/tint';
  import type { Setting } from './setting';

  interface Props {
    setting: Setting;
    tone: 'success' | 'near' | 'ordinary';
    emblem?: Snippet;
  }

  const { setting, tone, emblem }: Props = $props();
  const { light, floor, picture } = $derived(setting);

  const plinth = $derived(
    [oval(0, 3, 48, 11, 8), oval(0, -3, 38, 8, 8)].map((step, height) =>
      cutStone(step, tint(0.38 + height * 0.12, 0.07, light.hue), { table: 0.76 }),
    ),
  );
</script>

<div class={['vista', tone, floor]} aria-hidden="true">
  <div class="view decor">
    {#if picture}<img src={picture.image} alt="" style:--aspect={picture.aspect} />{/if}
    <span class="light"></span>
  </div>
  {#if floor}
    <svg class="floor decor" viewBox="-50 -15 100 30">
      {#if floor === 'stone'}
        <Stones stones={plinth} rim={2} />
      {:else}
        {#each [36, 50, 66] as rx (rx)}<ellipse {rx} ry={rx / 5} opacity={1.2 - rx / 70} />{/each}
      {/if}
    </svg>
  {/if}
  <div class="emblem">{@render emblem?.()}</div>
</div>

<style>
  .vista {
    position: relative;
    z-index: -1;
    flex: 1;
    min-height: var(--least-view, 0);
    container-type: size;
    --emblem: min(62cqh, 27cqw);
    /* How far the emblem's foot is from the bottom. */
    --foot: 15cqh;
  }

  .vista > *,
  .view > * {
    position: absolute;
    left: 50%;
    translate: -50%;
  }

  /* It has faded to nothing before it comes under the small print. */
  .view {
    inset-block: 0 -1.6em;
    width: 100%;
    overflow: hidden;
    mask: linear-gradient(0deg, transparent, var(--night) 2.4em);
  }

  /* A wide picture grows towards the top, but not so far that it loses the landmarks at its sides. */
  img {
    inset-block-end: -3cqw;
    width: clamp(100cqw, (100cqh + 9cqw) * var(--aspect), 116cqw);
    aspect-ratio: var(--aspect);
    mask: linear-gradient(transparent, var(--night) 12%);
    /* A cave is painted dim, to stay behind the gems. */
    filter: brightness(var(--brightness, 1.15));
  }

  .light {
    inset-block-end: calc(1.6em + var(--foot) + var(--emblem) / 2 - 50cqw);
    width: 100cqw;
    height: 100cqw;
    background: radial-gradient(var(--shade) 10%, transparent 22%);
  }

  .near {
    --brightness: 0.95;
  }

  .near .light {
    inset-block-end: 1.6em;
    background: conic-gradient(
      at 50% 45%,
      transparent 156deg,
      var(--shine) 166deg 194deg,
      transparent 204deg
    );
    mask: linear-gradient(0deg, transparent, var(--night) var(--foot));
    animation: fade-in 1.2s;
  }

  .success {
    --brightness: 1.5;
  }

  .success .light {
    background:
      radial-gradient(var(--glow), transparent 30%),
      repeating-conic-gradient(var(--gold) 0 7deg, transparent 0 22.5deg);
    mask: radial-gradient(closest-side, var(--plate) 15%, transparent 80%);
    animation: shine 2.4s ease-out;
  }

  .floor {
    inset-block-end: calc(var(--foot) - var(--emblem) * 0.2);
    width: calc(var(--emblem) * 1.5);
    overflow: visible;
  }

  ellipse {
    fill: var(--hover);
    stroke: var(--accent);
    stroke-width: 0.8;
  }

  .emblem {
    inset-block-end: var(--foot);
    display: flex;
    animation: rise 0.7s ease-out;
  }

  .water .emblem {
    -webkit-box-reflect: below -14% linear-gradient(transparent 45%, var(--plate));
  }

  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(20%) scale(0.6);
    }
  }

  @keyframes shine {
    from {
      transform: scale(0.2) rotate(-120deg);
    }
  }
</style>
