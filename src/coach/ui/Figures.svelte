<!-- A row of headline figures, each with a line that explains it. -->
<script lang="ts">
  interface Figure {
    readonly name: string;
    readonly value: string;
    readonly note: string;
  }

  const { figures }: { figures: readonly Figure[] } = $props();
</script>

<dl class="columns centred">
  {#each figures as { name, value, note } (name)}
    <div class="well">
      <dt class="label">{name}</dt>
      <dd class="gold value">{value}</dd>
      <dd class="soft note">{note}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    gap: var(--space-4);
    --column: 8rem;
  }

  div {
    padding: var(--space-4) var(--space-3);
  }

  .value {
    font-size: var(--font-2xl);
    line-height: 1.2;
  }

  .note {
    font-size: var(--font-xs);
    line-height: 1.25;
  }
</style>
