<script lang="ts">
  import { msg } from '../../../engine/message';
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
    CONTENT.classes.map(({ id, name }): Figure => [
      t(msg('{hero} wins', 'beside a count of runs won'), { hero: name }),
      total(`wins:${id}`),
    ]),
  );
  const depths = $derived(
    CONTENT.classes.flatMap(({ id, name }): Figure[] => {
      const { deepestWon } = progressOf(profile, id);
      return deepestWon === null ? [] : [[t('{hero}’s best depth', { hero: name }), deepestWon]];
    }),
  );
  const count = $derived(sumOf(profile, 'combo'));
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

<Section
  title={t('Battle')}
  aside={t('{count, plural, one {# ability combo} other {# ability combos}}', { count })}
>
  <Figures figures={wins} />
  {#if depths.length > 0}<Figures figures={depths} />{/if}
  {#if combos.length > 0}
    <Bars label={t('Ability combos finished')} bars={combos} />
  {:else}
    <p class="soft centred">
      {t(
        'Cast abilities in the right order to finish an ability combo. Your favourites will be counted here.',
      )}
    </p>
  {/if}
</Section>

<style>
  p {
    max-width: 20rem;
    margin: auto;
  }
</style>
