<!--
  One stack for every screen. Upright, the board sits in the middle of it; on a wide stage it stands
  beside it. Everything inside is sized in em, so a large stage has only to raise the font size.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  type Props = Record<'header' | 'arena' | 'strip' | 'board' | 'hero' | 'hand' | 'log', Snippet>;

  const { header, arena, strip, board, hero, hand, log }: Props = $props();
</script>

<div class="fight">
  <div style:grid-area="header">{@render header()}</div>
  <section class="arena" aria-label="Enemies">{@render arena()}</section>
  <div class="strip" data-strip>{@render strip()}</div>
  <div class="board">{@render board()}</div>
  <div style:grid-area="hero">{@render hero()}</div>
  <section class="hand" aria-label="Abilities">{@render hand()}</section>
  <div class="log">{@render log()}</div>
</div>

<style>
  .fight {
    display: grid;
    flex: 1;
    grid-template:
      'header' auto 'arena' minmax(6.4em, 1fr) 'strip' auto 'board' auto 'hero' auto 'hand' auto
      / minmax(0, 1fr);
    gap: 0.19em;
    padding: 0 6px 0.19em;
    user-select: none;
    -webkit-user-select: none;
    --board: min(100cqw - 12px, max(304px, 100cqh - 21em));
    --strip: 3.5em;
    --hero: 2.75em;
    --card: 4.2em;
  }

  .arena {
    position: relative;
    display: flex;
    grid-area: arena;
    justify-content: center;
    border-radius: 0.8em;
    box-shadow: 0 0 0 1px #ffffff1c;
  }

  .strip {
    display: grid;
    grid-area: strip;
  }

  /* The preview takes the place of the combos, and makes room for itself if it needs more. */
  .strip > :global(*) {
    grid-area: 1 / 1;
  }

  .board {
    grid-area: board;
    place-self: center;
    width: var(--board);
  }

  .hand {
    display: flex;
    flex-wrap: wrap;
    grid-area: hand;
    gap: 0.3em;
    padding-top: 0.2em;
  }

  .log {
    display: none;
    grid-area: log;
  }

  /* With enlarged text the enemies take a row each, and the screen scrolls. */
  @container stage (max-width: 19.5rem) {
    .fight {
      grid-template: 'header' 'arena' 'board' 'hero' 'strip' 'hand' / minmax(0, 1fr);
    }

    .arena {
      display: grid;
      grid-auto-rows: minmax(8em, auto);
      grid-template-columns: 100%;
    }
  }

  @container stage (min-height: 780px) {
    .fight {
      gap: 0.35em;
      --board: min(100cqw - 12px, max(304px, 100cqh - 26em));
      --hero: 3.6em;
      --card: 5.8em;
    }
  }

  @container stage (min-width: 600px) and (min-height: 1000px) {
    .fight {
      padding-inline: max(1em, 50cqw - 18em);
      font-size: 1.25em;
      --board: min(100cqw - 2em, max(304px, 100cqh - 29em));
    }
  }

  @container stage (min-aspect-ratio: 5/4) and (min-width: 38rem) {
    .fight {
      grid-template:
        'header board' auto 'arena board' minmax(6.4em, 1fr) 'strip board' auto 'hero board' auto
        'hand board' auto / minmax(0, 40em) auto;
      column-gap: 0.6em;
      justify-content: center;
      padding: 0.1em 0.5em 0.4em;
      --board: min(100cqh - 0.5em, 100cqw - 23em);
    }
  }

  @container stage (min-aspect-ratio: 5/4) and (min-width: 62rem) and (min-height: 40rem) {
    .fight {
      grid-template:
        'header header' auto 'arena board' minmax(9em, 1fr) 'strip board' auto 'hero board' auto
        'hand board' 3em 'hand log' auto / minmax(0, 36em) auto;
      gap: 0.5em 1.2em;
      align-self: center;
      height: min(100cqh, 46em);
      padding: 0.5em 1.2em 1em;
      font-size: clamp(1rem, min(1.4cqw, 2.3cqh), 1.6rem);
      --board: min(100cqh - 9.5em, 50cqw - 1em, 36em);
      --hero: 5.6em;
      --card: 8em;
    }

    .board {
      align-self: start;
    }

    .log {
      display: block;
      contain: size;
    }
  }
</style>
