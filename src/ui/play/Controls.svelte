<script lang="ts">
  import Icon from '../parts/Icon.svelte';
  import type { Session } from '../session/session.svelte';
  import type { RunningApp } from '../shell/app.svelte';
  import { askForHint } from './shortcuts';
  import SoundButton from './SoundButton.svelte';

  interface Props {
    app: RunningApp;
    session: Session;
    onfinish: () => void;
    oncalendar: () => void;
  }

  const { app, session, onfinish, oncalendar }: Props = $props();
  const { entry, game } = $derived(session);
  const isOver = $derived(game.outcome !== null);
  /** True through a cascade as well, so that the buttons do not blink at every move. */
  const hasPast = $derived(game.moves > 0 && !(isOver && entry.kept));
</script>

<!-- aria-disabled, because a disabled button would drop the keyboard's focus. -->
<div class="tools">
  <button class="button" aria-disabled={isOver} onclick={() => askForHint(session)}>
    <Icon name="hint" /> Hint
  </button>
  {#if entry.undo}
    <button class="button" aria-disabled={!hasPast} onclick={session.undo}>
      <Icon name="undo" /> Undo
    </button>
    <button class="button" aria-disabled={!session.canRedo} onclick={session.redo}>
      <Icon name="redo" /> Redo
    </button>
  {/if}
  {#if entry.endless}
    <button class="button" aria-disabled={!hasPast} onclick={() => hasPast && onfinish()}>
      <Icon name="finish" /> Finish
    </button>
  {/if}
  {#if entry.seeding === 'date' && !session.rival}
    <button class="button" onclick={oncalendar}><Icon name="calendar" /> Calendar</button>
  {/if}
  <SoundButton {app} />
  {#if !entry.undo}
    <button class="button" onclick={() => app.actor.send({ type: 'PAUSE' })}>
      <Icon name="pause" /> Pause
    </button>
  {/if}
</div>
