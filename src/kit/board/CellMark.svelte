<!-- A ring around a cell, or around both cells of a move. -->
<script lang="ts">
  import { columnOf, rowOf, type Cell } from '../../engine/board';

  interface Props {
    kind: 'selected' | 'hint' | 'better' | 'worse';
    /** Null hides the ring but keeps its layer, so that a tap is answered with no layout or paint. */
    from: Cell | null;
    to?: Cell;
  }

  const { kind, from, to }: Props = $props();
  const [first, last] = $derived([from ?? 0, to ?? from ?? 0].sort((a, b) => a - b));
  const span = (cells: number): string => `${cells * 12.5}cqw`;
</script>

<div
  class={['mark', kind, { off: from === null, ambient: kind === 'selected' || kind === 'hint' }]}
  style:translate="{span(columnOf(first))}
  {span(rowOf(first))}"
  style:width={span(columnOf(last) - columnOf(first) + 1)}
  style:height={span(rowOf(last) - rowOf(first) + 1)}
></div>

<style>
  .mark {
    position: absolute;
    inset-block-start: 0;
    border: max(2.5px, 0.6cqw) solid;
    border-radius: 3cqw;
    outline: var(--mark-edge);
    box-shadow:
      0 0 2.4cqw currentColor,
      inset 0 0 2cqw -0.5cqw currentColor;
    color: var(--text-bright);
    pointer-events: none;
  }

  .selected {
    animation: pulse 0.5s ease-in-out infinite alternate;
    will-change: opacity, translate;
  }

  .hint {
    color: var(--gold);
    animation: glow 0.7s ease-in-out infinite alternate;
  }

  .better {
    color: var(--good);
  }

  .worse {
    border-style: dashed;
    box-shadow: none;
    color: var(--danger);
  }

  .off {
    animation: none;
    opacity: 0;
  }

  @keyframes pulse {
    to {
      transform: scale(1.09);
    }
  }

  @keyframes glow {
    to {
      opacity: 0.55;
    }
  }
</style>
