<script lang="ts">
  import { msg } from '../../../../engine/message';
  import Trans from '../../../../kit/parts/Trans.svelte';
  import Emblem from '../art/Emblem.svelte';

  const { amount }: { amount: number } = $props();

  const GOLD = msg('{amount, number}<mark> gold</mark>', 'beside a coin: <mark> is only spoken');
</script>

{#snippet mark(text: string)}<span class="unseen">{text}</span>{/snippet}

<b><Emblem id="gold" /><Trans message={GOLD} values={{ amount }} {mark} /></b>

<style>
  b {
    position: relative;
    display: inline-flex;
    gap: var(--space-1-em);
    align-items: center;
    color: var(--gold);
    white-space: nowrap;
    vertical-align: bottom;
    --emblem: 1.1em;
  }
</style>
