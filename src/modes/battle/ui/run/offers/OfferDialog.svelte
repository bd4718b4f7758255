<!-- A closer look at an offer that costs gold or an ability, with each way of having it. -->
<script lang="ts">
  import Dialog from '../../../../../kit/parts/Dialog.svelte';
  import { t } from '../../../../../platform/language/t';
  import { CONTENT } from '../../../content';
  import { gambleOf } from '../../../rules/gambles';
  import type { BattleGame } from '../../../rules/state';
  import { refusalText } from '../../../text/refusals';
  import { previewOffer } from '../../../view';
  import Emblem from '../../art/Emblem.svelte';
  import Recipe from '../../sheets/Recipe.svelte';
  import GambleOdds from '../gambles/GambleOdds.svelte';
  import ComboChanges from './ComboChanges.svelte';
  import { offerIcon, offerName } from './labels';
  import OfferTerms from './OfferTerms.svelte';
  import { waysToTake } from './ways-to-take';

  interface Props {
    game: BattleGame;
    index: number;
    ontake: (trade?: string) => void;
    onclose: () => void;
  }

  const { game, index, ontake, onclose }: Props = $props();
  const offer = $derived(game.state.room.offers[index]);
  const outright = $derived(previewOffer(game, index));
  const ways = $derived(waysToTake(game, index));
  const trades = $derived(ways.flatMap(({ trade, ...way }) => (trade ? { trade, ...way } : [])));
</script>

<Dialog title={offerName(offer).name} width="28em" tall={trades.length > 0} {onclose}>
  <div class="offer row">
    <Emblem id={offerIcon(offer)} />
    <p class="stack">
      {#if gambleOf(CONTENT, offer)}
        <GambleOdds {game} {index} />
      {:else}
        <OfferTerms {offer} before={game.state.run.hero} after={outright.hero} />
      {/if}
    </p>
  </div>
  {#each outright.completes as combo (combo.id)}<Recipe {combo} />{/each}
  {#if !ways[0].trade}
    {const { refusal, price, completes, breaks } = $derived(outright)}
    <div class="outright stack">
      {#if trades.length > 0}<p><ComboChanges {completes} {breaks} /></p>{/if}
      <button class="button primary" aria-disabled={!!refusal} onclick={() => refusal || ontake()}>
        {t('Buy for {price, number} gold', { price })}
      </button>
      {#if refusal}<p class="text-danger">{refusalText(refusal)}</p>{/if}
    </div>
  {/if}
  {#if trades.length > 0}
    {const [{ refusal, price }] = $derived(trades)}
    <div class="trades stack" role="group" aria-label={t('Trades')}>
      <h3>
        {#if !ways[0].trade}
          {t('Or give up an ability and pay only {price, number} gold', { price })}
        {:else if price > 0}
          {t('You cannot hold more abilities. Give one up and pay {price, number} gold', { price })}
        {:else}
          {t('You cannot hold more abilities. Give one up')}
        {/if}
      </h3>
      {#if refusal}<p class="text-danger">{refusalText(refusal)}</p>{/if}
      {#each trades as { trade, completes, breaks } (trade.id)}
        <button
          class="button"
          aria-disabled={!!refusal}
          onclick={() => refusal || ontake(trade.id)}
        >
          <Emblem id={trade.id} />
          <span>
            <b>{t('Give up {ability}', { ability: trade.name })}</b>
            <small><ComboChanges {completes} {breaks} /></small>
          </span>
        </button>
      {/each}
    </div>
  {/if}
</Dialog>

<style>
  .offer {
    gap: var(--space-5-em);
    --emblem: 3.6em;
  }

  .offer p,
  .outright,
  .trades {
    gap: var(--space-2-em);
    break-inside: avoid;
  }

  p,
  h3 {
    font-size: var(--font-sm-em);
    line-height: 1.25;
  }

  .trades .button {
    justify-content: start;
    padding: var(--space-2-em) var(--space-4-em);
    font-weight: 400;
    text-align: start;
    --emblem: 2em;
  }

  small {
    display: block;
    font-size: var(--font-2xs-em);
  }
</style>
