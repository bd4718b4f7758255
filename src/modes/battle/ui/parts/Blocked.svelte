<!-- The part of a hit that block stops, on a small shield. -->
<script lang="ts">
  const { amount }: { amount: string } = $props();
</script>

<span>{amount}</span>

<style>
  span {
    padding: 0 0.15em;
    border: 1px solid #12203f;
    border-radius: 0.15em 0.15em 0.6em 0.6em;
    background: var(--accent);
    color: #12203f;
    line-height: 1.05;
    text-shadow: none;
  }
</style>
