<!-- Every running chart with its state. Pressing one puts it on show. -->
<script lang="ts">
  import { stateNames } from '../../../machines/state-name';
  import { CHART_IDS, CHART_NAMES, type ChartId } from './charts';
  import type { Watched } from './watch.svelte';

  interface Props {
    charts: readonly Watched[];
    chart: ChartId;
    shown: Watched | undefined;
    onchoose: (chart: ChartId, member?: Watched) => void;
  }

  const { charts, chart, shown, onchoose }: Props = $props();

  const listed = $derived(charts.filter(({ group, snapshot }) => group?.describe(snapshot)));
  const isActive = ({ group, snapshot }: Watched): boolean =>
    !!group && snapshot.matches(group.activeState);

  function summaryOf(id: ChartId): string {
    const running = charts.filter((each) => each.chart === id);
    const last = running.at(-1);
    if (!last) return 'not running';
    if (last.group) return `${running.filter(isActive).length} ${last.group.activeState}`;
    // Of a parallel chart, the first region. Of any, the innermost state.
    return stateNames(last.snapshot.value)[0].split('.').at(-1) ?? '';
  }
</script>

<div class="charts stack" role="group" aria-label="Charts">
  {#each CHART_IDS as id (id)}
    <button class="button" aria-pressed={id === chart} onclick={() => onchoose(id)}>
      {CHART_NAMES[id]} <small>{summaryOf(id)}</small>
    </button>
  {/each}
</div>
{#if listed.length > 0}
  <div class="members stack" role="group" aria-label={listed[0].group?.label}>
    {#each listed as member (member.actor)}
      <button
        class={['button', { active: isActive(member) }]}
        aria-pressed={member.actor === shown?.actor}
        onclick={() => onchoose(member.chart, member)}
      >
        {member.name} <small>{member.group?.describe(member.snapshot)}</small>
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    gap: var(--space-3);
  }

  .charts {
    grid-template-columns: repeat(auto-fit, minmax(6.5rem, 1fr));
  }

  .members {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 14rem), 1fr));
  }

  .button {
    flex-direction: column;
    gap: var(--space-1);
    padding: var(--space-2);
    font-size: var(--font-sm);
  }

  .button[aria-pressed='true'] {
    outline: 2px solid var(--gold);
    outline-offset: -2px;
  }

  .button:focus-visible {
    outline: 3px solid var(--accent);
  }

  small {
    max-width: 100%;
    overflow: hidden;
    color: var(--text-soft);
    font: var(--font-2xs) var(--fixed-width);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .active small {
    color: var(--good);
  }
</style>
