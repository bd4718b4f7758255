<!-- The frame of every screen that is not a game: a way back, a title, and a column that scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import BackButton from '../navigation/BackButton.svelte';
  import PageTitle from './PageTitle.svelte';
  import { keepPlace } from './places.svelte';
  import { takeFocus } from './take-focus';

  interface Props {
    title: string;
    width?: string;
    /** Stands at the end of the title's line. */
    action?: Snippet;
    children: Snippet;
  }

  const { title, width = '60rem', action, children }: Props = $props();
  const place = keepPlace(location.hash, { scrollerOf: (main) => main.parentElement });
</script>

<PageTitle {title} />

<main class="stack" style:max-width={width} {@attach place}>
  <header class="row">
    <BackButton />
    <h1 class="grow" tabindex="-1" {@attach takeFocus}>{title}</h1>
    {@render action?.()}
  </header>
  {@render children()}
</main>

<style>
  main {
    gap: var(--space-6);
    margin: 0 auto;
    padding: var(--space-4) var(--space-5-px) var(--space-8);
    overflow-wrap: anywhere;
  }

  header {
    gap: var(--space-6);
  }

  h1 {
    font-size: min(var(--font-2xl), 11vw);
    font-weight: 900;
  }

  @container stage (--wide) and (not (--short)) {
    main {
      padding-block-start: var(--space-8);
    }
  }
</style>
