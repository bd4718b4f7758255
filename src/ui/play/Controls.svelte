<script lang="ts">
  import ModeEmblem from '../art/ModeEmblem.svelte';
  import Icon from '../parts/Icon.svelte';
  import type { Session } from '../session/session.svelte';
  import type { RunningApp } from '../shell/app.svelte';
  import { askForHint } from './shortcuts';
  import SoundButton from './SoundButton.svelte';

  interface Props {
    app: RunningApp;
    session: Session;
    /** Whether the game on screen is the Daily of an earlier day. */
    isStale: boolean;
    onfinish: () => void;
    oncalendar: () => void;
  }

  const { app, session, isStale, onfinish, oncalendar }: Props = $props();
  const { entry, game } = $derived(session);
  const isOver = $derived(game.outcome !== null);
  /** True through a cascade as well, so that the buttons do not blink at every move. */
  const hasPast = $derived(game.moves > 0 && !(isOver && entry.kept));
  const hasFuture = $derived(!isOver && session.snapshot.context.journal.nextRedo !== null);
</script>

<!-- aria-disabled, because a disabled button would drop the keyboard's focus. -->
<div class="tools">
  <button class="button" aria-disabled={isOver} onclick={() => askForHint(session)}>
    <Icon name="hint" /> Hint
  </button>
  {#if entry.undo}
    <button class="button" aria-disabled={!hasPast} onclick={() => session.send({ type: 'UNDO' })}>
      <Icon name="undo" /> Undo
    </button>
    <button
      class="button"
      aria-disabled={!hasFuture}
      onclick={() => session.send({ type: 'REDO' })}
    >
      <Icon name="redo" /> Redo
    </button>
  {/if}
  {#if entry.endless}
    <button class="button" aria-disabled={!hasPast} onclick={() => hasPast && onfinish()}>
      <Icon name="finish" /> Finish
    </button>
  {/if}
  {#if isStale}
    <a class="button primary" href="#/daily" aria-label="Today’s Daily">
      <Icon name="calendar" /> Today
    </a>
  {:else if entry.dated && !session.rival}
    <button class="button" onclick={oncalendar}><Icon name="calendar" /> Calendar</button>
  {/if}
  <SoundButton {app} />
  {#if !entry.undo}
    <button class="button" onclick={() => session.send({ type: 'PAUSE' })}>
      <Icon name="pause" /> Pause
    </button>
    {#if !entry.dated}
      <a class="button signpost" href="#/expedition"><ModeEmblem mode="expedition" /> Expedition</a>
    {/if}
  {/if}
</div>

<style>
  /* For a screen with no room for the modes, where a newcomer would never see the Expedition. */
  .signpost {
    display: var(--signpost, inline-flex);
    --emblem: 1.35rem;
  }
</style>
