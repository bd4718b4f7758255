<script lang="ts">
  import Meter from '../../kit/parts/Meter.svelte';
  import Section from '../../kit/statistics/Section.svelte';
  import { formatDay } from '../../platform/language/dates';
  import { t } from '../../platform/language/t';
  import { taskOf } from '../../platform/profile/achievements';
  import { allAchievements } from '../../platform/profile/earnings';
  import type { Profile } from '../../platform/profile/profile';
  import Badge from './Badge.svelte';

  const { profile }: { profile: Profile } = $props();

  const earned = $derived(allAchievements().filter(({ id }) => id in profile.unlocked));
  const open = $derived(allAchievements().filter(({ id }) => !(id in profile.unlocked)));
</script>

<Section
  title={t('Achievements')}
  aside={t('{earned, number} of {all, number} earned', {
    earned: earned.length,
    all: allAchievements().length,
  })}
>
  <ul>
    {#each [...earned, ...open] as achievement (achievement.id)}
      {const { id, name, goal, measure } = $derived(achievement)}
      {const day = $derived(profile.unlocked[id])}
      <li class={['row', { earned: day }]}>
        <Badge {achievement} earned={Boolean(day)} size="min(4rem, 18vw)" />
        <div class="grow">
          <h3>{t(name)}</h3>
          <p class="soft">{taskOf(achievement)}</p>
          {#if day}
            <p class="text-gold">{t('Earned {date}', { date: formatDay(day) })}</p>
          {:else}
            {const value = $derived(Math.min(goal, measure(profile)))}
            {const text = $derived(t('{value, number} of {goal, number}', { value, goal }))}
            <div class="progress">
              <Meter label={t(name)} {value} max={goal} {text} />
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
    gap: var(--space-4);
  }

  li {
    gap: var(--space-5);
    padding-block: var(--space-4);
    padding-inline: var(--space-4) var(--space-5);
    border: 1px solid transparent;
    border-radius: var(--radius-md);
    background: var(--shade);
    font-size: var(--font-sm);
  }

  li.earned {
    border-color: var(--glow-soft);
    background: var(--panel-raised);
  }

  li > div {
    min-width: 0;
  }

  h3 {
    font-size: var(--font-md);
  }

  .progress {
    --meter-height: 0.5rem;
    display: grid;
    grid-template-columns: minmax(2rem, 1fr) auto;
    gap: var(--space-4);
    align-items: center;
    font-size: var(--font-2xs);
  }
</style>
