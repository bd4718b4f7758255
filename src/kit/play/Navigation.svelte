<!-- The ways out of a game, for screens with room to keep them in view. The menu has them too. -->
<script lang="ts">
  import type { ModeId } from '../../engine/game';
  import ModeLinks from '../navigation/ModeLinks.svelte';
  import PageLinks from '../navigation/PageLinks.svelte';

  interface Props {
    current: ModeId;
    layout: 'tabs' | 'list';
  }

  const { current, layout }: Props = $props();
</script>

{#if layout === 'tabs'}
  <ModeLinks {layout} {current} />
{:else}
  <div class="panel"><ModeLinks {layout} {current} /></div>
  <PageLinks />
{/if}

<style>
  .panel {
    display: var(--mode-list, block);
    margin-bottom: 1rem;
    padding: 0.5rem;
  }
</style>
