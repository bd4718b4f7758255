<!-- Shows the lessons again, or erases everything after two questions. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import ExportButton from '../../kit/backup/ExportButton.svelte';
  import { createExporter } from '../../kit/backup/exporter.svelte';
  import Dialog from '../../kit/parts/Dialog.svelte';
  import { takeFocus } from '../../kit/parts/take-focus';
  import Section from '../../kit/statistics/Section.svelte';
  import { t } from '../../platform/language/t';
  import type { Store } from '../../platform/storage/store';
  import { eraseProgress } from './erase-progress';

  const { store }: { store: Store } = $props();

  const exporter = createExporter(untrack(() => store));
  let step = $state<
    'idle' | 'lessonsReset' | 'offeringBackup' | 'confirming' | 'erasing' | 'failed'
  >('idle');

  function showLessonsAgain(): void {
    store.forgetLessons();
    step = 'lessonsReset';
  }

  function offerBackup(): void {
    exporter.clear();
    step = 'offeringBackup';
  }

  function erase(): void {
    step = 'erasing';
    eraseProgress(store).catch(() => (step = 'failed'));
  }

  const onclose = (): void => void (step = 'idle');
</script>

<Section title={t('Start again')}>
  <div class="buttons">
    <button class="button" onclick={showLessonsAgain}>{t('Show the lessons again')}</button>
    <button class="button" disabled={step === 'erasing'} onclick={offerBackup}>
      {t('Erase all progress')}
    </button>
  </div>
  <p role="status" class={step === 'failed' ? 'text-danger' : 'text-good'}>
    {#if step === 'lessonsReset'}
      {t('The lessons will show again as you play. Your progress is unchanged.')}
    {:else if step === 'erasing'}
      {t('Erasing…')}
    {:else if step === 'failed'}
      {t(
        'Nothing was erased, because this browser’s storage is not answering. Reload the game and try again.',
      )}
    {/if}
  </p>
</Section>

{#if step === 'offeringBackup'}
  <Dialog title={t('Erase all progress?')} {onclose}>
    <p>
      {t(
        'This deletes all your games, scores, stars, achievements, Workshop levels and settings from this browser, and ends your streak.',
      )}
    </p>
    <p class="soft">{t('Export a backup first if you may ever want them back.')}</p>
    <ExportButton {exporter} />
    <div class="buttons">
      <button class="button" onclick={onclose} {@attach takeFocus}>{t('Keep my progress')}</button>
      <button class="button" onclick={() => (step = 'confirming')}>{t('Erase')}</button>
    </div>
  </Dialog>
{:else if step === 'confirming'}
  <Dialog title={t('Erase it for good?')} {onclose}>
    <p>{t('This cannot be undone. Only a backup can bring your progress back.')}</p>
    <div class="buttons">
      <button class="button" onclick={onclose} {@attach takeFocus}>{t('Keep my progress')}</button>
      <button class="button text-danger" onclick={erase}>{t('Erase for good')}</button>
    </div>
  </Dialog>
{/if}

<style>
  .button {
    flex: 1 1 auto;
  }

  /* It must be on the page before it speaks, but need take no room until then. */
  [role='status']:empty {
    position: absolute;
  }
</style>
