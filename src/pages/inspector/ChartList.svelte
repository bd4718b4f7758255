<!-- Every running chart with its state. Pressing one puts it on show. -->
<script lang="ts">
  import type { ComboContext } from '../../../machines/battle/combo';
  import { stateName, stateNames } from '../../../machines/state-name';
  import { counted } from '../../engine/words';
  import { CHART_IDS, CHART_NAMES, type ChartId } from './charts';
  import type { Watched } from './watch.svelte';

  interface Props {
    charts: readonly Watched[];
    chart: ChartId;
    shown: Watched | undefined;
    onchoose: (chart: ChartId, window?: Watched) => void;
  }

  const { charts, chart, shown, onchoose }: Props = $props();

  const windows = $derived(charts.filter((each) => each.chart === 'combo'));
  const stirred = $derived(windows.filter(({ snapshot }) => !snapshot.matches('dormant')));

  function summaryOf(id: ChartId): string {
    const running = charts.findLast((each) => each.chart === id);
    if (!running) return 'not running';
    // Of a parallel chart, the first region. Of any, the innermost state.
    if (id !== 'combo') return stateNames(running.snapshot.value)[0].split('.').at(-1) ?? '';
    return `${windows.filter(({ snapshot }) => snapshot.matches('open')).length} open`;
  }

  function progressOf({ snapshot }: Watched): string {
    if (!snapshot.matches('open')) return stateName(snapshot.value);
    const { step, turnsLeft, combo }: ComboContext = snapshot.context;
    return `open, ${step} of ${combo.steps.length} done, ${counted(turnsLeft, 'turn')} left`;
  }
</script>

<div class="charts" role="group" aria-label="Charts">
  {#each CHART_IDS as id (id)}
    <button class="button" aria-pressed={id === chart} onclick={() => onchoose(id)}>
      {CHART_NAMES[id]} <small>{summaryOf(id)}</small>
    </button>
  {/each}
</div>
{#if stirred.length > 0}
  <div class="windows" role="group" aria-label="Combo windows">
    {#each stirred as window (window.actor)}
      <button
        class={['button', { open: window.snapshot.matches('open') }]}
        aria-pressed={window.actor === shown?.actor}
        onclick={() => onchoose('combo', window)}
      >
        {window.name} <small>{progressOf(window)}</small>
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: grid;
    gap: var(--space-3);
  }

  .charts {
    grid-template-columns: repeat(auto-fit, minmax(6.5rem, 1fr));
  }

  .windows {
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

  .open small {
    color: var(--good);
  }
</style>
