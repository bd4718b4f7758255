<!-- A closer look at an offer that costs gold or an ability, with each way of having it. -->
<script lang="ts">
  import Dialog from '../../../../../kit/parts/Dialog.svelte';
  import { t } from '../../../../../platform/language/t';
  import type { Suggestion } from '../../../bot/suggestion';
  import { CONTENT } from '../../../content';
  import { gambleOf } from '../../../rules/gambles';
  import type { BattleGame } from '../../../rules/state';
  import { refusalText } from '../../../text/refusals';
  import { previewOffer } from '../../../view';
  import Emblem from '../../art/Emblem.svelte';
  import Recipe from '../../sheets/Recipe.svelte';
  import GambleOdds from '../gambles/GambleOdds.svelte';
  import { offerIcon, offerName } from './labels';
  import OfferTerms from './OfferTerms.svelte';
  import SuitsYou from './SuitsYou.svelte';
  import TradeQuestion from './TradeQuestion.svelte';
  import Trades from './Trades.svelte';
  import { waysToTake, type Trade } from './ways-to-take';

  interface Props {
    game: BattleGame;
    index: number;
    /** Given if this is the offer that suits the hand. */
    suggestion?: Suggestion;
    ontake: (trade?: string) => void;
    onclose: () => void;
  }

  const { game, index, suggestion, ontake, onclose }: Props = $props();
  const { hero } = $derived(game.state.run);
  const offer = $derived(game.state.room.offers[index]);
  const outright = $derived(previewOffer(game, index));
  const ways = $derived(waysToTake(game, index));
  const trades = $derived(ways.flatMap(({ trade, ...way }) => (trade ? { trade, ...way } : [])));

  /** The trade that is being asked about. */
  let doubted = $state.raw<Trade | null>(null);
  let kept = $state<string>();

  function choose(way: Trade): void {
    if (way.breaks.length > 0) doubted = way;
    else ontake(way.trade.id);
  }
</script>

<Dialog
  title={doubted
    ? t('{count, plural, one {Break a combo?} other {Break # combos?}}', {
        count: doubted.breaks.length,
      })
    : offerName(offer).name}
  width="28em"
  tall={trades.length > 0}
  {onclose}
>
  {#if doubted && offer.prize}
    {const { id } = $derived(doubted.trade)}
    <TradeQuestion
      {hero}
      learnt={offer.prize.id}
      way={doubted}
      onkeep={() => ([kept, doubted] = [id, null])}
      ontrade={() => ontake(id)}
    />
  {:else}
    <div class="offer row">
      <Emblem id={offerIcon(offer)} />
      <p class="stack">
        {#if gambleOf(CONTENT, offer)}
          <GambleOdds {game} {index} />
        {:else}
          <OfferTerms {offer} before={hero} after={outright.hero} />
        {/if}
        {#if suggestion && !suggestion.trade}<SuitsYou fit={suggestion.fit} />{/if}
      </p>
    </div>
    {#each outright.completes as combo (combo.id)}<Recipe {combo} />{/each}
    {#if !ways[0].trade}
      {const { refusal, price } = $derived(outright)}
      <div class="outright stack">
        <button
          class="button primary"
          aria-disabled={!!refusal}
          onclick={() => refusal || ontake()}
        >
          {t('Buy for {price, number} gold', { price })}
        </button>
        {#if refusal}<p class="text-danger">{refusalText(refusal)}</p>{/if}
      </div>
    {/if}
    {#if trades.length > 0}
      <Trades {hero} {trades} isFull={!!ways[0].trade} {suggestion} {kept} onchoose={choose} />
    {/if}
  {/if}
</Dialog>

<style>
  .offer {
    gap: var(--space-5-em);
    --emblem: 3.6em;
  }

  .offer p,
  .outright {
    gap: var(--space-2-em);
    break-inside: avoid;
  }

  p {
    font-size: var(--font-sm-em);
    line-height: 1.25;
  }
</style>
