<script lang="ts">
  import { counted } from '../../../engine/words';
  import { GEM_TINTS } from '../../../kit/art/tint';
  import type { Figure } from '../../../kit/define-mode';
  import { fillOf } from '../../../kit/statistics/bar';
  import Bars from '../../../kit/statistics/Bars.svelte';
  import Figures from '../../../kit/statistics/Figures.svelte';
  import Section from '../../../kit/statistics/Section.svelte';
  import { t } from '../../../platform/language/t';
  import { sumOf, type Profile } from '../../../platform/profile/profile';
  import { CONTENT } from '../content';
  import { progressOf } from '../progress';

  const { profile }: { profile: Profile } = $props();

  const total = (name: string): number => profile.totals[name] ?? 0;
  const wins = $derived(
    CONTENT.classes.map(({ id, name }): Figure => [`${t(name)} wins`, total(`wins:${id}`)]),
  );
  const depths = $derived(
    CONTENT.classes.flatMap(({ id, name }): Figure[] => {
      const { deepestWon } = progressOf(profile, id);
      return deepestWon === null ? [] : [[`${t(name)}’s best depth`, deepestWon]];
    }),
  );
  const combos = $derived(
    CONTENT.combos
      .map(({ id, name }) => ({
        label: t(name),
        value: total(`combo:${id}`),
        fill: fillOf(GEM_TINTS[6]),
      }))
      .filter(({ value }) => value > 0)
      .sort((a, b) => b.value - a.value),
  );
</script>

<Section title="Battle" aside={counted(sumOf(profile, 'combo'), 'ability combo')}>
  <Figures figures={wins} />
  {#if depths.length > 0}<Figures figures={depths} />{/if}
  {#if combos.length > 0}
    <Bars label="Ability combos finished" bars={combos} />
  {:else}
    <p class="soft centred">
      Cast abilities in the right order to finish an ability combo. Your favourites will be counted
      here.
    </p>
  {/if}
</Section>

<style>
  p {
    max-width: 20rem;
    margin: auto;
  }
</style>
