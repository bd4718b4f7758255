<script lang="ts">
  const { text }: { text: string } = $props();
</script>

<p role="note" aria-label="Tip">{text}</p>

<style>
  p {
    padding: 0.3em 0.6em;
    border: 1px solid transparent;
    border-radius: 0.7em;
    background: #fff6dc;
    color: #2b1a02;
    font-size: 0.75em;
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
  }
</style>
