<!-- A combo's steps as a chain of icons, lit as far as it has got. -->
<script lang="ts">
  import type { Combo } from '../../../rules/combat/definitions';
  import Emblem from '../art/Emblem.svelte';

  interface Props {
    combo: Combo;
    /** Steps taken. Without it the chain is a plain recipe. */
    taken?: number;
  }

  const { combo, taken }: Props = $props();
</script>

<span class="steps" aria-hidden="true">
  {#each combo.steps as { ability }, index (index)}
    <span class={{ done: index < (taken ?? 0), next: index === taken }}>
      <Emblem id={ability} />
    </span>
  {/each}
</span>

<style>
  .steps {
    display: flex;
    flex: none;
    gap: 0.3em;
  }

  .steps span {
    position: relative;
    display: flex;
    padding: 0.12em;
    border: 1px solid var(--line);
    border-radius: 30%;
    background: var(--well);
  }

  span + span::before {
    position: absolute;
    top: calc(50% - 1px);
    right: 100%;
    width: 0.35em;
    border-top: 2px solid var(--line-strong);
    content: '';
  }

  .steps .done {
    border-color: var(--gold);
    background: #7a5410;
    animation: light var(--beat) ease-out;
  }

  .steps .next {
    border: 1px dashed #fff;
  }

  @keyframes light {
    from {
      transform: scale(2.2);
    }
  }
</style>
