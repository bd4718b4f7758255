<!-- The end of a region's path: the way down to the next, if there is one. -->
<script lang="ts">
  import Button from '../../../../kit/parts/Button.svelte';
  import { t } from '../../../../platform/language/t';
  import { levelsOfRegion } from '../../rules/regions';
  import { REGIONS } from '../regions';
  import { footSpot } from './moment';
  import Shaft from './Shaft.svelte';

  const { region, ondescend }: { region: number; ondescend: () => void } = $props();
  const below = $derived(REGIONS.at(region + 1));
</script>

<div data-spot={footSpot(region)}>
  <Shaft region={below ? region + 1 : region} edge="foot">
    {#if below}
      <Button
        icon="down"
        label={t('Go deeper: {name}', { name: below.name })}
        onclick={ondescend}
      />
      <p>{t('Levels {first, number}–{last, number}', levelsOfRegion(region + 1))}</p>
    {:else}
      <p class="bold">{t('This is the heart of the mountain. There is no way further down.')}</p>
    {/if}
  </Shaft>
</div>
