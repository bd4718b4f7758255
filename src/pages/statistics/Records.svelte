<script lang="ts">
  import type { ModeId } from '../../engine/game';
  import { msg } from '../../engine/message';
  import { definitionOf, type Figure } from '../../kit/define-mode';
  import { screensOf } from '../../kit/mode-screens';
  import Choice from '../../kit/parts/Choice.svelte';
  import { remembered } from '../../kit/parts/places.svelte';
  import Figures from '../../kit/statistics/Figures.svelte';
  import Section from '../../kit/statistics/Section.svelte';
  import { t } from '../../platform/language/t';
  import { allModes } from '../../platform/modes';
  import { bestScore, type Profile } from '../../platform/profile/profile';
  import RecentScores from './RecentScores.svelte';
  import TopTen from './TopTen.svelte';

  interface Props {
    profile: Profile;
    /** The mode to show first. */
    lastPlayed: string | null;
  }

  const { profile, lastPlayed }: Props = $props();

  const scored = allModes().filter(({ isSaved, listPage }) => isSaved && !listPage);
  const options = $derived(scored.map(({ id, name }) => [id, t(name)] as const));
  const chosen = remembered<ModeId>('records');
  const first = $derived(scored.find(({ id }) => id === lastPlayed) ?? scored[0]);
  const mode = $derived(chosen.current ?? first.id);
  const figures = $derived<Figure[]>([
    [t('Best score'), bestScore(profile, mode)],
    [t('Games'), profile.totals[`games:${mode}`] ?? 0],
    ...(definitionOf(mode).statistics?.figures?.(profile) ?? []),
  ]);
  const Own = $derived(screensOf(mode).Records);
</script>

<Section title={t(msg('Records', 'best scores'))}>
  <Choice legend={t('Mode')} {options} value={mode} onchange={(id) => (chosen.current = id)} />
  <Figures {figures} />
  <Own {profile} />
  <div class="columns">
    <TopTen {mode} scores={profile.topTen[mode] ?? []} />
    <RecentScores scores={profile.recent[mode] ?? []} />
  </div>
  <p class="soft text-xs">
    {t(
      'These do not count for best scores: challenges, past Dailies, retries of a Daily, and games whose seed you chose.',
    )}
  </p>
</Section>

<style>
  div {
    gap: var(--space-6) var(--space-8);
    --column: 18rem;
  }
</style>
