<!-- Some games under a heading, each a link. An empty list shows nothing. -->
<script lang="ts">
  import StoneIcon from '../../kit/art/StoneIcon.svelte';
  import type { Card } from '../../kit/cards';
  import Icon from '../../kit/parts/Icon.svelte';
  import { printRoute } from '../../platform/links/routes';
  import type { Overview } from './overview';

  interface Props {
    title: string;
    cards: readonly Card[];
    next: Overview['next'];
  }

  const { title, cards, next }: Props = $props();
  const id = $props.id();
</script>

{#if cards.length > 0}
  <section class="stack" aria-labelledby={id}>
    <h2 class="label" {id}>{title}</h2>
    <ul class="columns">
      {#each cards as card, index (index)}
        <li>
          <a class={['panel row', { next: card === next }]} href={printRoute(card.route)}>
            <StoneIcon stones={card.stones} size="44px" rim={3} />
            <span class="words grow">
              <b>{card.title}</b>
              <span class="soft text-sm">{card.detail}</span>
            </span>
            <span class={['button square', { primary: card === next }]}><Icon name="play" /></span>
          </a>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  h2 {
    justify-self: start;
    padding: var(--space-1) var(--space-4);
    border-radius: var(--radius-pill);
    background: var(--plate);
  }

  ul {
    gap: var(--space-4);
    --column: 18rem;
  }

  a {
    gap: var(--space-5-px);
    height: 100%;
    padding: var(--space-4-px);
    padding-inline-start: var(--space-5-px);
    color: var(--text);
    line-height: 1.2;
    text-decoration: none;
  }

  .next {
    border-color: var(--gold);
  }

  a:hover {
    border-color: var(--text);
  }

  .words {
    display: grid;
    gap: var(--space-1);
  }

  @container stage (--narrow) {
    .button {
      display: none;
    }
  }
</style>
