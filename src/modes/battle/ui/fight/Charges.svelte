<!-- Surges and Overcharge. Whatever the previewed cast would spend is ringed. -->
<script lang="ts">
  import { msg } from '../../../../engine/message';
  import Trans from '../../../../kit/parts/Trans.svelte';
  import { t } from '../../../../platform/language/t';
  import type { CastPreview } from '../../rules/preview';
  import type { BattleState } from '../../rules/state';
  import { heroStat, overchargeBonus } from '../../view';
  import Emblem from '../art/Emblem.svelte';

  const { battle, preview }: { battle: BattleState; preview: CastPreview | undefined } = $props();
  const { surges, overcharge } = $derived(battle.run.hero);
  const most = $derived(heroStat(battle, 'mostSurges'));
  const discount = $derived(heroStat(battle, 'surgeDiscount'));
  const cast = $derived(preview?.refusal === null ? preview : undefined);

  const SURGES = msg(
    '<b>{surges, number}/{most, number}</b> {most, plural, one {Surge} other {Surges}}',
  );
  const CHARGED = msg(
    '<b>{overcharge, number}</b> <mark>Overcharge</mark> <b>(+{percent, number}%)</b>',
  );
  const UNCHARGED = msg('<b>{overcharge, number}</b> Overcharge');
</script>

<span class={{ held: surges > 0, spent: cast?.spendsSurge }} data-store="surge">
  <Emblem id="surge" /><Trans message={SURGES} values={{ surges, most }} />
  {#if surges > 0 && discount > 0}<span class="word">
      {t('(saves {discount, number} mana)', { discount })}
    </span>{/if}
</span>
<span class={{ held: overcharge > 0, spent: cast?.overchargePercent }} data-store="overcharge">
  <Emblem id="overcharge" />
  {#if overcharge > 0}
    <Trans message={CHARGED} values={{ overcharge, percent: overchargeBonus(battle) }}>
      {#snippet mark(text)}<span class="word">{text}</span>{/snippet}
    </Trans>
  {:else}
    <Trans message={UNCHARGED} values={{ overcharge }} />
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

  .held :global(b) {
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
