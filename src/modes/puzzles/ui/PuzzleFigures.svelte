<script lang="ts">
  import type { Game } from '../../../engine/game';
  import { movesLeftIn, tilesOn } from './figures';

  const { game }: { game: Game } = $props();
</script>

<div class="centred">
  <p>
    <span class="label">Moves left</span> <b class="gold" translate="no">{movesLeftIn(game)}</b>
  </p>
  <p><span class="label">Tiles left</span> <b translate="no">{tilesOn(game.board)}</b></p>
</div>

<style>
  div {
    display: flex;
    gap: var(--space-6);
    justify-content: space-evenly;
  }

  p {
    display: grid;
    align-content: end;
  }

  .label {
    letter-spacing: 0.04em;
  }

  b {
    font-size: calc(var(--score-size) * 0.85);
    font-variant-numeric: tabular-nums;
    font-weight: 900;
    line-height: 1;
  }
</style>
