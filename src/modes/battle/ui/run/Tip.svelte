<script lang="ts">
  const { text }: { text: string } = $props();
</script>

<p role="note" aria-label="Tip">{text}</p>

<style>
  p {
    padding: var(--space-2-em) var(--space-4-em);
    border: 1px solid transparent;
    border-radius: var(--radius-md);
    background: var(--paper);
    color: var(--text-on-light);
    font-size: var(--font-2xs-em);
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
  }
</style>
