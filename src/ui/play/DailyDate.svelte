<!-- Which day's game this is, and whether it is the attempt that goes on the calendar. -->
<script lang="ts">
  import { isDay, type Day } from '../../rules/calendar';
  import { formatDay } from '../stats/dates';

  const { day, counts }: { day: Day; counts: boolean } = $props();
</script>

<p class={{ counts }}>
  <time datetime={day}>{isDay(day) ? formatDay(day) : 'No date'}</time> · {counts
    ? 'This attempt counts'
    : 'Does not count'}
</p>

<style>
  p {
    color: var(--text-soft);
    font-size: 0.75rem;
    line-height: 1.2;
  }

  .counts {
    color: var(--gold);
  }
</style>
