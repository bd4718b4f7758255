<!-- The best move that the player found, on its board. -->
<script lang="ts">
  import { printMove } from '../../engine/notation';
  import { t } from '../../platform/language/t';
  import type { Highlight } from '../highlight';
  import BoardPicture from './BoardPicture.svelte';
  import { describeReason } from './reason-words';

  const { highlight }: { highlight: Highlight } = $props();
  const { game, played, chance, merit, reason } = $derived(highlight);
</script>

<div class="best well wrap">
  <div class="picture">
    <BoardPicture board={game.board} move={played} lit={chance} kind="better" />
  </div>
  <div class="words stack text-sm">
    <h3 class="text-good">
      {t('Your best was move {move, number}', { move: game.moves + 1 })}
      <span class="unseen">{printMove(played)}</span>
    </h3>
    <p>
      {t(
        'It beats an ordinary swap there by about {merit, plural, one {# point} other {# points}}.',
        { merit },
      )}
    </p>
    <p class="soft">{describeReason(reason)}</p>
  </div>
</div>

<style>
  .best {
    gap: var(--space-5);
    align-items: center;
    justify-content: center;
    padding: var(--space-4);
  }

  .picture {
    flex: 1 1 8rem;
    max-width: 14rem;
  }

  .words {
    flex: 1 1 8rem;
    gap: var(--space-2);
    line-height: 1.25;
  }

  h3 {
    font-size: var(--font-md);
  }
</style>
