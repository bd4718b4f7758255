<!-- The two ways that a gamble can go, each with its chance. -->
<script lang="ts">
  import { msg } from '../../../../../engine/message';
  import Trans from '../../../../../kit/parts/Trans.svelte';
  import { chanceOf } from '../../../rules/gambles';
  import { battle } from '../../../rules/mode';
  import { previewOfOffer } from '../../../rules/offer-preview';
  import { LUCKS, type BattleGame } from '../../../rules/state';
  import OfferTerms from '../offers/OfferTerms.svelte';

  const { game, index }: { game: BattleGame; index: number } = $props();
  const offer = $derived(game.state.room.offers[index]);

  const CHANCE = msg('{percent, number}%<mark> chance:</mark>', '<mark> is only spoken');
</script>

{#snippet mark(text: string)}<span class="unseen">{text}</span>{/snippet}

<span class="odds">
  {#each LUCKS as luck (luck)}
    {const percent = $derived(chanceOf(battle.rules, offer, luck))}
    {const { hero } = $derived(previewOfOffer(battle.rules, game, { type: 'take', index }, luck))}
    <span class={['side', luck]}>
      <b><span><Trans message={CHANCE} values={{ percent }} {mark} /></span></b>
      <span class="result">
        <OfferTerms {offer} {luck} before={game.state.run.hero} after={hero} />
      </span>
    </span>
  {/each}
</span>

<style>
  .odds {
    display: grid;
    gap: var(--space-2-em);
  }

  .side {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-4-em);
    border-radius: var(--radius-xs);
    background: var(--shade);
  }

  b {
    position: relative;
    display: grid;
    place-content: center;
    padding-inline: var(--space-3-em);
    border: 1px solid transparent;
    border-radius: inherit;
    background: var(--good);
    color: var(--night);
    font-size: var(--font-lg-em);
    font-weight: 900;
  }

  .lost b {
    background: var(--danger);
  }

  .result {
    align-self: center;
    padding-block: var(--space-1-em);
  }
</style>
