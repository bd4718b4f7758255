<!-- The two questions whose answer ends a game in progress. Each says what that costs. -->
<script lang="ts">
  import type { Answers } from '../../machines/app-context';
  import type { RunningApp } from '../kit/app';
  import Message from '../kit/navigation/Message.svelte';
  import { t } from '../platform/language/t';
  import { askToReplace, describeSavedGame } from './saved-game-words';

  const { app }: { app: RunningApp } = $props();
  const { conflict, twoGames, today } = $derived(app.snapshot.context);

  const answer = (answers: Answers) => () => app.send({ type: 'ANSWER', answers });
</script>

{#if app.snapshot.hasTag('comparing') && twoGames}
  {const { stored, second } = $derived(twoGames)}
  <Message
    title={t('Which game do you keep?')}
    text={t(
      'Saving works again, and you now have two games: one that was saved earlier, and a newer one that you began while saving was not working. You can keep only one. The other ends here.',
    )}
  >
    <button class="button" onclick={answer({ keep: 'stored', conflict: 'keep' })}>
      <span>{t('Keep the earlier game')} <small>{describeSavedGame(stored)}</small></span>
    </button>
    <button class="button" onclick={answer({ keep: 'second', conflict: 'keep' })}>
      <span>{t('Keep the newer game')} <small>{describeSavedGame(second)}</small></span>
    </button>
  </Message>
{:else if conflict}
  <Message {...askToReplace(conflict, app.store.getSnapshot().profile, today)}>
    <button class="button primary" onclick={answer({ conflict: 'keep' })}>
      {t('Keep my game')}
    </button>
    <button class="button" onclick={answer({ conflict: 'replace' })}>{t('Replace it')}</button>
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
