<!-- Why the glowing swap is hinted. It stands beside the open combos, so that they stay in view. -->
<script lang="ts">
  const { text }: { text: string } = $props();
</script>

<p role="note" aria-label="Hint">{text}</p>

<style>
  p {
    display: flex;
    flex: 1 1 14em;
    align-items: center;
    justify-content: center;
    padding: 0 0.4em;
    border: 1px solid var(--accent);
    border-radius: 1em;
    background: #0f2a3f;
    font-size: 0.75em;
    font-weight: 700;
    line-height: 1.05;
  }
</style>
