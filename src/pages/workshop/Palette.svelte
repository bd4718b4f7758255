<!-- The brushes. They are one stop for Tab, and the arrows move among them without choosing. -->
<script lang="ts">
  import TileArt from '../../kit/art/TileArt.svelte';
  import type { Brush } from '../../kit/workshop/editable';
  import { currentLanguage } from '../../platform/language/language';
  import { t } from '../../platform/language/t';

  interface Props {
    rows: readonly (readonly Brush[])[];
    inHand: Brush;
    onpick: (brush: string) => void;
  }

  const { rows, inHand, onpick }: Props = $props();
  let toolbar: HTMLElement;

  function onkeydown(event: KeyboardEvent, row: number, column: number): void {
    const all = rows.flat();
    const at = all.indexOf(rows[row][column]);
    const right = currentLanguage().dir === 'rtl' ? -1 : 1;
    const inRow = (other: readonly Brush[] = []): Brush | undefined =>
      other[column] ?? other.at(-1);
    const targets: Record<string, Brush | undefined> = {
      ArrowLeft: all.at(at - right),
      ArrowRight: all.at(at + right),
      ArrowUp: inRow(rows[row - 1]),
      ArrowDown: inRow(rows[row + 1]),
      Home: all[0],
      End: all.at(-1),
    };
    if (!(event.key in targets) || event.altKey || event.metaKey) return;
    event.preventDefault();
    toolbar.querySelector<HTMLElement>(`[data-brush="${targets[event.key]?.id}"]`)?.focus();
  }
</script>

<div class="well" role="toolbar" aria-label={t('Brushes')} bind:this={toolbar}>
  {#each rows as brushes, row (row)}
    <div class="line">
      <!-- Keyed by place, so that a special gem keeps its button as it changes colour. -->
      {#each brushes as { id, name, art }, column (column)}
        <button
          aria-label={name}
          aria-pressed={id === inHand.id}
          title={name}
          tabindex={id === inHand.id ? 0 : -1}
          data-brush={id}
          onclick={() => onpick(id)}
          onkeydown={(event) => onkeydown(event, row, column)}
        >
          {#if typeof art === 'string'}
            <svg viewBox="-50 -50 100 100" aria-hidden="true"><use href="#{art}" /></svg>
          {:else}
            <TileArt face={art} size="34px" />
          {/if}
        </button>
      {/each}
      {#if row === rows.length - 1}
        <span class="caption text-gold bold centred" aria-hidden="true">{inHand.name}</span>
      {/if}
    </div>
  {/each}
</div>

<style>
  .well {
    border: 0;
    box-shadow: 0 0 0 1px var(--line);
  }

  .line {
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 1fr));
  }

  button {
    display: grid;
    place-items: center;
    height: 44px;
    padding: 0;
    border: 0;
    border-radius: var(--radius-md);
    background: none;
    outline-offset: -2px;
    cursor: pointer;
  }

  button :global(.aura) {
    animation: none;
  }

  [aria-pressed='true'] {
    border: 2px solid var(--gold);
    background: var(--gold-surface);
  }

  svg {
    width: 34px;
    height: 34px;
    overflow: visible;
  }

  .caption {
    grid-column: span 2 / -1;
    align-self: center;
    font-size: var(--font-least);
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  .caption::first-letter {
    text-transform: uppercase;
  }
</style>
