<script lang="ts">
  import type { Game } from '../../../engine/game';
  import { formatNumber } from '../../../platform/language/format';
  import { t } from '../../../platform/language/t';
  import { movesLeftIn, tilesOn } from './figures';

  const { game }: { game: Game } = $props();
</script>

<div class="centred">
  <p>
    <span class="label">{t('Moves left')}</span>
    <b class="gold" translate="no">{formatNumber(movesLeftIn(game))}</b>
  </p>
  <p>
    <span class="label">{t('Gems left')}</span>
    <b translate="no">{formatNumber(tilesOn(game.board))}</b>
  </p>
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
