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

<section aria-label="Tip">
  <span><Emblem id={icon} /></span>
  <p>{text}</p>
  <button onclick={ondismiss}>Got it</button>
</section>

<style>
  section {
    display: flex;
    gap: var(--space-3-em);
    align-items: center;
    height: 100%;
    padding-inline-start: var(--space-2-em);
    border: 1px solid transparent;
    border-radius: var(--radius-md);
    background: var(--paper);
    color: var(--text-on-light);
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
    font-size: var(--font-2xs-em);
    font-weight: 700;
    line-height: 1.1;
  }

  p {
    flex: 1;
  }

  button {
    align-self: stretch;
    min-width: var(--touch);
    min-height: var(--touch);
    padding: 0 var(--space-4-em);
    text-decoration: underline;
  }
</style>
