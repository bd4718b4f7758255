<!-- A screen that stands in for a game: a question, or what went wrong, and always a way on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Logo from '../art/Logo.svelte';
  import { guardArrival } from '../input/press';
  import PageTitle from '../parts/PageTitle.svelte';
  import { takeFocus } from '../parts/take-focus';
  import ModeLinks from './ModeLinks.svelte';

  interface Props {
    title: string;
    text: string;
    children?: Snippet;
  }

  const { title, text, children }: Props = $props();
</script>

<PageTitle {title} />

<main class="centred" {@attach guardArrival}>
  <div class="logo"><Logo /></div>
  <div class="panel stack">
    <h1 tabindex="-1" {@attach takeFocus}>{title}</h1>
    <p class="soft" role="alert">{text}</p>
    <div class="buttons">{@render children?.()}</div>
  </div>
  <div class="foot"><ModeLinks layout="tabs" /></div>
</main>

<style>
  main {
    display: grid;
    grid-template: '.' 1fr 'logo' auto 'panel' auto '.' 1fr 'foot' auto / minmax(0, 28rem);
    justify-content: center;
    min-height: 100%;
    padding: var(--space-5-px) var(--space-5-px) var(--space-3-px);
    overflow-wrap: anywhere;
  }

  .logo {
    grid-area: logo;
    width: min(70%, 50cqh);
    margin: 0 auto var(--space-6);
  }

  .panel {
    grid-area: panel;
    gap: min(var(--space-6), 3cqh);
    padding: min(var(--space-6), 4cqh, 5cqw);
  }

  .foot {
    grid-area: foot;
    margin-block-start: var(--space-4);
  }

  h1 {
    font-size: var(--font-2xl);
  }

  /* stylelint-disable-next-line gemmatch/named-breakpoints -- the height of its own panel */
  @container stage (max-height: 28rem) {
    .logo {
      display: none;
    }
  }
</style>
