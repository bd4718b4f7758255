<!-- The room above the board. The logo gives way to a tip, and both to the praise of a cascade. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import Marquee from '../board/Marquee.svelte';

  interface Props extends Omit<ComponentProps<typeof Marquee>, 'children'> {
    logo?: Snippet<[isCovered: boolean]>;
    /** In place of a logo, words that must have their room at any size. */
    note?: Snippet;
    tip?: Snippet;
  }

  const { logo, note, tip, ...board }: Props = $props();
</script>

<Marquee {...board}>
  {#snippet children(isCovered)}
    <div class={['usual', { hidden: tip }]}>
      {#if logo}<div class="logo cover"><div>{@render logo(isCovered)}</div></div>{/if}
      {@render note?.()}
    </div>
    {#if tip}<div class="tip">{@render tip()}</div>{/if}
  {/snippet}
</Marquee>

<style>
  .usual {
    display: grid;
    align-content: center;
    min-height: var(--least-room, 0);
  }

  .hidden {
    visibility: hidden;
  }

  /* It may be a mode's only measure of progress, so a screen reader keeps it. */
  .hidden .logo {
    visibility: visible;
    opacity: 0;
  }

  /* Out of the flow: the grid measures its items at no height, which would rebuild the logo. */
  .logo {
    display: grid;
    place-items: center;
    container: logo / size;
  }

  .logo div {
    width: min(var(--logo-share, 80%), 26rem, 400cqh);
  }

  /* It never moves the board. In too little room it grows upwards, away from the gems. */
  .tip {
    position: absolute;
    inset: auto 0 0;
    height: max(100%, 52px);
  }

  /* It takes the header's row too, all but the menu. */
  @container stage (--roomless) {
    .tip {
      inset-block-start: calc(-1 * var(--touch));
      inset-inline-start: calc(var(--touch) + var(--space-4-px));
      height: auto;
    }
  }

  @container logo (max-height: 1.75rem) {
    .logo div {
      display: none;
    }
  }
</style>
