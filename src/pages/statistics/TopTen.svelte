<script lang="ts">
  import type { ModeId } from '../../engine/game';
  import { msg } from '../../engine/message';
  import Stones from '../../kit/art/Stones.svelte';
  import { formatDay } from '../../platform/language/dates';
  import { formatNumber } from '../../platform/language/format';
  import { t } from '../../platform/language/t';
  import { modeOf } from '../../platform/modes';
  import { TOP_SCORES, type ScoreEntry } from '../../platform/profile/profile';
  import { settingStones } from './badge-stones';

  const { mode, scores }: { mode: ModeId; scores: readonly ScoreEntry[] } = $props();

  const MEDALS = (['gold', 'silver', 'bronze'] as const).map(settingStones);
</script>

{#snippet place(index: number)}
  <span class="place">
    {#if index < MEDALS.length}
      <svg viewBox="-52 -52 104 104" aria-hidden="true"><Stones stones={MEDALS[index]} /></svg>
    {/if}
    <b>{formatNumber(index + 1)}</b>
  </span>
{/snippet}

{#if scores.length > 0}
  <table>
    <caption class="label">{t('Top ten')}</caption>
    <thead class="unseen">
      <tr>
        <th>{t(msg('Place', 'first, second, third'))}</th><th>{t('Score')}</th><th>{t('Date')}</th>
      </tr>
    </thead>
    <tbody>
      {#each scores.slice(0, TOP_SCORES) as { score, day }, index (index)}
        <tr>
          <td>{@render place(index)}</td>
          <td class={{ gold: index === 0 }}>{formatNumber(score)}</td>
          <td class="soft">{formatDay(day)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{:else}
  <div class="empty stack centred">
    <div class="podium" aria-hidden="true">
      {#each [1, 0, 2] as index (index)}{@render place(index)}{/each}
    </div>
    <p class="soft">{t('The top ten is wide open. Finish a game to take first place.')}</p>
    <a class="button" href="#/{mode}">{t('Play {mode}', { mode: modeOf(mode).name })}</a>
  </div>
{/if}

<style>
  table {
    align-self: start;
    width: 100%;
    border-collapse: collapse;
  }

  caption {
    padding-block-end: var(--space-2);
    text-align: start;
  }

  td {
    padding: var(--space-1) 0;
    border-block-start: 1px solid var(--line-faint);
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    overflow-wrap: normal;
  }

  td:first-child {
    width: 2.6rem;
    font-size: var(--font-xs);
  }

  td:last-child {
    font-size: var(--font-sm);
    font-weight: 400;
    text-align: end;
  }

  .place {
    display: grid;
    place-items: center;
    width: 2.3em;
    height: 2.3em;
  }

  .place > * {
    grid-area: 1 / 1;
  }

  svg + b {
    color: var(--text);
    forced-color-adjust: none;
  }

  .empty {
    justify-items: center;
  }

  .podium {
    display: flex;
    gap: var(--space-2);
    align-items: end;
    font-size: var(--font-xl);
  }

  .podium > :global(:nth-child(2)) {
    font-size: var(--font-3xl);
  }
</style>
