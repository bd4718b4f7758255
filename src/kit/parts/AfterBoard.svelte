<!--
  What a page that opens on a game may leave until the board takes input. Its room must be kept for
  it, so that the board does not move when it comes.
-->
<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import { afterBoard, type Urgency } from './board-first';

  const { urgency, children }: { urgency?: Urgency; children: Snippet } = $props();

  let isDue = $state(false);
  onDestroy(untrack(() => afterBoard(() => (isDue = true), urgency)));
</script>

{#if isDue}{@render children()}{/if}
