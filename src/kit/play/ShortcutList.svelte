<script lang="ts">
  import { t } from '../../platform/language/t';
  import type { Shortcut } from './shortcuts';

  const { shortcuts }: { shortcuts: readonly Pick<Shortcut, 'key' | 'label'>[] } = $props();

  const keys = $derived([
    { key: t('Arrows'), label: t('Move around the board') },
    { key: t('Enter or Space'), label: t('Select a gem, then a neighbour to swap them') },
    { key: t('Shift + arrow'), label: t('Swap in that direction') },
    { key: t('Esc'), label: t('Deselect the gem') },
    ...shortcuts.map(({ key, label }) => ({
      key: key.length === 1 ? key.toUpperCase() : key,
      label,
    })),
  ]);
</script>

<dl>
  {#each keys as { key, label }, index (index)}
    <dt><kbd>{key}</kbd></dt>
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
