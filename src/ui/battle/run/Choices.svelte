<!-- A question, and a card for each answer: in a column when upright, and in a row when wide. -->
<script lang="ts" generics="Option">
  import type { Snippet } from 'svelte';
  import { takeFocus } from '../../parts/take-focus';
  import Scenery from '../art/Scenery.svelte';

  interface Props {
    title: string;
    level?: 'h1' | 'h2';
    note: string;
    options: readonly Option[];
    /** While a press would not be taken. */
    busy?: boolean;
    hueOf: (option: Option) => number;
    picture: Snippet<[Option]>;
    words: Snippet<[Option]>;
    onchoose: (index: number) => void;
  }

  const {
    title,
    level = 'h2',
    note,
    options,
    busy = false,
    hueOf,
    picture,
    words,
    onchoose,
  }: Props = $props();
  const noteId = $props.id();
</script>

<div class="question">
  <!-- Not <svelte:element>, which would add 3 kB of Svelte to every screen. -->
  {#if level === 'h1'}
    <h1 class="gold title" tabindex="-1" aria-describedby={noteId} {@attach takeFocus}>{title}</h1>
  {:else}
    <h2 class="gold title" tabindex="-1" aria-describedby={noteId} {@attach takeFocus}>{title}</h2>
  {/if}
  <p class="soft" id={noteId}>{note}</p>
</div>
<div class="cards" role="group" aria-label="Choices" style:--options={options.length}>
  {#each options as option, index (index)}
    <button
      class="panel"
      style:--order={index}
      aria-disabled={busy}
      onclick={() => busy || onchoose(index)}
    >
      <span class="picture" aria-hidden="true">
        <Scenery hue={hueOf(option)} />{@render picture(option)}
      </span>
      <span class="words">{@render words(option)}</span>
    </button>
  {/each}
</div>

<style>
  .question {
    margin-top: auto;
    text-align: center;
  }

  .title {
    font-size: 1.5em;
  }

  p {
    font-size: 0.85em;
    line-height: 1.25;
    text-wrap: balance;
  }

  .cards {
    display: grid;
    gap: 0.5em;
    margin-bottom: auto;
  }

  button {
    display: grid;
    grid-template-columns: 32% minmax(0, 1fr);
    min-height: min(60cqh / var(--options), 14em);
    padding: 0;
    border-color: var(--line-strong);
    text-align: left;
    cursor: pointer;
    transition: opacity 0.2s;
    animation: deal var(--beat) calc(var(--order) * var(--beat) / 5) ease-out backwards;
  }

  button[aria-disabled='true'] {
    opacity: 0.7;
  }

  @media (hover: hover) {
    button:hover {
      border-color: var(--gold);
      /* It glows and does not lift, or it would slip from under a pointer on its edge. */
      box-shadow: 0 0 0.8em #ffd66655;
    }
  }

  .picture {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    border-radius: 0.8rem;
    container-type: size;
    --emblem: 72cqmin;
  }

  .picture > :global(svg) {
    z-index: 0;
  }

  .words {
    display: grid;
    gap: 0.3em;
    align-content: center;
    padding: 0.6em 0.8em;
    font-size: 0.8em;
    line-height: 1.22;
    overflow-wrap: anywhere;
  }

  .words :global(strong) {
    font-size: 1.4em;
    font-weight: 900;
  }

  @container stage (min-aspect-ratio: 5/4) and (min-width: 38rem) {
    .cards {
      grid-auto-columns: minmax(0, 22em);
      grid-auto-flow: column;
      justify-content: center;
    }

    button {
      grid-template: clamp(4em, 50cqh - 7em, 14em) 1fr / minmax(0, 1fr);
    }

    .words {
      align-content: start;
    }
  }

  @keyframes deal {
    from {
      transform: translateY(1.5em) scale(0.94);
    }
  }
</style>
