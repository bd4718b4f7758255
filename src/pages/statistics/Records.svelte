<script lang="ts">
  import { MODES } from '../../platform/modes';
  import type { Profile } from '../../platform/profile/profile';
  import type { Day } from '../../engine/calendar';
  import { MODE_IDS, type ModeId } from '../../engine/game';
  import MedalTally from '../../modes/daily/ui/MedalTally.svelte';
  import { remembered } from '../../kit/parts/places.svelte';
  import Choice from './Choice.svelte';
  import Figures from '../../kit/statistics/Figures.svelte';
  import { figuresOf } from './arrange';
  import RecentScores from './RecentScores.svelte';
  import Section from '../../kit/statistics/Section.svelte';
  import TopTen from './TopTen.svelte';

  interface Props {
    profile: Profile;
    today: Day;
    /** The mode to show first. */
    lastPlayed: string | null;
  }

  const { profile, today, lastPlayed }: Props = $props();

  const scored = MODE_IDS.filter((id) => MODES[id].kept && !MODES[id].index);
  const options = scored.map((id) => [id, MODES[id].name] as const);
  const chosen = remembered<ModeId>('records');
  const mode = $derived(chosen.current ?? scored.find((id) => id === lastPlayed) ?? 'classic');
</script>

<Section title="Records">
  <Choice
    legend="Mode"
    showLegend={false}
    {options}
    value={mode}
    onchange={(id) => (chosen.current = id)}
  />
  <Figures figures={figuresOf(profile, mode, today)} />
  {#if mode === 'daily'}<MedalTally {profile} />{/if}
  <div>
    <TopTen {mode} scores={profile.topTen[mode] ?? []} />
    <RecentScores scores={profile.recent[mode] ?? []} />
  </div>
  <p class="soft">A chosen seed, a challenge, a past Daily or a second try sets no record.</p>
</Section>

<style>
  p {
    font-size: 0.8rem;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: 1rem 2rem;
  }
</style>
