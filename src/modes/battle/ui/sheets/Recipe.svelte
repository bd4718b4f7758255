<!-- One combo: its steps, its window and what it pays. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { sentence } from '../../../../engine/words';
  import { payoffText, recipeText } from '../../content/text/entries';
  import type { Combo } from '../../rules/definitions';
  import Steps from '../parts/Steps.svelte';

  interface Props {
    combo: Combo;
    taken?: number;
    status?: 'open' | 'hostile' | 'lacking';
    children?: Snippet;
  }

  const { combo, taken, status, children }: Props = $props();
</script>

<article class={status}>
  <div>
    <h3>{combo.name}</h3>
    <Steps {combo} {taken} />
  </div>
  <p>{recipeText(combo)}</p>
  <p class="payoff">{sentence(payoffText(combo))}</p>
  {@render children?.()}
</article>

<style>
  article {
    display: grid;
    gap: 0.25em;
    align-content: start;
    padding: 0.6em 0.75em;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--panel-raised);
    font-size: 0.875em;
    line-height: 1.25;
    break-inside: avoid;
    --emblem: 1.95em;
  }

  .open {
    border-color: var(--gold);
  }

  .hostile {
    border-color: var(--danger);
  }

  .lacking {
    border-style: dashed;
    background: none;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 0.5em;
    align-items: center;
    justify-content: space-between;
  }

  h3 {
    font-size: 1.2em;
  }

  .payoff {
    color: var(--gold);
  }
</style>
