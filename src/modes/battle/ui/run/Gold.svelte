<script lang="ts">
  import Emblem from '../art/Emblem.svelte';

  const { amount }: { amount: number } = $props();
</script>

<b><Emblem id="gold" />{amount}<span class="unseen">&nbsp;gold</span></b>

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
