<!-- Where the parts of the play screen go: in a column, or beside the board on a wide screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Heard } from '../board/feedback';
  import LegendButton from '../help/LegendButton.svelte';
  import ModeLinks from '../navigation/ModeLinks.svelte';
  import PageLinks from '../navigation/PageLinks.svelte';
  import type { Session } from '../session/session.svelte';
  import PlayHeader from './PlayHeader.svelte';
  import PlayRoom from './PlayRoom.svelte';
  import PlayTools from './PlayTools.svelte';
  import Recipes from './Recipes.svelte';

  type Always = Record<'header' | 'score' | 'board' | 'tools', Snippet>;
  interface Props extends Always, Partial<Record<'level' | 'tip' | 'progress' | 'note', Snippet>> {
    session: Session;
    /** These two are as the board's. */
    scored?: boolean;
    heard?: Heard;
    logo?: Snippet<[isCovered: boolean]>;
    /** Runs across the top of the board, in place of a bar. It is 2.6em high. */
    gauge?: Snippet;
    /** For a screen with room to spare, in place of the special tiles' recipes. */
    rules?: Snippet;
  }

  const {
    session,
    scored,
    heard,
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
  const { id: current, canUndo, sharedTab, listPage } = $derived(session.definition);

  /** Such a window never shows the side panels, and a phone starts sooner for not building them. */
  const isSmall = new MediaQuery('(width < 800px), (height < 640px)');
</script>

{#snippet legend()}
  {#if !isSmall.current}
    <div class="roomy">
      {#if rules}{@render rules()}{:else}<Recipes {session} />{/if}
    </div>
  {/if}
{/snippet}

<div class={['layout', { gauged: gauge, crowded: canUndo && sharedTab }]}>
  <PlayHeader
    title={header}
    {level}
    hasTip={!!tip}
    onmenu={() => session.send({ type: 'PAUSE' })}
  />
  <div class="room"><PlayRoom {session} {scored} {heard} {logo} {note} {tip} /></div>
  <div class="left">
    <div class="score">{@render score()}</div>
    {#if !listPage}{@render legend()}{/if}
  </div>
  {#if gauge}<div class="gauge">{@render gauge()}</div>{/if}
  <div class="board">{@render board()}</div>
  {#if progress}<div class="progress">{@render progress()}</div>{/if}
  <div class="right">
    <PlayTools {session}>{@render tools()}<LegendButton hasPanel={!rules} /></PlayTools>
    <!-- A level needs no list of modes, and its goals need the other column. -->
    {#if listPage}
      {@render legend()}
    {:else if !isSmall.current}
      <div class="roomy">
        <div class="panel"><ModeLinks layout="list" {current} /></div>
        <PageLinks />
      </div>
    {/if}
  </div>
  <div class="tabs"><ModeLinks layout="tabs" {current} /></div>
</div>

<style>
  .layout {
    /* The floor keeps the board whole at large text sizes, where the page scrolls instead. */
    --board: min(100cqw - 10px, max(100cqh - var(--rest), min(340px, 100cqh - 208px)));
    --rest: 17rem;
    display: grid;
    grid-template:
      'header level' auto
      'room room' 1fr
      'left left' auto
      'gauge gauge' auto
      'board board' auto
      'progress progress' auto
      'right right' auto
      'tabs tabs' auto / minmax(0, 1fr) auto;
    width: var(--board);
    margin: 0 auto;
    padding: var(--space-3-px) 0;
    user-select: none;
  }

  /* Undo and its like push the switch to a second row. */
  .crowded {
    --rest: 19rem;
    --score-size: 2rem;
  }

  /* It lies on the scenery, with no panel of its own. */
  .score {
    text-shadow:
      0 1px 2px var(--night),
      0 0 0.5em var(--night);
  }

  .room {
    grid-area: room;
  }

  .left {
    grid-area: left;
    padding: var(--space-2) 0 var(--space-4);
  }

  .crowded .left {
    padding-block: 0 var(--space-2);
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

  /* A tip has room of its own. With large text the page scrolls in any case. */
  @container stage (--medium-height) or (--narrow) or (not (--short)) {
    .layout {
      --least-room: 3.25rem;
    }
  }

  @container stage (--medium-height) {
    .layout {
      --gauge-size: min(var(--font-xl), 6cqw);
    }
  }

  @container stage (--tall) and (not (--landscape)) {
    .layout {
      --board: min(100cqw - 10px, max(100cqh - 25rem, 380px));
      --score-size: 3rem;
      --gauge-size: min(var(--font-3xl), 7cqw);
    }

    .layout .right {
      margin-block: var(--space-4);
    }

    .tabs {
      display: block;
      margin-block-start: var(--space-3);
    }
  }

  /* What the inspector's sheet or a high zoom leaves: room for the board and one row above it. */
  @container stage (--cramped) {
    .layout {
      --board: min(100cqw - 10px, max(100cqh - 4.25rem, 196px));
      --score-size: 1.7rem;
      --least-room: 3.25rem;
      grid-template:
        'header left left' auto
        'gauge gauge gauge' auto
        'board board board' auto
        'progress progress progress' auto
        'room room room' auto
        'title title level' auto
        'right right right' auto / var(--touch) minmax(0, 1fr) auto;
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

    .left .score > :global(*) {
      flex-wrap: nowrap;
    }
  }

  @container stage (--side-by-side) {
    .layout {
      --board: max(240px, min(100cqh - 3.3rem, 100cqw - 21rem));
      --least-room: 4.5rem;
      grid-template:
        'header board level' var(--touch)
        'header board right' auto
        'room board right' 2fr
        'left board right' auto
        '. board right' 1fr
        '. progress right' auto / minmax(0, 1fr) var(--board) minmax(0, 1fr);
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
        'room board right' 2fr
        'left board right' auto
        '. board right' 1fr / minmax(0, 1fr) var(--board) minmax(0, 1fr);
      padding-block: var(--space-1-px);
    }

    /* A third line of the title hangs over, and does not push the board down. */
    .gauged :global(.heading) {
      margin-block-end: calc(-1 * var(--space-4));
    }

    .room {
      --logo-share: 100%;
    }

    /* There is no height for a second line, so long words reach past the board's sides. */
    .progress {
      justify-self: center;
      width: max-content;
      min-width: calc(100% - 2 * var(--space-4-px));
      max-width: calc(100% + 9rem);
    }

    .right {
      width: 100%;
    }
  }

  @container stage (--tall-side-by-side) {
    .layout {
      --board: max(320px, min(100cqh - 10.5rem, 100cqw - 31rem, 900px));
      --score-size: 3.4rem;
      grid-template:
        'header room level' 5.25rem
        'left board right' auto
        '. progress .' auto / minmax(0, 1fr) var(--board) minmax(0, 1fr);
      padding-inline: var(--space-6);
    }

    .gauged {
      --board: max(320px, min(100cqh - 11rem, 100cqw - 31rem, 900px));
      --gauge-size: min(var(--font-3xl), var(--board) / 15);
      grid-template:
        'header room level' 5.25rem
        'left gauge right' auto
        'left board right' 1fr / minmax(0, 1fr) var(--board) minmax(0, 1fr);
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
  }
</style>
