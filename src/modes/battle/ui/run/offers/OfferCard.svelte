<!-- One offer as a button. The list that holds it sets `--picture`, and may hide its `.terms`. -->
<script lang="ts">
  import { msg } from '../../../../../engine/message';
  import Trans from '../../../../../kit/parts/Trans.svelte';
  import { t } from '../../../../../platform/language/t';
  import type { Fit } from '../../../bot/fit';
  import { CONTENT } from '../../../content';
  import { gambleOf } from '../../../rules/gambles';
  import type { BattleGame } from '../../../rules/state';
  import { refusalText } from '../../../text/refusals';
  import { previewOffer } from '../../../view';
  import Emblem from '../../art/Emblem.svelte';
  import Gold from '../Gold.svelte';
  import GambleOdds from '../gambles/GambleOdds.svelte';
  import { offersBoardRelics } from './board-change';
  import BoardChange from './BoardChange.svelte';
  import ComboChanges from './ComboChanges.svelte';
  import ComboGist from './ComboGist.svelte';
  import { offerIcon, offerName } from './labels';
  import OfferTerms from './OfferTerms.svelte';
  import { refusalOf, waysToTake } from './ways-to-take';

  interface Props {
    game: BattleGame;
    index: number;
    /** Given if this is the offer that suits the hand. */
    fit?: Fit;
    /** While a press would not be taken. */
    busy: boolean;
    onpress: (opensDialog: boolean) => void;
  }

  const { game, index, fit, busy, onpress }: Props = $props();
  const offer = $derived(game.state.room.offers[index]);
  const ways = $derived(waysToTake(game, index));
  const refusal = $derived(refusalOf(ways));
  const opensDialog = $derived(game.state.run.phase === 'shopping' || ways.length > 1);
  const { name, kind } = $derived(offerName(offer));
  const { hero, completes } = $derived(previewOffer(game, index));
  const [{ price, trade }] = $derived(ways);
  const cheapest = $derived(ways[ways.length - 1].price);
  const changesBoard = $derived(offersBoardRelics(game.state));
  const isDisabled = $derived(busy || (refusal !== null && !opensDialog));
</script>

{#snippet icon()}<Gold amount={price} />{/snippet}

<button
  class={['panel', offer.prize?.type, { refused: refusal, suited: fit }]}
  style:--order={index}
  aria-disabled={isDisabled}
  aria-haspopup={opensDialog ? 'dialog' : undefined}
  onclick={() => isDisabled || onpress(opensDialog)}
>
  <span class="picture"><Emblem id={offerIcon(offer)} /></span>
  <span class="words stack">
    <span class="top wrap">
      <strong>{name}</strong>
      {#if kind}<span class="soft">
          {trade && price === 0 ? t('Replaces an ability') : kind}
        </span>{/if}
      {#if price > 0}
        <span class="cost">
          {#if cheapest < price}
            <Trans
              message={msg('<icon/> or {cheapest, number} by trade', '<icon/> is the full price')}
              values={{ cheapest }}
              {icon}
            />
          {:else if price < offer.gold}
            <Trans message={msg('<icon/> by trade', '<icon/> is the price')} {icon} />
          {:else}
            {@render icon()}
          {/if}
        </span>
      {/if}
    </span>
    <span class="terms stack">
      {#if gambleOf(CONTENT, offer)}
        <GambleOdds {game} {index} />
      {:else}
        <OfferTerms
          {offer}
          before={game.state.run.hero}
          after={hero}
          brief={opensDialog || changesBoard}
        />
      {/if}
    </span>
    {#if changesBoard && offer.prize}<BoardChange battle={game.state} relic={offer.prize.id} />{/if}
    <ComboChanges {completes} {fit} />
    {#if !opensDialog}{#each completes as combo (combo.id)}<ComboGist {combo} />{/each}{/if}
    {#if refusal}<span class="refusal">{refusalText(refusal)}</span>{/if}
  </span>
</button>

<style>
  button {
    position: relative;
    display: grid;
    grid-template-columns: var(--picture) minmax(0, 1fr);
    min-height: var(--touch);
    border-color: var(--line-strong);
    text-align: start;
    animation: deal var(--beat) calc(var(--order) * var(--beat) / 8) ease-out backwards;
    /* stylelint-disable color-no-hex -- the light behind its picture */
    --light: #1f6f8a;
  }

  .ability {
    --light: #3f55c4;
  }

  .upgrade {
    --light: #1a7d55;
  }

  .relic {
    --light: #9a5a1a;
  }
  /* stylelint-enable color-no-hex */

  .suited {
    border-color: var(--gold);
    box-shadow: 0 0 0 1px var(--gold);
  }

  .refused {
    border-style: dashed;
    background: var(--night);
    --light: var(--panel-raised);
  }

  [aria-disabled='true'] {
    cursor: default;
  }

  .refused .picture,
  [aria-disabled='true'] .picture {
    opacity: 0.6;
  }

  @media (hover: hover) {
    [aria-disabled='false']:hover {
      border-color: var(--text);
      /* It glows and does not lift, or it would slip from under a pointer on its edge. */
      box-shadow: 0 0 0.8em var(--glow-soft);
    }
  }

  .picture {
    display: grid;
    place-content: center;
    border-start-start-radius: var(--radius-lg);
    border-end-start-radius: var(--radius-lg);
    background: radial-gradient(farthest-side, var(--light), var(--panel-sunken) 130%);
    container-type: size;
    --emblem: 76cqmin;
  }

  .words,
  .terms {
    gap: var(--space-1-em);
    align-content: center;
  }

  .words {
    padding: var(--space-2-em) var(--space-4-em);
    font-size: var(--words-font, var(--font-xs-em));
    line-height: 1.18;
    overflow-wrap: anywhere;
  }

  .top {
    column-gap: var(--space-4-em);
    align-items: baseline;
  }

  strong {
    font-size: var(--font-xl-em);
    font-weight: 900;
  }

  .cost {
    margin-inline-start: auto;
    color: var(--gold);
  }

  .refusal {
    color: var(--danger);
  }

  @keyframes deal {
    from {
      transform: translateY(1em) scale(0.96);
    }
  }
</style>
