<!-- The board takes whatever room is left. Nothing else changes its size, so it holds still under a finger. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { header, status, board, tools }: Record<'header' | 'status' | 'board' | 'tools', Snippet> =
    $props();
</script>

<main>
  <header class="row">{@render header()}</header>
  <div class="status">{@render status()}</div>
  <div class="easel"><div class="room cover"><div class="square">{@render board()}</div></div></div>
  <div class="controls stack">{@render tools()}</div>
</main>

<style>
  main {
    display: grid;
    grid-template:
      'header' auto
      'status' auto
      'easel' minmax(min(100cqw - 8px, 240px), 1fr)
      'controls' auto / minmax(0, 1fr);
    gap: var(--space-2-px);
    max-width: 46rem;
    min-height: 100%;
    margin: 0 auto;
    padding: var(--space-2-px);
  }

  header {
    grid-area: header;
    gap: var(--space-2-px);
  }

  .status {
    grid-area: status;
  }

  .easel {
    position: relative;
    grid-area: easel;
  }

  .room {
    display: grid;
    place-items: center;
    container-type: size;
  }

  .square {
    width: min(100cqw, 100cqh);
  }

  .controls {
    grid-area: controls;
    gap: var(--space-2-px);
  }

  @container stage (--tall) {
    main,
    .controls {
      gap: var(--space-4-px);
    }
  }

  @container stage (--narrow) {
    header {
      flex-wrap: wrap;
    }
  }

  @container stage (--two-columns) {
    main {
      grid-template:
        'easel .' 1fr
        'easel header' auto
        'easel status' auto
        'easel controls' auto
        'easel .' 1fr / minmax(0, min(100cqh - 24px, 46rem)) minmax(22.5rem, 30rem);
      column-gap: var(--space-5);
      justify-content: center;
      max-width: none;
    }
  }
</style>
