<!-- Before a trade that breaks a combo: all that is lost, and all that is gained instead. -->
<script lang="ts">
  import Arrival from '../../../../../kit/input/Arrival.svelte';
  import { takeFocus } from '../../../../../kit/parts/take-focus';
  import { t } from '../../../../../platform/language/t';
  import type { Combo } from '../../../rules/definitions';
  import { heldAbility } from '../../../rules/rulebook';
  import type { Hero } from '../../../rules/state';
  import { shortPayoffText } from '../../../text/entries';
  import { abilityName } from '../../../text/names';
  import Emblem from '../../art/Emblem.svelte';
  import Steps from '../../parts/Steps.svelte';
  import type { Trade } from './ways-to-take';

  interface Props {
    /** As they are before it. */
    hero: Hero;
    /** The id of the ability on offer. */
    learnt: string;
    way: Trade;
    onkeep: () => void;
    ontrade: () => void;
  }

  const { hero, learnt, way, onkeep, ontrade }: Props = $props();
  const { trade, price, completes, breaks } = $derived(way);
  const id = $props.id();
</script>

{#snippet combos(list: readonly Combo[])}
  {#each list as combo (combo.id)}
    <div class="combo wrap">
      <b>{t('The combo {name}', { name: combo.name })}</b>
      <Steps {combo} />
      <p class="soft">{shortPayoffText(combo)}</p>
    </div>
  {/each}
{/snippet}

<div class="side loss stack" role="group" aria-labelledby="{id}-loss" id="{id}-terms">
  <div class="row wrap">
    <h3 class="text-danger" id="{id}-loss">{t('You lose')}</h3>
    <b class="row">
      <Emblem id={trade.id} />
      {heldAbility(hero, trade.id)?.upgraded
        ? t('{ability} and its upgrade', { ability: abilityName(trade.id) })
        : t(trade.name)}
    </b>
  </div>
  {@render combos(breaks)}
  {#if price > 0}<b>{t('{gold, number} gold', { gold: price })}</b>{/if}
</div>
<div class="side stack" role="group" aria-labelledby="{id}-gain">
  <div class="row wrap">
    <h3 class="text-good" id="{id}-gain">{t('You gain')}</h3>
    <b class="row"><Emblem id={learnt} />{abilityName(learnt)}</b>
  </div>
  {@render combos(completes)}
  {#if completes.length === 0}<p class="soft">{t('No new combo.')}</p>{/if}
</div>
<div class="buttons">
  <button class="button primary" aria-describedby="{id}-terms" onclick={onkeep} {@attach takeFocus}>
    {t('Keep {ability}', { ability: trade.name })}
  </button>
  <Arrival>
    {#snippet children(arriving)}
      <button class="button" aria-disabled={arriving} onclick={() => arriving || ontrade()}>
        {t('Trade anyway')}
      </button>
    {/snippet}
  </Arrival>
</div>

<style>
  .side {
    gap: var(--space-3-em);
    padding: var(--space-4-em) var(--space-5-em);
    border: 1px solid var(--good);
    border-radius: var(--radius-lg);
    background: var(--panel-sunken);
    font-size: var(--font-sm-em);
    line-height: 1.2;
    break-inside: avoid;
    --emblem: 1.9em;
  }

  .loss {
    border-color: var(--danger);
  }

  .row,
  .combo {
    gap: var(--space-1-em) var(--space-3-em);
    align-items: center;
    justify-content: space-between;
  }

  h3 {
    font-size: var(--font-xl-em);
  }

  .combo {
    padding-block-start: var(--space-3-em);
    border-block-start: 1px solid var(--line-faint);
    --emblem: 1.4em;
  }

  .combo p {
    width: 100%;
  }

  .buttons {
    column-span: all;
  }

  @media (--phone-landscape) {
    .buttons {
      padding-block-start: var(--space-4);
    }
  }

  .button {
    flex: 1 1 auto;
    padding-inline: var(--space-4);
  }
</style>
