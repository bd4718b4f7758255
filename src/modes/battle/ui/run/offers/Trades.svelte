<!-- The abilities that could be given up for a new one, the harmless ones first. -->
<script lang="ts">
  import { takeFocus } from '../../../../../kit/parts/take-focus';
  import { t } from '../../../../../platform/language/t';
  import type { Suggestion } from '../../../bot/suggestion';
  import { heldAbility } from '../../../rules/rulebook';
  import type { Hero } from '../../../rules/state';
  import { refusalText } from '../../../text/refusals';
  import Emblem from '../../art/Emblem.svelte';
  import ComboChanges from './ComboChanges.svelte';
  import type { Trade } from './ways-to-take';

  interface Props {
    hero: Hero;
    trades: readonly Trade[];
    /** Whether the hand has no room for it otherwise. */
    isFull: boolean;
    suggestion?: Suggestion;
    /** The ability that the player has just chosen to keep, whose button has the focus back. */
    kept?: string;
    onchoose: (way: Trade) => void;
  }

  const { hero, trades, isFull, suggestion, kept, onchoose }: Props = $props();
  const [{ refusal, price }] = $derived(trades);
</script>

<div class="stack" role="group" aria-label={t('Trades')}>
  <h3>
    {#if !isFull}
      {t('Or give up an ability and pay only {price, number} gold', { price })}
    {:else if price > 0}
      {t('You cannot hold more abilities. Give one up and pay {price, number} gold', { price })}
    {:else}
      {t('You cannot hold more abilities. Give one up')}
    {/if}
  </h3>
  {#if refusal}<p class="text-danger">{refusalText(refusal)}</p>{/if}
  {#each trades.toSorted((a, b) => a.breaks.length - b.breaks.length) as way (way.trade.id)}
    {const { trade, completes, breaks } = $derived(way)}
    <button
      class={['button', { harmless: breaks.length === 0 }]}
      aria-disabled={!!refusal}
      onclick={() => refusal || onchoose(way)}
      {@attach trade.id === kept && takeFocus}
    >
      <Emblem id={trade.id} />
      <span>
        <b>{t('Give up {ability}', { ability: trade.name })}</b>
        <small>
          {#if breaks.length === 0}<b class="text-good">{t('Breaks no combo.')}</b>{/if}
          {#if heldAbility(hero, trade.id)?.upgraded}{t('Its upgrade is lost.')}{/if}
          <ComboChanges
            {breaks}
            {completes}
            fit={suggestion?.trade === trade.id ? suggestion.fit : undefined}
          />
        </small>
      </span>
    </button>
  {/each}
</div>

<style>
  div {
    gap: var(--space-2-em);
    break-inside: avoid;
  }

  p,
  h3 {
    font-size: var(--font-sm-em);
    line-height: 1.25;
  }

  .button {
    justify-content: start;
    padding: var(--space-2-em) var(--space-4-em);
    font-weight: 400;
    text-align: start;
    --emblem: 2em;
  }

  .harmless {
    border-color: var(--good);
  }

  .button:not(.harmless) {
    background: var(--panel-sunken);
  }

  small {
    display: block;
    font-size: var(--font-2xs-em);
  }
</style>
