<script lang="ts">
  import type { Shortcut } from './shortcuts';

  const { shortcuts }: { shortcuts: readonly Pick<Shortcut, 'key' | 'label'>[] } = $props();

  const BOARD_KEYS = [
    { key: 'Arrows', label: 'Move around the board' },
    { key: 'Enter or Space', label: 'Select a gem, then swap it with a neighbour' },
    { key: 'Shift + arrow', label: 'Swap in that direction' },
    { key: 'Esc', label: 'Drop the selection' },
  ];
</script>

<dl>
  {#each [...BOARD_KEYS, ...shortcuts] as { key, label } (key)}
    <dt><kbd>{key.length === 1 ? key.toUpperCase() : key}</kbd></dt>
    <dd>{label}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(45%) 1fr;
    gap: var(--space-2) var(--space-5);
    align-items: center;
    font-size: var(--font-sm);
    line-height: 1.25;
  }

  dt {
    text-align: end;
  }
</style>
