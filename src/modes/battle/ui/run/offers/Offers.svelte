<!-- A room's offers. One press takes a plain one; a purchase or a trade is first shown in full. -->
<script lang="ts">
  import { t } from '../../../../../platform/language/t';
  import { suggestOffer, type Suggestion } from '../../../bot/suggestion';
  import type { TakeCommand } from '../../../rules/commands';
  import { battle } from '../../../rules/mode';
  import type { BattleGame } from '../../../rules/state';
  import OfferCard from './OfferCard.svelte';
  import OfferDialog from './OfferDialog.svelte';

  interface Props {
    game: BattleGame;
    /** While a press would not be taken. */
    busy: boolean;
    ontake: (command: TakeCommand) => void;
  }

  const { game, busy, ontake }: Props = $props();
  const { run, room } = $derived(game.state);
  const suggestion = $derived(suggestOffer(battle.rules, game));
  const suggestionAt = (index: number): Suggestion | undefined =>
    suggestion?.index === index ? suggestion : undefined;

  let examined = $state<number | null>(null);

  function take(index: number, trade?: string): void {
    examined = null;
    ontake({ type: 'take', index, ...(trade && { trade }) });
  }

  function press(index: number, opensDialog: boolean): void {
    if (opensDialog) examined = index;
    else take(index);
  }
</script>

<div
  class={{ many: room.offers.length > 3, shop: run.phase === 'shopping' }}
  role="group"
  aria-label={t('Offers')}
  style:--count={room.offers.length}
>
  {#each room.offers, index (index)}
    <OfferCard
      {game}
      {index}
      {busy}
      fit={suggestionAt(index)?.fit}
      onpress={(opensDialog) => press(index, opensDialog)}
    />
  {/each}
</div>

{#if examined !== null}
  {const index = $derived(examined)}
  <OfferDialog
    {game}
    {index}
    suggestion={suggestionAt(index)}
    ontake={(trade) => take(index, trade)}
    onclose={() => (examined = null)}
  />
{/if}

<style>
  div {
    display: grid;
    grid-auto-rows: minmax(min-content, 1fr);
    gap: inherit;
    min-height: min(42cqh, var(--count) * 7em);
    --picture: clamp(4em, 12cqh, 7em);
  }

  .many {
    grid-auto-rows: auto;
    --picture: clamp(3em, 6.5cqh, 4em);
    --words-font: var(--font-2xs-em);
  }

  /* Three cards as tall as one that shows its combos would not fit. */
  div:has(:global(.gist)) {
    grid-auto-rows: auto;
  }

  .shop {
    gap: var(--space-2-em);
    --picture: 2.75em;
  }

  .shop :global(.terms) {
    display: block;
  }

  @container stage (--two-columns) {
    div {
      min-height: min(50cqh, var(--count) * 7em);
    }

    .many {
      grid-template-columns: 1fr 1fr;
    }
  }

  /* With no room to spell out every ware, a card says the most pressing thing, and its dialog the rest. */
  @container stage not (--tallest) {
    .shop :global(:is(.refused, .ability, .upgrade) .terms) {
      display: none;
    }
  }

  @container stage (--short) {
    div {
      grid-auto-rows: auto;
      gap: var(--space-2-em);
      --words-font: var(--font-2xs-em);
    }

    div:not(.shop) {
      --picture: 3em;
    }

    .shop {
      gap: var(--space-1-em);
    }

    .shop :global(.words) {
      padding-block: var(--space-1-em);
    }
  }

  @container stage (--shortest) {
    div:not(.shop) :global(.words) {
      display: block;
    }

    div :global(.terms) {
      display: inline;
    }

    .shop :global(.terms) {
      display: none;
    }
  }
</style>
