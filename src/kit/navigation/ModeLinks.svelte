<script lang="ts">
  import type { ModeId } from '../../engine/game';
  import { t } from '../../platform/language/t';
  import { allDefinitions, byTab } from '../define-mode';
  import PlaceLink from './PlaceLink.svelte';
  import { otherPlaces, sharingModes, TODAY, type Place } from './places';

  interface Props {
    /** A mode, or `today`. */
    current?: ModeId;
    /** A row of emblems, or a list of every mode that also says what each is. */
    layout: 'tabs' | 'list';
  }

  const { current, layout }: Props = $props();

  const sharing = sharingModes();
  const others = otherPlaces();
  const withOwnTab = others.filter(({ tab }) => tab).sort(byTab);

  const mode = $derived(allDefinitions().find(({ id }) => id === current));
  /** The first tab opens the first of its modes, whose screen has a switch to the rest. */
  const shared = $derived(mode?.sharedTab ? mode : sharing[0]);

  const standingAt = ({ id }: Place): 'page' | boolean =>
    id === current ? 'page' : id === TODAY.id && !!mode?.isDated;
</script>

<nav class={[layout, layout === 'list' ? 'columns' : 'wrap']} aria-label={t('Modes')}>
  {#if layout === 'list'}
    {#each [...sharing, ...others] as place (place.id)}
      <PlaceLink {place} look="entry" current={standingAt(place)} />
    {/each}
  {:else}
    <PlaceLink
      place={{ ...shared, name: shared.sharedTab ?? shared.name }}
      look="tab"
      current={shared === mode}
    />
    {#each withOwnTab as place (place.id)}
      <PlaceLink {place} look="tab" current={standingAt(place)} />
    {/each}
  {/if}
</nav>

<style>
  .tabs {
    gap: var(--space-2);
    --emblem: 1.8rem;
  }

  .list {
    font-size: var(--font-md);
    text-align: start;
    --emblem: 2.2rem;
    --column: 15rem;
  }
</style>
