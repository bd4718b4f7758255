<!-- The shared board, in a level's frame and with its terrain. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { CELLS, type Move } from '../../../../engine/board';
  import { isFixed } from '../../../../engine/terrain';
  import Board from '../../../../kit/board/Board.svelte';
  import { leavingIn } from '../../../../kit/board/placements';
  import { levelIn } from '../../rules/level-in';
  import { eventsToShow, type LevelSession } from '../level/level-session';
  import { noteOn, summariseLevel } from '../level/speech';
  import { debrisAbove } from './debris';
  import Debris from './Debris.svelte';
  import Ground from './Ground.svelte';
  import ShapedFrame from './ShapedFrame.svelte';
  import Signs from './Signs.svelte';

  interface Props {
    session: LevelSession;
    hint: Move | null;
    children?: Snippet;
  }

  const { session, hint, children }: Props = $props();
  const { board, terrain } = $derived(session.game);
  const holes = $derived(terrain?.holes ?? []);
  const cave = untrack(() => levelIn(session.game).cave);
  const covered = $derived(CELLS.filter((cell) => isFixed(board, terrain, cell)));
</script>

<Board
  {session}
  {hint}
  noteFor={(cell) => noteOn(terrain, cell)}
  narrate={(events) => summariseLevel(session.game, events)}
  heard={(events) => eventsToShow(session, events)}
>
  {#snippet frame(stage)}
    <ShapedFrame {cave} {holes} {covered}>
      {#if terrain}<Ground {board} {terrain} {session} />{/if}
      {@render stage()}
    </ShapedFrame>
  {/snippet}
  {#if terrain}<Signs {board} {terrain} leaving={leavingIn(session.turnSnapshot)} />{/if}
  <Debris {session} debrisOf={debrisAbove} />
  {@render children?.()}
</Board>
