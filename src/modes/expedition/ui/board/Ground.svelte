<!-- What lies under the moving tiles: frost, and the tiles that are fixed in place. -->
<script lang="ts">
  import { CELLS, type Board, type Cell } from '../../../../engine/board';
  import { eventsOfType } from '../../../../engine/events';
  import type { Terrain } from '../../../../engine/terrain';
  import type { Motion } from '../../../../kit/animation/animate';
  import { entrance } from '../../../../kit/animation/attachments.svelte';
  import TileArt from '../../../../kit/art/TileArt.svelte';
  import AtCell from '../../../../kit/board/AtCell.svelte';
  import type { LevelSession } from '../level/level-session';
  import ObstacleArt from '../ObstacleArt.svelte';
  import { creep, debrisBeneath } from './debris';
  import Debris from './Debris.svelte';

  interface Props {
    board: Board;
    terrain: Terrain;
    /** Without one, nothing moves. */
    session?: LevelSession;
  }

  const { board, terrain, session }: Props = $props();
  const mossy = $derived(CELLS.filter((cell) => board[cell]?.kind === 'moss'));

  function growthOf(cell: Cell): Motion {
    const [grew] = eventsOfType(session?.turnSnapshot.context.events ?? [], 'mossGrew');
    return creep(board, cell, session && grew?.cell === cell ? session.timing.stir : 0);
  }
</script>

{#each terrain.frost as layers, cell (cell)}
  {#if layers > 0}<AtCell {cell}><ObstacleArt id="frost-{layers}" /></AtCell>{/if}
{/each}
{#if terrain.marked !== null && terrain.frost[terrain.marked] === 0}
  <AtCell cell={terrain.marked}><ObstacleArt id="moss-bed" /></AtCell>
{/if}
{#if session}<Debris {session} debrisOf={debrisBeneath} />{/if}
{#each terrain.chains as cell (cell)}
  {const tile = $derived(board[cell])}
  <AtCell {cell}>
    {#if terrain.frost[cell] === 0}<ObstacleArt id="chain-plate" />{/if}
    {#if tile}<div><TileArt face={tile} /></div>{/if}
    <ObstacleArt id="chain" />
  </AtCell>
{/each}
{#each mossy as cell (cell)}
  <AtCell {cell}>
    <div {@attach entrance(() => growthOf(cell))}><ObstacleArt id="tile-moss" /></div>
  </AtCell>
{/each}

<style>
  div {
    position: absolute;
    /* As much as the tile layer leaves, so that a gem does not jump when it is freed. */
    inset: 2.8%;
  }
</style>
