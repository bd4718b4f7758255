<script lang="ts">
  import { entrance } from '../../../../kit/animation/attachments.svelte';
  import AtCell from '../../../../kit/board/AtCell.svelte';
  import type { Session } from '../../../../kit/session/session.svelte';
  import { spritesOfSteps } from '../level/sprites.svelte';
  import ObstacleArt from '../ObstacleArt.svelte';
  import type { DebrisOf } from './debris';

  const { session, debrisOf }: { session: Session; debrisOf: DebrisOf } = $props();

  const pieces = spritesOfSteps(
    () => session,
    (events, before) => debrisOf(events, before, session.timing),
  );
</script>

{#each pieces.current as piece (piece)}
  <AtCell cell={piece.cell}>
    <div class="piece cover" data-debris={piece.art} {@attach entrance(() => piece.motion)}>
      <div class="cover" style:clip-path={piece.part}><ObstacleArt id={piece.art} /></div>
    </div>
  </AtCell>
{/each}

<style>
  .piece {
    opacity: 0;
  }
</style>
