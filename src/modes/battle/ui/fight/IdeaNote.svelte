<script lang="ts">
  import { untrack } from 'svelte';
  import { announce } from '../../../../kit/parts/announcer.svelte';
  import Emblem from '../art/Emblem.svelte';
  import type { Idea } from './ideas';

  const { idea, ondismiss }: { idea: Idea; ondismiss: () => void } = $props();
  const { icon, text } = $derived(idea);

  $effect(() => {
    const words = `Tip: ${text}`;
    untrack(() => announce(words));
  });
</script>

<section class="row paper" aria-label="Tip">
  <span><Emblem id={icon} /></span>
  <p class="text-2xs-em grow">{text}</p>
  <button class="text-2xs-em" onclick={ondismiss}>Got it</button>
</section>

<style>
  section {
    gap: var(--space-3-em);
    height: 100%;
    padding-inline-start: var(--space-2-em);
  }

  span {
    display: flex;
    padding: var(--space-2-em);
    border-radius: 30%;
    background: var(--well);
    --emblem: 1.6em;
  }

  p,
  button {
    font-weight: 700;
  }

  button {
    align-self: stretch;
    min-width: var(--touch);
    min-height: var(--touch);
    padding: 0 var(--space-4-em);
    text-decoration: underline;
  }
</style>
