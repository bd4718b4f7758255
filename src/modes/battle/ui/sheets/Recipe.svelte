<!-- One combo: its steps, its window and what it pays. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../../../platform/language/t';
  import { payoffText, recipeText } from '../../text/entries';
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

<article class={['text-sm-em', status]}>
  <div class="row wrap">
    <h3>{t(combo.name)}</h3>
    <Steps {combo} {taken} />
  </div>
  <p>{recipeText(combo)}</p>
  <p class="text-gold">{payoffText(combo)}</p>
  {@render children?.()}
</article>

<style>
  article {
    display: grid;
    gap: var(--space-2-em);
    align-content: start;
    padding: var(--space-4-em) var(--space-5-em);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-lg);
    background: var(--panel-raised);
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
    gap: var(--space-2-em) var(--space-4-em);
    justify-content: space-between;
  }

  h3 {
    font-size: var(--font-xl-em);
  }
</style>
