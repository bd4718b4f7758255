<!-- Where the parts of the play screen go: in a column, or beside the board on a wide screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../platform/language/t';
  import LegendButton from '../help/LegendButton.svelte';
  import ModeLinks from '../navigation/ModeLinks.svelte';
  import PageLinks from '../navigation/PageLinks.svelte';
  import Button from '../parts/Button.svelte';
  import type { Session } from '../session/session.svelte';
  import Recipes from './Recipes.svelte';

  type Always = Record<'header' | 'score' | 'board' | 'tools', Snippet>;
  interface Props
    extends Always, Partial<Record<'level' | 'logo' | 'tip' | 'progress' | 'note', Snippet>> {
    session: Session;
    /** Runs across the top of the board, in place of a logo and a bar. It is 2.6em high. */
    gauge?: Snippet;
    /** For a screen with room to spare, in place of the special tiles' recipes. */
    rules?: Snippet;
  }

  const {
    session,
    header,
    level,
    logo,
    tip,
    gauge,
    score,
    board,
    progress,
    note,
    tools,
    rules,
  }: Props = $props();
  const current = $derived(session.mode.id);
</script>

<div class={['layout', { gauged: gauge }]}>
  <header class="row">
    <Button square icon="menu" label={t('Menu')} onclick={() => session.send({ type: 'PAUSE' })} />
    {@render header()}
  </header>
  <p class="level row">{@render level?.()}</p>
  <div class="logo">
    <div class="room cover"><div>{@render logo?.()}</div></div>
    {@render tip?.()}
  </div>
  <div class="left">
    <div class="score">{@render score()}</div>
    <div class="roomy">
      {#if rules}{@render rules()}{:else}<Recipes {session} />{/if}
    </div>
  </div>
  {#if gauge}<div class="gauge">{@render gauge()}</div>{/if}
  <div class="board">{@render board()}</div>
  {#if progress}<div class="progress">{@render progress()}</div>{/if}
  <div class="right">
    {@render note?.()}
    <div class="tools">{@render tools()}<LegendButton hasPanel={!rules} /></div>
    <div class="roomy">
      <div class="panel"><ModeLinks layout="list" {current} /></div>
      <PageLinks />
    </div>
  </div>
  <div class="tabs"><ModeLinks layout="tabs" {current} /></div>
</div>

<style>
  .layout {
    /* The floor keeps the board whole at large text sizes, where the page scrolls instead. */
    --board: min(100cqw - 10px, max(100cqh - 17rem, min(340px, 100cqh - 208px)));
    display: grid;
    grid-template:
      'header level' auto
      'logo logo' 1fr
      'left left' auto
      'gauge gauge' auto
      'board board' auto
      'progress progress' auto
      'right right' var(--controls-row, auto)
      'tabs tabs' auto / minmax(0, 1fr) auto;
    width: var(--board);
    margin: 0 auto;
    padding: var(--space-3-px) 0;
    user-select: none;
  }

  /* These lie on the scenery, with no panel of their own. */
  header,
  .level,
  .score {
    text-shadow:
      0 1px 2px var(--night),
      0 0 0.5em var(--night);
  }

  header {
    grid-area: header;
    gap: var(--space-5);
    padding-inline-start: var(--space-2-px);
  }

  header :global(h1) {
    font-size: var(--font-xl);
    font-weight: 900;
  }

  .level {
    grid-area: level;
    gap: var(--space-4);
    justify-content: end;
    padding-inline-end: var(--space-4-px);
    font-size: var(--font-3xl);
    line-height: 1;
  }

  /* It has only the room that everything else leaves, and goes when that is too little. */
  .logo {
    position: relative;
    grid-area: logo;
  }

  /* Out of the flow: the grid measures its items at no height, which would rebuild the logo. */
  .room {
    display: grid;
    place-items: center;
    container: logo / size;
  }

  .room div {
    width: min(var(--logo-share, 80%), 26rem, 400cqh);
  }

  @container logo (max-height: 1.75rem) {
    .room div {
      display: none;
    }
  }

  .left {
    grid-area: left;
    padding: var(--space-2) 0 var(--space-4);
  }

  .gauge {
    grid-area: gauge;
    align-self: end;
    padding-block-end: var(--space-3);
    font-size: var(--gauge-size, min(var(--font-md), 6cqw));
  }

  .board {
    grid-area: board;
  }

  .progress {
    grid-area: progress;
    margin: 0 var(--space-4-px) var(--space-2);
    padding: var(--space-3) var(--space-3) var(--space-1);
    border-radius: 0 0 var(--radius-md) var(--radius-md);
    background: var(--plate);
  }

  .right {
    grid-area: right;
    place-self: center;
    width: min(100%, 26rem);
    padding: 0 var(--space-2-px);
  }

  /* Dimmed, since the scenery would show through a faded one. */
  .right :global([aria-disabled='true']) {
    opacity: 1;
    filter: brightness(0.6);
  }

  .gauged .right {
    margin-block-start: var(--space-3);
  }

  .panel {
    display: var(--mode-list, block);
    margin-block-end: var(--space-6);
    padding: var(--space-4);
  }

  .tabs {
    grid-area: tabs;
  }

  .tabs,
  .roomy {
    display: none;
  }

  /* With room to spare, the buttons share it with the logo. */
  @container stage (--medium-height) {
    .layout {
      --controls-row: 1fr;
      --gauge-size: min(var(--font-xl), 6cqw);
    }
  }

  @container stage (--tall) and (not (--landscape)) {
    .layout {
      --board: min(100cqw - 10px, max(100cqh - 25rem, 380px));
      --score-size: 3rem;
      --gauge-size: min(var(--font-3xl), 7cqw);
      --signpost: none;
    }

    .tabs {
      display: block;
      margin-block-start: var(--space-3);
    }
  }

  /* Large text leaves no room for the level beside the title. */
  @container stage (--narrowest) {
    .level {
      flex-direction: column;
      gap: 0;
      align-self: center;
      padding: 0;
    }

    header {
      flex-wrap: wrap;
    }
  }

  /* What the inspector's sheet or a high zoom leaves: room for the board and one row above it. */
  @container stage (--cramped) {
    .layout {
      --board: min(100cqw - 10px, max(100cqh - 4.25rem, 196px));
      --score-size: 1.7rem;
      grid-template:
        'header left' auto
        'gauge gauge' auto
        'board board' auto
        'progress progress' auto
        'level level' auto
        'right right' auto / var(--touch) minmax(0, 1fr);
      width: min(100cqw - 10px, max(var(--board), 22rem));
    }

    .gauged {
      --board: min(100cqw - 10px, max(100cqh - 6.25rem, 160px));
      --gauge-size: 0.7rem;
    }

    .board {
      justify-self: center;
      width: var(--board);
    }

    .left {
      padding: 0 0 var(--space-2);
    }

    header {
      display: contents;
    }

    header > :global(.title) {
      grid-area: level;
      align-self: center;
      padding-inline-start: var(--space-2-px);
    }

    .logo {
      display: none;
    }

    .left .score > :global(*) {
      flex-wrap: nowrap;
    }
  }

  @container stage (--side-by-side) {
    .layout {
      --board: max(240px, min(100cqh - 3.3rem, 100cqw - 21rem));
      grid-template:
        'header board level' var(--touch)
        'header board right' auto
        'logo board right' 1fr
        'left board right' 2fr
        'left progress right' auto / minmax(0, 1fr) var(--board) minmax(0, 1fr);
      column-gap: clamp(var(--space-4-px), 2.2cqw, var(--space-8));
      width: min(100%, var(--board) + 42rem);
      height: fit-content;
      margin: auto;
      padding: var(--space-3-px) var(--space-4-px) 0;
    }

    .gauged {
      --gauge-size: var(--font-md);
      grid-template:
        'header gauge level' auto
        'left board right' auto / minmax(0, 1fr) var(--board) minmax(0, 1fr);
      padding-block: var(--space-1-px);
    }

    .gauged .left {
      align-self: center;
    }

    header {
      flex-wrap: wrap;
    }

    /* A third line of the title hangs over, and does not push the board down. */
    .gauged header {
      margin-block-end: calc(-1 * var(--space-4));
    }

    .logo {
      --logo-share: 100%;
    }

    .right {
      width: 100%;
    }

    /* Four to six buttons make two even rows, where that leaves them wide enough. */
    .right > :global(.tools:has(> :nth-child(4))) {
      --tool-width: 40%;
    }

    .right > :global(.tools:has(> :nth-child(5))) {
      --tool-width: max(28%, var(--touch));
    }
  }

  @container stage (--tall-side-by-side) {
    .layout {
      --board: max(320px, min(100cqh - 10.5rem, 100cqw - 31rem, 900px));
      --score-size: 3.4rem;
      --signpost: none;
      grid-template:
        'header logo level' 6rem
        'left board right' auto
        '. progress .' auto / minmax(0, 1fr) var(--board) minmax(0, 1fr);
      padding-inline: var(--space-6);
    }

    .gauged {
      --gauge-size: min(var(--font-4xl), var(--board) / 15);
      grid-template:
        'header gauge level' auto
        'left board right' auto / minmax(0, 1fr) var(--board) minmax(0, 1fr);
      row-gap: var(--space-4);
    }

    .gauged header {
      margin-block-end: 0;
    }

    .level {
      font-size: var(--font-4xl);
    }

    .layout .left,
    .layout .right {
      display: grid;
      gap: var(--space-6);
      align-content: start;
      align-self: start;
      margin: 0;
      padding: 0;
    }

    .score {
      padding: var(--space-6) var(--space-4);
      border: 1px solid var(--line);
      border-radius: var(--radius-lg);
      background: var(--panel);
    }

    .roomy {
      display: block;
    }

    .right > :global(.tools:has(> .signpost:last-child)) {
      --tool-width: 28%;
    }
  }
</style>
