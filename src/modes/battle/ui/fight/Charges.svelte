<!-- Surges and Overcharge. Whatever the previewed cast would spend is ringed. -->
<script lang="ts">
  import type { CastPreview } from '../../rules/preview';
  import type { BattleState } from '../../rules/state';
  import { heroStat, overchargeBonus } from '../../view';
  import Emblem from '../art/Emblem.svelte';

  const { battle, preview }: { battle: BattleState; preview: CastPreview | undefined } = $props();
  const { surges, overcharge } = $derived(battle.run.hero);
  const most = $derived(heroStat(battle, 'mostSurges'));
  const discount = $derived(heroStat(battle, 'surgeDiscount'));
  const cast = $derived(preview?.refusal === null ? preview : undefined);
</script>

<span class={{ held: surges > 0, spent: cast?.spendsSurge }} data-store="surge">
  <Emblem id="surge" /><b>{surges}/{most}</b> Surge
  {#if surges > 0 && discount > 0}<span class="word">(−{discount} mana)</span>{/if}
</span>
<span class={{ held: overcharge > 0, spent: cast?.overchargePercent }} data-store="overcharge">
  <Emblem id="overcharge" /><b>{overcharge}</b>
  {#if overcharge > 0}
    <span class="word">Overcharge</span> <b>(+{overchargeBonus(battle)}%)</b>
  {:else}
    Overcharge
  {/if}
</span>

<style>
  [data-store] {
    display: flex;
    gap: var(--space-2-em);
    align-items: center;
    padding-inline-end: var(--space-2-em);
    border-radius: var(--radius-sm);
    color: var(--text-soft);
    white-space: nowrap;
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

  @container stage not (--widest) {
    .word {
      display: none;
    }
  }
</style>
