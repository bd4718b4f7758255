<!-- Why the glowing swap is hinted. It stands beside the open combos, so that they stay in view. -->
<script lang="ts">
  const { text }: { text: string } = $props();
</script>

<p class="row" role="note" aria-label="Hint">{text}</p>

<style>
  p {
    flex: 1 1 14em;
    justify-content: center;
    padding: 0 var(--space-3-em);
    border: 1px solid var(--accent);
    border-radius: var(--radius-lg);
    background: var(--accent-surface);
    font-size: var(--font-2xs-em);
    font-weight: 700;
    line-height: 1.05;
  }
</style>
