<!-- A combo's steps as a chain of icons, lit as far as it has got. -->
<script lang="ts">
  import Emblem from '../art/Emblem.svelte';
  import { useEntrance } from '../effects/beat';

  interface Props {
    combo: { readonly steps: readonly { readonly ability: string }[] };
    /** Steps taken. Without it the chain is a plain recipe. */
    taken?: number;
  }

  const { combo, taken }: Props = $props();
  const light = useEntrance([{ transform: 'scale(2.2)' }, { transform: 'none' }]);
</script>

<span class="steps" aria-hidden="true">
  {#each combo.steps as { ability }, index (index)}
    {const done = $derived(index < (taken ?? 0))}
    <span class={{ done, next: index === taken }} {@attach done && light}>
      <Emblem id={ability} />
    </span>
  {/each}
</span>

<style>
  .steps {
    display: flex;
    flex: none;
    gap: var(--space-2-em);
  }

  .steps span {
    position: relative;
    display: flex;
    padding: var(--space-1-em);
    border: 1px solid var(--line);
    border-radius: 30%;
    background: var(--well);
  }

  .steps span + span::before {
    position: absolute;
    inset-block-start: calc(50% - 1px);
    inset-inline-end: 100%;
    width: 0.35em;
    border-block-start: 2px solid var(--line-strong);
    content: '';
  }

  .steps .done {
    border-color: var(--gold);
    background: var(--gold-surface-raised);
  }

  .steps .next {
    border: 1px dashed var(--text-bright);
  }

  @media (forced-colors: active) {
    .steps .done {
      outline: 2px solid Highlight;
    }
  }
</style>
