<!-- All that an offer does, apart from its gold and its combos. -->
<script lang="ts">
  import { msg } from '../../../../../engine/message';
  import { t } from '../../../../../platform/language/t';
  import { CONTENT } from '../../../content';
  import { choiceText, healthText, prizeCard } from '../../../text/offers';
  import { entry } from '../../../rules/rulebook';
  import type { Hero, Luck, Offer } from '../../../rules/state';
  import PoolGems from '../../parts/PoolGems.svelte';
  import { relicGist } from '../../relic-gist';

  interface Props {
    offer: Offer;
    before: Hero;
    after: Hero;
    /** Which side of a gamble is told. */
    luck?: Luck;
    /** Where its terms are explained beside it, or a press away. */
    brief?: boolean;
  }

  const HEADINGS = {
    ability: msg('New ability: {name}.'),
    upgrade: msg('Upgrade: {name}.'),
    relic: msg('Relic: {name}.'),
  };

  const { offer, before, after, luck, brief }: Props = $props();
  const prize = $derived(luck === 'lost' ? null : offer.prize);
  const choice = $derived(choiceText(offer, after.health - before.health, luck));
  // A relic's own text says what it does to health.
  const health = $derived(offer.choice && healthText(before, after));
  const isWorse = $derived(after.health < before.health || after.maxHealth < before.maxHealth);
</script>

{#if choice?.text}<span>{choice.text}</span>{/if}
{#if prize}
  {const { name, text, price } = $derived(prizeCard(prize))}
  <span>
    {#if choice}<b>{t(HEADINGS[prize.type], { name })}</b>{/if}
    {#if prize.type === 'ability'}
      <i><PoolGems pool={entry(CONTENT.abilities, prize.id).pool} /></i>
    {/if}
    {brief && prize.type === 'relic' ? relicGist(prize.id) : text}
  </span>
  {#if price}<span class="price">{price}</span>{/if}
{/if}
{#if health}<span class={isWorse ? 'price' : 'gain'}>{health}</span>{/if}

<style>
  i {
    display: inline-flex;
    vertical-align: text-bottom;
  }

  .price {
    color: var(--danger);
  }

  .gain {
    color: var(--good);
  }
</style>
