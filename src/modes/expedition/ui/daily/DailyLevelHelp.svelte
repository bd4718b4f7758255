<!-- The Daily Level's part of Help, with the week's themes. It needs ObstacleDefs on the page. -->
<script lang="ts">
  import { weekdayName } from '../../../../kit/days/month';
  import { t } from '../../../../platform/language/t';
  import { localWeek } from '../../../../platform/language/weekdays';
  import { themeOn } from '../../content/daily-levels';
  import GoalIcon from '../GoalIcon.svelte';
  import { THEME_LOOKS } from './themes';

  const id = $props.id();
</script>

<section class="panel stack" aria-labelledby={id}>
  <h3 {id}>{t('Daily Level')}</h3>
  <p class="soft">
    {t(
      'Today has a new level each day, which anyone can play. Try as often as you like, and your best stars go on the calendar. They do not count on the map. A win on its day counts for your streak, and a loss does not.',
    )}
  </p>
  <ul class="columns">
    {#each localWeek() as day (day)}
      {const { name, goal } = $derived(THEME_LOOKS[themeOn(day)])}
      <li class="row">
        <GoalIcon {goal} />
        <span><span class="soft text-sm">{weekdayName(day)}</span> <b>{t(name)}</b></span>
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    gap: var(--space-4);
    --column: 12rem;
  }

  li {
    gap: var(--space-5);
    line-height: 1.25;
  }

  b {
    display: block;
  }
</style>
