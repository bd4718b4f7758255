<!-- A costly decision in the review's list, which opens it for another try. -->
<script lang="ts">
  import TileArt from '../../kit/art/TileArt.svelte';
  import Icon from '../../kit/parts/Icon.svelte';
  import { t } from '../../platform/language/t';
  import { roughCost } from '../grade';
  import type { Lesson } from '../review';
  import { headlineOf } from './lesson-words';

  const { lesson, onclick }: { lesson: Lesson; onclick: () => void } = $props();
  const { game, played } = $derived(lesson);
</script>

<button class="button" {onclick}>
  <span class="swap" dir="ltr" aria-hidden="true">
    {#each [played.from, played.to] as cell (cell)}
      {const face = $derived(game.board[cell])}
      {#if face}<TileArt {face} size="20px" />{/if}
    {/each}
  </span>
  <span class="grow">
    {headlineOf(lesson)}
    <small class="soft">
      {t('About {points, plural, one {# point} other {# points}} lost', {
        points: roughCost(lesson),
      })}
    </small>
  </span>
  <span class="retry row">{t('Retry')} <Icon name="next" /></span>
</button>

<style>
  .button {
    gap: var(--space-4);
    padding-block: var(--space-2);
    padding-inline: var(--space-4) var(--space-2);
    font-size: var(--font-sm);
    text-align: start;
  }

  /* The two gems that were swapped, ringed as they are on the board. */
  .swap {
    display: flex;
    flex: none;
    padding: var(--space-1-px);
    border: 1.5px dashed var(--danger);
    border-radius: var(--radius-sm);
    background: var(--well);
  }

  small {
    font-size: var(--font-xs);
    display: block;
    font-weight: 400;
  }

  .retry {
    flex: none;
    color: var(--gold);
  }
</style>
