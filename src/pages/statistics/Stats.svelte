<script lang="ts">
  import type { Day } from '../../engine/calendar';
  import { allDefinitions, inTabOrder } from '../../kit/define-mode';
  import { screensOf } from '../../kit/mode-screens';
  import { observe } from '../../kit/observe.svelte';
  import Contents from '../../kit/parts/Contents.svelte';
  import Page from '../../kit/parts/Page.svelte';
  import Bars from '../../kit/statistics/Bars.svelte';
  import Figures from '../../kit/statistics/Figures.svelte';
  import Section from '../../kit/statistics/Section.svelte';
  import { currentStreak, longestStreak } from '../../kit/streak';
  import { joinSentences } from '../../platform/language/format';
  import { t } from '../../platform/language/t';
  import { addProfiles, EMPTY_PROFILE, sumOf } from '../../platform/profile/profile';
  import { modeIn } from '../../platform/storage/slots';
  import type { Store } from '../../platform/storage/store';
  import { countOfKind } from '../../platform/words/tiles';
  import Achievements from './Achievements.svelte';
  import { chainBars, gemBars, specialBars } from './bar-charts';
  import Friends from './Friends.svelte';
  import GradeTrend from './GradeTrend.svelte';
  import PastGames from './PastGames.svelte';
  import Records from './Records.svelte';

  const { store, today }: { store: Store; today: Day } = $props();

  const stored = $derived(observe(store));
  const { profile, sessionBestChain, lastSlot, inProgress } = $derived(stored.current);
  /** An endless game's score counts as it stands. Undo can lower it, so the profile lacks it. */
  const soFar = $derived(
    allDefinitions()
      .filter(({ isEndless }) => isEndless)
      .map(({ id }) => [`score:${id}`, inProgress[id]?.rankedScore ?? 0]),
  );
  const records = $derived(
    addProfiles(profile, { ...EMPTY_PROFILE, bests: Object.fromEntries(soFar) }),
  );

  const sections = inTabOrder()
    .map(({ id, name, listPage }) => ({ id, name, listPage, Own: screensOf(id).Statistics }))
    .filter(({ Own }) => Own);
  const notes = allDefinitions().flatMap(({ statistics }) => statistics ?? []);
  const notesOn = (subject: 'omission' | 'comboNote'): string =>
    joinSentences(notes.map(({ [subject]: note }) => note && t(note)));
</script>

<Page title={t('Statistics')}>
  <Contents
    topics={[
      ...sections.map(({ id, name }) => ({ id, label: t(name) })),
      { id: 'achievements', label: t('Achievements') },
    ]}
  />
  <Figures
    large
    figures={[
      [t('Games played'), sumOf(profile, 'games')],
      [t('Moves made'), profile.totals.moves ?? 0],
      [t('Best combo this session'), sessionBestChain],
      [t('Best combo of all time'), profile.bestChain],
      [t('Streak'), currentStreak(profile, today)],
      [t('Longest streak'), longestStreak(profile)],
    ]}
  />
  <p class="soft centred">{notesOn('omission')}</p>
  <Records profile={records} lastPlayed={lastSlot && modeIn(lastSlot)} />
  <GradeTrend {store} {today} reviews={profile.reviews} />
  <Friends {profile} />
  <PastGames {store} {today} />
  <div class="columns">
    <!-- Modes that can be finished come first. -->
    {#each sections.filter(({ listPage }) => listPage) as { id, Own } (id)}<div data-topic={id}>
        <Own {profile} />
      </div>{/each}
    <Section title={t('Gems collected')} aside={countOfKind('plain', sumOf(profile, 'gems'))}>
      <Bars label={t('Gems by colour')} bars={gemBars(profile)} />
    </Section>
    <Section title={t('Combos on the board')} aside={t('How many moves made each combo')}>
      <Bars label={t('Moves by combo length')} bars={chainBars(profile)} />
      <p class="soft centred">{notesOn('comboNote')}</p>
    </Section>
    <Section
      title={t('Special gems made')}
      aside={t('{count, number} in all', { count: sumOf(profile, 'made') })}
    >
      <Bars label={t('Special gems by kind')} bars={specialBars(profile)} />
    </Section>
    {#each sections.filter(({ listPage }) => !listPage) as { id, Own } (id)}<div data-topic={id}>
        <Own {profile} />
      </div>{/each}
  </div>
  <div data-topic="achievements"><Achievements {profile} /></div>
</Page>

<style>
  [data-topic] {
    display: contents;
  }

  div {
    gap: var(--space-6);
    --column: 22rem;
  }

  p {
    margin: auto;
    font-size: var(--font-sm);
  }
</style>
