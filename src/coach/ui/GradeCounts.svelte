<!-- How many moves had each grade. -->
<script lang="ts">
  import { formatNumber } from '../../platform/language/format';
  import { t } from '../../platform/language/t';
  import type { Tally } from '../../platform/profile/reviews';
  import { GIVEN_GRADES, GRADE_NAMES } from './grade-words';
  import GradeStone from './GradeStone.svelte';

  const { tally }: { tally: Tally } = $props();
</script>

<ul class="wrap" aria-label={t('Your moves by grade')}>
  {#each GIVEN_GRADES as grade (grade)}
    <li class="well row wrap">
      <GradeStone {grade} />
      <b>{formatNumber(tally[grade])}</b>
      <span class="name soft centred text-xs">{t(GRADE_NAMES[grade])}</span>
    </li>
  {/each}
</ul>
{#if tally.forced > 0}
  <p class="soft centred text-xs">
    {t(
      '{count, plural, one {# move has no grade, because it was the only possible swap.} other {# moves have no grade, because each was the only possible swap.}}',
      { count: tally.forced },
    )}
  </p>
{/if}

<style>
  ul {
    gap: var(--space-3);
  }

  li {
    flex: 1 1 4.25rem;
    min-width: min-content;
    gap: 0 var(--space-2);
    align-content: start;
    justify-content: center;
    padding: var(--space-3) var(--space-1);
  }

  b {
    font-size: var(--font-2xl);
    line-height: 1.2;
  }

  .name {
    flex-basis: 100%;
    overflow-wrap: normal;
  }
</style>
