<script lang="ts">
  import Meter from '../../kit/parts/Meter.svelte';
  import Section from '../../kit/statistics/Section.svelte';
  import { formatDay } from '../../platform/language/dates';
  import { formatNumber } from '../../platform/language/format';
  import { taskOf } from '../../platform/profile/achievements';
  import { allAchievements } from '../../platform/profile/earnings';
  import type { Profile } from '../../platform/profile/profile';
  import Badge from './Badge.svelte';

  const { profile }: { profile: Profile } = $props();

  const earned = $derived(allAchievements().filter(({ id }) => id in profile.unlocked));
  const open = $derived(allAchievements().filter(({ id }) => !(id in profile.unlocked)));
</script>

<Section title="Achievements" aside="{earned.length} of {allAchievements().length} earned">
  <ul>
    {#each [...earned, ...open] as achievement (achievement.id)}
      {const { id, name, goal, measure } = $derived(achievement)}
      {const day = $derived(profile.unlocked[id])}
      <li class={{ earned: day }}>
        <Badge {achievement} earned={Boolean(day)} size="min(4rem, 18vw)" />
        <div>
          <h3>{name}</h3>
          <p class="soft">{taskOf(achievement)}</p>
          {#if day}
            <p class="day">Earned {formatDay(day)}</p>
          {:else}
            {const value = $derived(Math.min(goal, measure(profile)))}
            {const text = $derived(`${formatNumber(value)} of ${formatNumber(goal)}`)}
            <div class="progress">
              <Meter label={name} {value} max={goal} {text} />
              <span class="soft" aria-hidden="true">{text}</span>
            </div>
          {/if}
        </div>
      </li>
    {/each}
  </ul>
</Section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr));
    gap: 0.5rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    padding: 0.5rem 0.7rem 0.5rem 0.5rem;
    border: 1px solid transparent;
    border-radius: 0.75rem;
    background: #0a081866;
    font-size: 0.82rem;
  }

  li.earned {
    border-color: #ffd66655;
    background: var(--panel-raised);
  }

  li > div {
    flex: 1;
    min-width: 0;
  }

  h3 {
    font-size: 1rem;
  }

  .day {
    color: var(--gold);
  }

  .progress {
    --meter-height: 0.5rem;
    display: grid;
    grid-template-columns: minmax(2rem, 1fr) auto;
    gap: 0.5rem;
    align-items: center;
    font-size: 0.75rem;
  }
</style>
