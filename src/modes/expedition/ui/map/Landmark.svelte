<!-- A landmark beside the path: in shadow, with the stars that it takes, until it is lit. -->
<script lang="ts">
  import { entrance } from '../../../../kit/animation/attachments.svelte';
  import { shade } from '../../../../kit/art/tint';
  import { formatNumber } from '../../../../platform/language/format';
  import { t } from '../../../../platform/language/t';
  import { pictureOf } from './landmark-art';
  import type { Landmark } from './landmarks';
  import { blooming, dawning } from './motions';
  import Sparks from './Sparks.svelte';
  import Star from './Star.svelte';

  interface Props {
    landmark: Landmark;
    isLit: boolean;
    /** The stars in its cave that light it. */
    price: number;
    /** How many of those are still to win, if it is the next to be lit. */
    lacking: number | null;
    tempo: number;
  }

  const { landmark, isLit, price, lacking, tempo }: Props = $props();
  const { name, light } = $derived(landmark);

  /** It has no box until its cave comes near the screen, and is not painted before then. */
  let box = $state<DOMRectReadOnly>();
  const picture = $derived(box?.width ? pictureOf(landmark) : null);

  const dawn = entrance(() => dawning(tempo / 2));
  const bloom = entrance(() => blooming(tempo));
</script>

<div class="art" bind:contentRect={box} style:color={shade(light)}>
  {#if picture}
    {#if isLit}<span class="halo" {@attach bloom}></span>{/if}
    <img class="dark" src={picture} alt="" />
    {#if isLit}
      <img class="lit" src={picture} alt="" {@attach dawn} />
      <Sparks duration={tempo} />
    {/if}
  {/if}
</div>

{#if isLit}
  <p class="name">
    <span aria-hidden="true">{t(name)}</span>
    <span class="unseen">{t('{name}: lit.', { name })}</span>
  </p>
{:else if lacking !== null}
  <p class="next">
    <b>{t(name)}</b>
    {#if lacking > 0}
      {t('{lacking, plural, one {# more star lights it} other {# more stars light it}}', {
        lacking,
      })}
    {/if}
  </p>
{:else}
  <p
    class="row"
    role="img"
    aria-label={t('{name}: lit by {price, plural, one {# star} other {# stars}} in this cave.', {
      name,
      price,
    })}
  >
    <Star earned={false} />{formatNumber(price)}
  </p>
{/if}

<style>
  .art {
    position: relative;
    aspect-ratio: 1;
    pointer-events: none;
  }

  /* The picture has room round the landmark for its light. */
  img {
    position: absolute;
    inset: -25%;
    width: 150%;
    height: 150%;
  }

  .dark {
    filter: sepia(0.9) hue-rotate(200deg) saturate(1.6) brightness(0.48);
  }

  .lit {
    filter: brightness(1.4) saturate(1.15);
  }

  .halo {
    position: absolute;
    inset: -55%;
    background: radial-gradient(closest-side, currentColor, transparent);
    mask: radial-gradient(closest-side, var(--night) 15%, transparent);
    opacity: 0.75;
  }

  p {
    position: absolute;
    inset: 86% -10% auto;
    gap: var(--space-2-em);
    width: fit-content;
    margin: 0 auto;
    padding: var(--space-1-px) var(--space-4-px);
    border-radius: var(--radius-md);
    background: var(--night);
    color: var(--text-soft);
    font-size: var(--font-2xs);
    line-height: 1.2;
    text-align: center;
    --star: 1.2em;
  }

  .name,
  b {
    display: block;
    color: var(--paper);
    font-style: italic;
    font-weight: 600;
  }

  .next {
    color: var(--gold);
  }
</style>
