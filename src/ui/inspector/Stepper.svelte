<!-- Holds the clock that the turn chart's delays run on, and lets them end one at a time. -->
<script lang="ts">
  import { stateName } from '../../../machines/state-name';
  import { awaitsPlayer } from '../../../machines/turn';
  import Icon from '../parts/Icon.svelte';
  import type { Session } from '../session/session.svelte';
  import { showBoard } from './surroundings';

  const { session }: { session: Session | null } = $props();

  let heldSession = $state.raw<Session | null>(null);
  const isHeld = $derived(session !== null && heldSession === session);
  const snapshot = $derived(session?.snapshot);
  const isBusy = $derived(!!snapshot && !awaitsPlayer(snapshot) && !snapshot.matches('gameOver'));

  const advice = $derived.by(() => {
    if (!session) return 'No game is open';
    if (isHeld) return isBusy ? 'Paused' : 'Make a move, then step';
    const isAtStake = session.timeLeft !== null && session.journal.origin.ranked;
    return isAtStake ? 'Pausing gives up the record' : 'Pause to step through a move';
  });

  // The teardown is what frees a game when the inspector closes or the next game opens.
  $effect(() => {
    const pacer = isHeld ? heldSession?.pacer : undefined;
    return () => pacer?.hold(false);
  });

  function toggle(): void {
    heldSession = isHeld ? null : session;
    session?.pacer.hold(isHeld);
  }

  function step(): void {
    if (!isHeld) return;
    showBoard();
    session?.pacer.step();
  }
</script>

<div class="tools">
  <button class={['button', { primary: isHeld }]} disabled={!session} onclick={toggle}>
    <Icon name={isHeld ? 'play' : 'pause'} />{isHeld ? 'Resume' : 'Pause'}
  </button>
  <button class="button" aria-disabled={!isHeld || !isBusy} onclick={step}>
    <Icon name="next" />Step
  </button>
</div>
<!-- Spoken only while stepping: a running cascade would drown out the game's own speech. -->
<p aria-live={isHeld ? 'polite' : 'off'} aria-atomic="true">
  {#if snapshot}<code>{stateName(snapshot.value)}</code>{/if}
  <span class="soft">{advice}</span>
</p>

<style>
  .tools {
    flex-wrap: nowrap;
  }

  .tools .button {
    flex: none;
    width: 3.6rem;
    min-height: var(--touch);
    padding: 0;
    gap: 0;
  }

  p {
    display: grid;
    flex: 1 1 6rem;
    min-width: 0;
    font-size: 0.75rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  code {
    color: var(--gold);
    font: 700 0.8125rem var(--fixed-width);
  }
</style>
