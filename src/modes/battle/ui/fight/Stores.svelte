<!--
  What the cards are paid with: mana, between Surges and Overcharge. Those two keep their places
  before they are earned, so that nothing moves when they appear.
-->
<script lang="ts">
  import Meter from '../../../../kit/parts/Meter.svelte';
  import { isTooWide, useSqueeze } from '../../../../kit/parts/squeeze.svelte';
  import { formatNumber } from '../../../../platform/language/format';
  import { t } from '../../../../platform/language/t';
  import { POOLS } from '../../rules/language';
  import type { CastPreview } from '../../rules/preview';
  import type { BattleState } from '../../rules/state';
  import { poolColoursText, poolName } from '../../text/names';
  import { heroStat, overchargeBonus } from '../../view';
  import Emblem from '../art/Emblem.svelte';
  import { useBeat } from '../effects/beat';
  import PoolGems from '../parts/PoolGems.svelte';
  import type { Earned } from './earned.svelte';

  interface Props {
    battle: BattleState;
    earned: Earned;
    /** Whatever it would spend is ringed. */
    preview: CastPreview | undefined;
  }

  const { battle, earned, preview }: Props = $props();
  const { mana, surges, overcharge } = $derived(battle.run.hero);
  const size = $derived(heroStat(battle, 'poolSize'));
  const most = $derived(heroStat(battle, 'mostSurges'));
  const cast = $derived(preview?.refusal === null ? preview : undefined);
  const beat = useBeat();
  /** The names of the two charges give way, and then those of the pools. */
  const names = useSqueeze(2, (row) => [...row.querySelectorAll('p')].some(isTooWide));
</script>

{#snippet charge(id: keyof Earned, figure: string, name: string, held: number, spent: boolean)}
  <div class={['row', { held, spent }]} data-store={id} aria-hidden="true">
    {#if earned[id]}
      <Emblem {id} />
      <p><b>{figure}</b> <small class={{ spare: names.step > 0 }}>{name}</small></p>
    {/if}
  </div>
{/snippet}

<section aria-label={t('Mana')} {@attach names.box}>
  {@render charge(
    'surge',
    t('{surges, number}/{most, number}', { surges, most }),
    t('Surges'),
    surges,
    !!cast?.spendsSurge,
  )}
  {#each POOLS as pool (pool)}
    <div data-pool={pool}>
      <PoolGems {pool} />
      <p aria-hidden="true">
        <b>{formatNumber(mana[pool])}</b>
        <small class={{ spare: names.step > 1 }}>{poolName(pool)}</small>
      </p>
      <Meter
        label={t('{pool} mana, from {colours}', {
          pool: poolName(pool),
          colours: poolColoursText(pool),
        })}
        value={mana[pool]}
        max={size}
        text={t('{mana, number} of {size, number}', { mana: mana[pool], size })}
        fill="var(--{pool})"
        duration={beat() * 0.7}
      />
    </div>
  {/each}
  {@render charge(
    'overcharge',
    t('+{percent, number}%', { percent: overchargeBonus(battle) }),
    t('Overcharge'),
    overcharge,
    !!cast?.overchargePercent,
  )}
</section>

<style>
  section {
    /* Over the board's shadow. */
    position: relative;
    display: flex;
    flex-wrap: wrap;
    grid-area: stores;
    gap: 0 var(--space-1-em);
    /* Clear of the letters on the board's edge. */
    padding-block-start: var(--space-3-em);
    font-size: var(--stores-font);
    line-height: 1;
    white-space: nowrap;
  }

  [data-pool] {
    display: grid;
    flex: 1 1 5em;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 var(--space-1-em);
    place-content: center;
    align-items: center;
    padding-inline-end: var(--space-1-em);
    --meter-height: 0.42em;
  }

  [data-pool] > :global(svg) {
    grid-row: 1 / 3;
  }

  small {
    color: var(--text-soft);
    font-size: max(var(--font-2xs), var(--font-sm-em));
  }

  [data-store] {
    gap: var(--space-1-em);
    justify-content: center;
    width: 4.2em;
    border-radius: var(--radius-sm);
    color: var(--text-soft);
  }

  [data-store='surge'] {
    width: 3.3em;
  }

  [data-store]:not(.held) :global(svg) {
    opacity: 0.4;
  }

  .held b {
    color: var(--gold);
  }

  .spent {
    outline: 1px solid var(--text-bright);
    background: var(--sheen);
  }

  [data-store] p {
    min-width: 0;
  }

  .spare,
  [data-store] small {
    display: none;
  }

  @container stage ((--desktop) or (--tall-tablet)) {
    section {
      gap: var(--space-3-em);
    }

    section [data-store] {
      gap: var(--space-2-em);
      width: 6.6em;
      height: 2.2em;
    }

    [data-store] small:not(.spare) {
      display: block;
    }
  }
</style>
