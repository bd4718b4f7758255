<!-- The modes that share a tab, side by side. -->
<script lang="ts">
  import type { ModeId } from '../../engine/game';
  import { t } from '../../platform/language/t';
  import PlaceLink from './PlaceLink.svelte';
  import { sharingModes } from './places';

  const { current }: { current: ModeId } = $props();
  const modes = sharingModes();
</script>

<nav class="wrap" aria-label={t(modes[0].sharedTab ?? modes[0].name)}>
  {#each modes as place (place.id)}
    <PlaceLink {place} look="tab" current={place.id === current && 'page'} />
  {/each}
</nav>

<style>
  nav {
    height: 100%;
    border-radius: var(--radius-md);
    background: var(--plate-dense);
    box-shadow: 0 0 0 1px var(--line);
  }
</style>
