<!-- The two questions whose answer ends a game in progress. Each says what that costs. -->
<script lang="ts">
  import type { Answers } from '../../machines/app-context';
  import type { RunningApp } from '../kit/app';
  import Message from '../kit/navigation/Message.svelte';
  import { askToReplace, nameOf, progressOf } from './saved-game-words';

  const { app }: { app: RunningApp } = $props();
  const { conflict, twoGames, today } = $derived(app.snapshot.context);

  const answer = (answers: Answers) => () => app.send({ type: 'ANSWER', answers });
</script>

{#if app.snapshot.hasTag('comparing') && twoGames}
  {const { stored, second } = $derived(twoGames)}
  <Message
    title="Which game do you keep?"
    text="Saving works again, and there are two games. Your earlier {nameOf(
      stored,
    )} was still stored, and you began a newer one while nothing could be saved. The one that you do not keep ends here."
  >
    <button class="button" onclick={answer({ keep: 'stored', conflict: 'keep' })}>
      <span>Keep the earlier game <small>{progressOf(stored)}</small></span>
    </button>
    <button class="button" onclick={answer({ keep: 'second', conflict: 'keep' })}>
      <span>Keep the newer game <small>{progressOf(second)}</small></span>
    </button>
  </Message>
{:else if conflict}
  <Message {...askToReplace(conflict, app.store.getSnapshot().profile, today)}>
    <button class="button primary" onclick={answer({ conflict: 'keep' })}>Keep my game</button>
    <button class="button" onclick={answer({ conflict: 'replace' })}>Replace it</button>
  </Message>
{/if}

<style>
  span {
    padding-block: var(--space-3);
  }

  small {
    display: block;
    color: var(--text-soft);
    font-size: var(--font-sm);
  }
</style>
