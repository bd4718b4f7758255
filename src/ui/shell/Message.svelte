<!-- A screen that stands in for a game: a question, or what went wrong, and always a way on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Logo from '../art/Logo.svelte';
  import { guardArrival } from '../input/press';
  import { takeFocus } from '../parts/take-focus';
  import ModeLinks from './ModeLinks.svelte';

  interface Props {
    title: string;
    text: string;
    children?: Snippet;
  }

  const { title, text, children }: Props = $props();
</script>

<svelte:head><title>{title} · GemMatch</title></svelte:head>

<main {@attach guardArrival}>
  <div class="logo"><Logo /></div>
  <div class="panel">
    <h1 tabindex="-1" {@attach takeFocus}>{title}</h1>
    <p role="alert">{text}</p>
    <div class="buttons">{@render children?.()}</div>
  </div>
  <ModeLinks layout="tabs" />
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 28rem);
    gap: 1rem;
    place-content: center;
    min-height: 100%;
    padding: 12px;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .logo {
    width: min(70%, 50cqh);
    margin: 0 auto;
  }

  .panel {
    display: grid;
    gap: 1rem;
    padding: 1.25rem;
  }

  h1 {
    font-size: 1.5rem;
  }

  p {
    color: var(--text-soft);
  }
</style>
