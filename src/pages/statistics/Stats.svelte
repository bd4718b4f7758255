<script lang="ts">
  import type { Day } from '../../engine/calendar';
  import { counted } from '../../engine/words';
  import { observe } from '../../kit/observe';
  import Contents from '../../kit/parts/Contents.svelte';
  import Page from '../../kit/parts/Page.svelte';
  import Bars from '../../kit/statistics/Bars.svelte';
  import Figures from '../../kit/statistics/Figures.svelte';
  import Section from '../../kit/statistics/Section.svelte';
  import Journeys from '../../modes/expedition/ui/ExpeditionStats.svelte';
  import { allModes } from '../../platform/modes';
  import { addProfiles, EMPTY_PROFILE, sumOf } from '../../platform/profile/profile';
  import { modeIn } from '../../platform/storage/slots';
  import type { Store } from '../../platform/storage/store';
  import Achievements from './Achievements.svelte';
  import { chainBars, comboBars, depthFigures, gemBars, specialBars, winFigures } from './arrange';
  import PastGames from './PastGames.svelte';
  import Records from './Records.svelte';

  const { store, today }: { store: Store; today: Day } = $props();

  const stored = $derived(observe(store));
  const { profile, sessionBestChain, lastSlot, inProgress } = $derived(stored.current);
  /** An endless game's score counts as it stands. Undo can lower it, so the profile lacks it. */
  const soFar = $derived(
    allModes()
      .filter(({ isEndless }) => isEndless)
      .map(({ id }) => [`score:${id}`, inProgress[id]?.rankedScore ?? 0]),
  );
  const records = $derived(
    addProfiles(profile, { ...EMPTY_PROFILE, bests: Object.fromEntries(soFar) }),
  );
  const depths = $derived(depthFigures(profile));
  const combos = $derived(comboBars(profile));
</script>

<Page title="Statistics">
  <Contents topics={['Expedition', 'Puzzles', 'Battle', 'Achievements']} />
  <Figures
    large
    figures={[
      ['Games played', sumOf(profile, 'games')],
      ['Moves made', profile.totals.moves ?? 0],
      ['Best combo this session', sessionBestChain],
      ['Best combo of all time', profile.bestChain],
    ]}
  />
  <p class="soft omissions">
    Best combos leave out Expedition levels, whose few colours make combos cheap. A puzzle counts
    only as a game played, once solved. Practice, and a level or depth that is not open yet, count
    for nothing.
  </p>
  <Records profile={records} {today} lastPlayed={lastSlot && modeIn(lastSlot)} />
  <PastGames {store} {today} />
  <div>
    <Journeys {profile} />
    <Section title="Gems collected" aside={counted(sumOf(profile, 'gems'), 'gem')}>
      <Bars label="Gems by colour" bars={gemBars(profile)} />
    </Section>
    <Section title="Combos on the board" aside="Moves outside the Expedition, by matches in a row">
      <Bars label="Moves by combo length" bars={chainBars(profile)} />
    </Section>
    <Section title="Specials made" aside={counted(sumOf(profile, 'made'), 'tile')}>
      <Bars label="Specials by kind" bars={specialBars(profile)} />
    </Section>
    <Section title="Battle" aside={counted(sumOf(profile, 'combo'), 'ability combo')}>
      <Figures figures={winFigures(profile)} />
      {#if depths.length > 0}<Figures figures={depths} />{/if}
      {#if combos.length > 0}
        <Bars label="Ability combos finished" bars={combos} />
      {:else}
        <p class="soft">
          Cast abilities in the right order to finish an ability combo. Your favourites will be
          counted here.
        </p>
      {/if}
    </Section>
  </div>
  <Achievements {profile} />
</Page>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: 1rem;
  }

  p {
    max-width: 20rem;
    margin: auto;
    text-align: center;
  }

  .omissions {
    max-width: none;
    font-size: 0.875rem;
  }
</style>
