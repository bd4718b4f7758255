<!-- The two top corners of the play screen. They take their places in the layout's grid. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../platform/language/t';
  import Button from '../parts/Button.svelte';
  import SoundButton from './SoundButton.svelte';

  interface Props {
    title: Snippet;
    level?: Snippet;
    hasTip: boolean;
    onmenu: () => void;
  }

  const { title, level, hasTip, onmenu }: Props = $props();
</script>

<header class={{ tipped: hasTip }}>
  <div class="heading row">
    <Button square icon="menu" label={t('Menu')} onclick={onmenu} />
    {@render title()}
  </div>
  <div class="corner row">
    <SoundButton />
    {#if level}<p class="row">{@render level()}</p>{/if}
  </div>
</header>

<style>
  /* It lies on the scenery, with no panel of its own. */
  header {
    display: contents;
    text-shadow:
      0 1px 2px var(--night),
      0 0 0.5em var(--night);
  }

  .heading {
    grid-area: header;
    gap: var(--space-5);
    padding-inline-start: var(--space-2-px);
  }

  .heading :global(h1) {
    font-size: var(--font-xl);
    font-weight: 900;
  }

  .corner {
    grid-area: level;
    justify-content: end;
  }

  p {
    gap: var(--space-4);
    padding-inline: var(--space-1-px) var(--space-4-px);
    font-size: var(--font-3xl);
    line-height: 1;
  }

  /* A long title needs the width. */
  @container stage (--phone-width) {
    p {
      flex-direction: column;
      gap: 0;
    }
  }

  /* Large text leaves no room for the title beside the menu. */
  @container stage (--narrowest) {
    .heading {
      flex-wrap: wrap;
    }

    .corner {
      flex-direction: column-reverse;
    }

    p {
      padding: 0;
    }
  }

  @container stage (--roomless) {
    .tipped .corner {
      visibility: hidden;
    }

    .tipped :global(.title) {
      opacity: 0;
    }
  }

  @container stage (--cramped) {
    .heading {
      display: contents;
    }

    .heading > :global(.title) {
      grid-area: title;
      align-self: center;
      padding-inline-start: var(--space-2-px);
    }
  }

  @container stage (--side-by-side) {
    .heading {
      flex-wrap: wrap;
    }
  }

  @container stage (--tall-side-by-side) {
    p {
      font-size: var(--font-4xl);
    }
  }
</style>
