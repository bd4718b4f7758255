<!-- One tile, as large as its box. The aura is its own element, so it turns without a repaint. -->
<script lang="ts">
  import type { Face } from '../../engine/tile';

  interface Props {
    face: Face;
    /** Any CSS length. */
    size?: string;
  }

  const { face, size }: Props = $props();
  const { kind, colour } = $derived(face);
</script>

<span class="art" style:width={size} style:height={size} aria-hidden="true">
  {#if kind === 'flame' || kind === 'star' || kind === 'hypercube'}
    <span class="aura ambient {kind} cover">
      <svg viewBox="-50 -50 100 100"><use href="#aura-{kind}" /></svg>
    </span>
  {/if}
  <svg viewBox="-50 -50 100 100">
    <use
      href={colour === null ? `#tile-${kind}` : `#gem-${colour}`}
      transform={kind === 'flame' ? 'scale(.78)' : kind === 'star' ? 'scale(.9)' : undefined}
    />
    {#if kind === 'star' || kind === 'multiplier'}
      <use href="#mark-{kind}" />
    {/if}
  </svg>
</span>

<style>
  .art {
    display: inline-block;
    flex: none;
    width: 100%;
    height: 100%;
    vertical-align: top;
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  /* Whatever is positioned gets a paint layer, so plain gems are not. */
  .art:has(.aura),
  .aura + svg {
    position: relative;
  }

  .aura {
    animation: turn 7s linear infinite;
  }

  .hypercube {
    animation-duration: 4s;
  }
</style>
