<!-- The top of a region: its name, and the way back to the one above. -->
<script lang="ts">
  import Button from '../../../../kit/parts/Button.svelte';
  import { t } from '../../../../platform/language/t';
  import { REGIONS } from '../regions';
  import Shaft from './Shaft.svelte';

  const { region, onclimb }: { region: number; onclimb: () => void } = $props();
  const { name, motto } = $derived(REGIONS[region]);
</script>

{#if region === 0}
  <h2 class="unseen">{t(name)}</h2>
{:else}
  <Shaft {region} edge="head">
    <Button
      icon="up"
      label={t('Go back up: {name}', { name: REGIONS[region - 1].name })}
      onclick={onclimb}
    />
    <h2 tabindex="-1">{t(name)}</h2>
    {#if motto}<p>{t(motto)}</p>{/if}
  </Shaft>
{/if}

<style>
  h2 {
    margin-block-start: var(--space-4);
    font-size: min(var(--font-4xl), 10cqw);
    font-weight: 900;
  }

  .unseen {
    margin: 0;
  }
</style>
