<!-- The part of a hit that block stops, on a small shield. -->
<script lang="ts">
  import { printValue } from './signs';

  const { amount }: { amount: string | number } = $props();
</script>

<span>{printValue(amount)}</span>

<style>
  span {
    padding: 0 var(--space-1-em);
    border: 1px solid var(--accent-surface);
    border-radius: var(--radius-xs) var(--radius-xs) var(--radius-sm) var(--radius-sm);
    background: var(--accent);
    color: var(--accent-surface);
    line-height: 1.05;
    text-shadow: none;
  }
</style>
