<!-- Has the session hold every delay, and end the turn's one at a time. -->
<script lang="ts">
  import { phaseOf } from '../../../machines/turn';
  import Icon from '../../kit/parts/Icon.svelte';
  import type { Session } from '../../kit/session/session.svelte';
  import { showBoard } from './host-page';

  const { session }: { session: Session | null } = $props();

  const isHeld = $derived(session?.snapshot.hasTag('held'));
  const snapshot = $derived(session?.turnSnapshot);
  const isBusy = $derived(snapshot?.hasTag('busy'));

  const advice = $derived.by(() => {
    if (!session) return 'No game is open';
    if (isHeld) return isBusy ? 'Paused' : 'Make a move, then step';
    const isAtStake = session.timeLeft !== null && session.journal.origin.ranked;
    return isAtStake ? 'Pausing gives up the record' : 'Pause to step through a move';
  });

  // A game that is held must not stay so when the inspector closes.
  $effect(() => {
    const current = session;
    return () => current?.send({ type: 'RELEASE' });
  });

  const toggle = (): void => session?.send({ type: isHeld ? 'RELEASE' : 'HOLD' });

  function step(): void {
    showBoard();
    session?.send({ type: 'STEP' });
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
  {#if snapshot}<code>{phaseOf(snapshot)}</code>{/if}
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
    font-size: var(--font-2xs);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  code {
    color: var(--gold);
    font: 700 var(--font-xs) var(--fixed-width);
  }
</style>
