<!-- Rings the tile that a tip is about, in the colour of the tip. -->
<script lang="ts">
  import AtCell from '../board/AtCell.svelte';
  import type { Tips } from './tips.svelte';

  const { tips }: { tips: Tips } = $props();
  const { cell } = $derived(tips);
</script>

{#if cell !== null}
  <AtCell {cell}>
    <div data-tip-ring></div>
    <div class="ripple ambient"></div>
  </AtCell>
{/if}

<style>
  div {
    position: absolute;
    inset: -10%;
    border: max(2.5px, 0.6cqw) solid var(--paper);
    border-radius: 50%;
    box-shadow: 0 0 1.5cqw var(--paper);
  }

  .ripple {
    opacity: 0;
    animation: ripple 1.6s ease-out infinite;
  }

  @keyframes ripple {
    from {
      opacity: 0.9;
    }
    70%,
    to {
      transform: scale(1.5);
    }
  }
</style>
