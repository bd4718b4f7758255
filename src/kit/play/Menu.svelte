<script lang="ts">
  import { untrack } from 'svelte';
  import { localDay } from '../../engine/calendar';
  import { msg } from '../../engine/message';
  import { t } from '../../platform/language/t';
  import type { GameScreenProps } from '../app';
  import { hasKeyboard } from '../input/keyboard';
  import ModeLinks from '../navigation/ModeLinks.svelte';
  import PageLinks from '../navigation/PageLinks.svelte';
  import Button, { type Action } from '../parts/Button.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import { takeFocus } from '../parts/take-focus';
  import { isLastChance } from '../streak';
  import ShortcutList from './ShortcutList.svelte';
  import type { Shortcut } from './shortcuts';

  interface Props extends GameScreenProps {
    shortcuts: readonly Shortcut[];
    /** The screen's own, which follow the usual ones. */
    actions?: readonly Action[];
    opensOn: 'menu' | 'keys';
    onclose: () => void;
  }

  const { app, session, shortcuts, actions = [], opensOn, onclose }: Props = $props();

  let view = $state<'menu' | 'keys' | 'confirm'>(untrack(() => opensOn));
  const { game, definition, journal } = $derived(session);
  const hasProgress = $derived(definition.isSaved && game.outcome === null && game.moves > 0);
  /** Starting the day's game again would be a rehearsal of the attempt that counts. */
  const mustFinish = $derived(definition.isDated && journal.origin.ranked && !game.outcome);
  /** A set game with undo restarts by undoing, so that a hint is not forgotten. */
  const hasOwnRestart = $derived(definition.listPage && definition.canUndo);
  const again = $derived(definition.listPage ? t('Restart level') : t('New game'));

  const day = $derived(definition.gameOfTheDay?.dayOf(journal));
  const risksStreak = $derived(
    day && isLastChance(app.profile, journal.origin, day, localDay(new Date())),
  );

  const warning = $derived.by(() => {
    if (definition.listPage)
      return t('It starts again from the beginning, and this attempt keeps no score.');
    const mode = t(definition.name);
    return definition.isScored
      ? t('This {mode} game ends here with its score so far, and cannot be resumed.', { mode })
      : t('This {mode} game ends here, and cannot be resumed.', { mode });
  });

  const newGame = (): void => app.send({ type: 'NEW_GAME' });

  const titles = $derived({
    menu: session.mode.timeLeft ? t('Paused') : t('Menu'),
    keys: t('Keyboard shortcuts'),
    confirm: definition.listPage ? t('Restart this level?') : t('Start a new game?'),
  });
</script>

<Dialog
  title={titles[view]}
  width={view === 'menu' ? 'max(26rem, 100vw - 80vh + 18rem)' : '26rem'}
  tall={view === 'keys'}
  {onclose}
>
  {#if view === 'keys'}
    <ShortcutList {shortcuts} />
    <button class="button primary" onclick={onclose}>{t('Resume')}</button>
  {:else if view === 'confirm'}
    <p class="soft">{warning}</p>
    {#if risksStreak}
      <p class="text-gold">
        {t('If you win it, that day counts for your streak. A new attempt would not count.')}
      </p>
    {/if}
    <div class="buttons">
      <button class="button" onclick={onclose} {@attach takeFocus}>{t('Keep playing')}</button>
      <button class="button primary" onclick={newGame}>{again}</button>
    </div>
  {:else}
    <div class="tools">
      <Button primary icon="play" label={t('Resume')} onclick={onclose} />
      {#if !mustFinish && !hasOwnRestart}
        <Button
          icon="restart"
          label={again}
          onclick={hasProgress ? () => (view = 'confirm') : newGame}
        />
      {/if}
      {#if definition.listPage}
        <Button
          icon="back"
          label={t(definition.listName ?? definition.name)}
          href="#/{definition.listPage}"
        />
      {/if}
      {#each actions as action, index (index)}<Button {...action} />{/each}
      {#if hasKeyboard()}<Button
          icon="keys"
          label={t(msg('Keys', 'opens the list of keyboard shortcuts'))}
          onclick={() => (view = 'keys')}
        />{/if}
    </div>
    <ModeLinks layout="list" current={session.rival ? undefined : session.mode.id} />
    <PageLinks />
  {/if}
</Dialog>
