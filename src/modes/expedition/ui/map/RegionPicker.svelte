<!-- Names the region that is shown, and opens a list of them all, from the top down. -->
<script lang="ts">
  import { shade } from '../../../../kit/art/tint';
  import Dialog from '../../../../kit/parts/Dialog.svelte';
  import Icon from '../../../../kit/parts/Icon.svelte';
  import { t } from '../../../../platform/language/t';
  import { levelsOfRegion } from '../../rules/regions';
  import { REGIONS } from '../regions';
  import { colourOfRegion } from './cave-stones';
  import { stopsIn, type Stop } from './journey';
  import StarTally from './StarTally.svelte';

  interface Props {
    /** The region that is shown, and the one that has the next level. */
    current: number;
    next: number | null;
    stops: readonly Stop[];
    onchoose: (region: number) => void;
  }

  const { current, next, stops, onchoose }: Props = $props();
  const { name } = $derived(REGIONS[current]);
  let isOpen = $state(false);

  function colours(region: number): string {
    const colour = colourOfRegion(region);
    return `--rim:${shade(colour, -0.05)};--rock:${shade(colour, -0.38)}`;
  }

  function choose(region: number): void {
    isOpen = false;
    onchoose(region);
  }
</script>

<button
  class="button opener"
  style={colours(current)}
  aria-haspopup="dialog"
  aria-label={t('{name}: choose another region', { name })}
  onclick={() => (isOpen = true)}
>
  <span>{t(name)}</span>
  <Icon name="down" />
</button>

{#if isOpen}
  <Dialog title={t('Regions')} tall onclose={() => (isOpen = false)}>
    {#each REGIONS as region, index (region)}
      {const levels = $derived(levelsOfRegion(index))}
      <button
        class="button region"
        style={colours(index)}
        aria-current={index === current}
        onclick={() => choose(index)}
      >
        <span class="stack">
          <b>{t(region.name)}</b>
          <small>{t('Levels {first, number}–{last, number}', levels)}</small>
          {#if index === next}<small class="text-gold">{t('Your next level is here')}</small>{/if}
        </span>
        <StarTally stops={stopsIn(stops, levels)} tempo={0} />
      </button>
    {/each}
  </Dialog>
{/if}

<style>
  .button {
    border-color: var(--rim);
    background: linear-gradient(var(--night) -60%, var(--rock)) var(--rock);
  }

  .opener {
    flex: 1 1 5.5rem;
    gap: var(--space-1-px);
    min-width: min-content;
    padding-inline: var(--space-3-px) var(--space-2-px);
    font-size: var(--font-2xs);
  }

  .opener :global(svg) {
    flex: none;
  }

  .region {
    flex-wrap: wrap;
    justify-content: space-between;
    padding: var(--space-4) var(--space-5-px);
    text-align: start;
    break-inside: avoid;
  }

  .region[aria-current='true'] {
    border-color: var(--text);
    box-shadow: inset 0 0 0 1px var(--text);
  }

  .stack {
    gap: var(--space-1);
  }

  small {
    font-size: var(--font-xs);
    font-weight: 400;
  }

  @container stage (--wide) {
    .opener {
      flex-basis: auto;
      gap: var(--space-3-px);
      padding-inline: var(--space-5-px) var(--space-3-px);
      font-size: var(--font-sm);
    }
  }
</style>
