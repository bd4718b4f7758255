<!-- How the player stands against each name that has come in a link. -->
<script lang="ts">
  import { msg } from '../../engine/message';
  import { talliesOf } from '../../kit/friends/tally';
  import Section from '../../kit/statistics/Section.svelte';
  import { formatNumber } from '../../platform/language/format';
  import { t } from '../../platform/language/t';
  import type { Profile } from '../../platform/profile/profile';

  const { profile }: { profile: Profile } = $props();
  const tallies = $derived(talliesOf(profile.challenges));

  const COLUMNS = [
    msg('Won', 'Column: challenges that the player won'),
    msg('Lost', 'Column: challenges that the player lost'),
    msg('Tied', 'Column: challenges that ended level'),
  ];
</script>

{#if tallies.length > 0}
  <Section title={t('Friends')} aside={t('Each challenge counts once')}>
    <table>
      <thead>
        <tr>
          <th class="label" scope="col">{t('Against')}</th>
          {#each COLUMNS as column (column)}<th class="label" scope="col">{t(column)}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each tallies as { name, won, lost, tied }, index (index)}
          <tr>
            <th scope="row" class={{ soft: !name }}>
              {#if name}<bdi translate="no">{name}</bdi>{:else}{t('Friends with no name')}{/if}
            </th>
            <td class={{ gold: won > lost }}>{formatNumber(won)}</td>
            <td>{formatNumber(lost)}</td>
            <td>{formatNumber(tied)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Section>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }

  th,
  td {
    padding: var(--space-3) var(--space-2);
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  tr > :first-child {
    width: 50%;
    padding-inline-start: 0;
    text-align: start;
  }

  thead,
  td {
    overflow-wrap: normal;
  }

  tbody tr {
    border-block-start: 1px solid var(--line-faint);
  }

  td {
    font-size: var(--font-lg);
    font-weight: 700;
  }
</style>
