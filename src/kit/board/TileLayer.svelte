<!-- The tiles: one element for each, keyed by its id, moved to wherever the snapshot says. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { TurnSnapshot } from '../../../machines/turn';
  import { rowOf, SIZE, type Move } from '../../engine/board';
  import { eventsOfType } from '../../engine/events';
  import { isFixed } from '../../engine/terrain';
  import { animate, stopAnimating } from '../animation/animate';
  import type { Timing } from '../animation/timing';
  import TileArt from '../art/TileArt.svelte';
  import type { Drag } from './gesture';
  import { leavingIn, motionOf, placementsOf, type Placement } from './placements';
  import { drop, NO_OFFSET, offsetOf, thereAndBack, transformAt, type Offset } from './tile-motion';
  import type { TileMotion } from './tile-motion';

  interface Props {
    snapshot: TurnSnapshot;
    timing: Timing;
    drag: Drag | null;
  }

  const { snapshot, timing, drag }: Props = $props();

  let layer: HTMLElement;
  let shown: ReadonlyMap<number, Placement> | null = null;
  let shownDrag: Drag | null = null;

  // Derived one by one, so that a snapshot in which no tile moved redraws none.
  const { board } = $derived(snapshot.context.game);
  const leaving = $derived(leavingIn(snapshot));
  const bounced = $derived(eventsOfType(snapshot.context.events, 'bounced')[0]);
  const placements = $derived(placementsOf(board, leaving, shown));

  function offsetUnder(held: Drag | null, cell: number): Offset {
    if (cell === held?.from) return offsetOf(held, held.share);
    return cell === held?.to ? offsetOf(held, -held.share) : NO_OFFSET;
  }

  function motionFor(placement: Placement, bounced: Move | undefined): TileMotion | null {
    const { tile, cell } = placement;
    if (!shown && isFixed(board, snapshot.context.game.terrain, cell)) return null;
    if (!shown) return drop(cell, SIZE, timing.refill * (1 + (SIZE - rowOf(cell)) / SIZE));
    const before = shown.get(tile.id);
    const dragged = offsetUnder(shownDrag, before?.cell ?? cell);
    if (cell === bounced?.from) return thereAndBack(bounced, dragged, timing);
    if (cell === bounced?.to)
      return thereAndBack({ from: cell, to: bounced.from }, dragged, timing);
    return motionOf(placement, { snapshot, timing, before, dragged });
  }

  function moveTiles(current: readonly Placement[], bounced: Move | undefined): void {
    if (timing.swap > 0) {
      current.forEach((placement, index) => {
        const motion = motionFor(placement, bounced);
        if (!motion) return;
        const element = layer.children[index];
        animate(motion.part === 'tile' ? element : element.children[0], motion);
      });
    }
    shown = new Map(current.map((placement) => [placement.tile.id, placement]));
  }

  $effect(() => {
    const [current, move] = [placements, bounced?.move];
    untrack(() => moveTiles(current, move));
  });

  // After the effect above, so that a swap sets off from where the finger left the tile.
  $effect(() => {
    shownDrag = drag;
    if (!drag) return;
    // A motion holds its last pose, which would keep a tile from following the finger.
    untrack(() => placements).forEach(({ cell }, index) => {
      if (cell === drag.from || cell === drag.to) stopAnimating(layer.children[index]);
    });
  });
</script>

<div class="tiles cover" aria-hidden="true" bind:this={layer}>
  {#each placements as { tile, cell, clearedBy } (tile.id)}
    <div
      class={['tile cell', { cleared: clearedBy, lifted: cell === drag?.from }]}
      data-tile-id={tile.id}
      style:transform={transformAt(cell, offsetUnder(drag, cell))}
    >
      <TileArt face={tile} />
    </div>
  {/each}
</div>

<style>
  .tiles {
    /* New gems enter from behind the frame. */
    overflow: clip;
    /* A frame with a shape says where tiles are seen. */
    clip-path: var(--tile-window);
    contain: strict;
  }

  .tile {
    padding: 0.35%;
  }

  .cleared > :global(*) {
    transform: scale(0);
  }

  .lifted {
    z-index: 1;
  }
</style>
