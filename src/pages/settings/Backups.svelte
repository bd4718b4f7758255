<script lang="ts">
  import { untrack } from 'svelte';
  import { msg, type Message } from '../../engine/message';
  import ExportButton from '../../kit/backup/ExportButton.svelte';
  import { createExporter } from '../../kit/backup/exporter.svelte';
  import Failure from '../../kit/downloads/Failure.svelte';
  import { observe } from '../../kit/observe.svelte';
  import Section from '../../kit/statistics/Section.svelte';
  import { t } from '../../platform/language/t';
  import { browserThatForgets } from '../../platform/offline/apple';
  import { isStoragePersistent } from '../../platform/offline/persistence';
  import { readBackup, type Backup } from '../../platform/storage/backup';
  import { compareGames, importBackup } from '../../platform/storage/import-backup';
  import type { Comparison, ImportKind } from '../../platform/storage/import-backup';
  import type { Store } from '../../platform/storage/store';
  import { describeFault, describeWarning, subjectOf } from '../../platform/words/storage';
  import ImportPreview from './ImportPreview.svelte';
  import SetAside from './SetAside.svelte';

  const { store }: { store: Store } = $props();

  const stored = $derived(observe(store));
  const { profile, drafts, fault, warnings } = $derived(stored.current);
  const problems = $derived(
    new Map([
      ...(fault ? [['fault', describeFault(fault)] as const] : []),
      ...warnings.map((warning) => [subjectOf(warning), describeWarning(warning)] as const),
    ]),
  );
  let picker: HTMLInputElement;
  let offered = $state.raw<{ backup: Backup; comparisons: Comparison[]; fileName: string }>();
  let result = $state.raw<Message | null>(null);
  let importError = $state.raw<unknown>(null);
  const exporter = createExporter(untrack(() => store));
  const forgetful = browserThatForgets();

  async function runImportStep(step: () => Promise<void>): Promise<void> {
    [result, importError] = [null, null];
    exporter.clear();
    try {
      await step();
    } catch (error) {
      importError = error;
    }
  }

  async function preview(): Promise<void> {
    const file = picker.files?.[0];
    // Otherwise choosing the same file again would go unnoticed.
    picker.value = '';
    if (!file) return;
    const backup = await readBackup(file);
    offered = { backup, comparisons: await compareGames(store, backup), fileName: file.name };
  }

  async function confirm(kind: ImportKind): Promise<void> {
    const backup = offered?.backup;
    offered = undefined;
    if (!backup) return;
    await importBackup(store, backup, kind);
    result = store.getSnapshot().fault
      ? msg('The backup is loaded, but could not be saved on this device. Keep the file.')
      : msg('The backup is imported.');
  }
</script>

<Section title={t('Backup')}>
  <p class="soft">
    {t(
      'Your games, statistics and settings are saved only in this browser. A backup is one file that holds them all.',
    )}
    {#if forgetful === 'safari'}
      {t('Safari deletes them if you stay away for a week, unless the game is installed.')}
    {:else if forgetful}
      {t('This browser deletes them if you stay away for a week, unless the game is installed.')}
    {:else}
      {#await isStoragePersistent() then isPersistent}
        {isPersistent
          ? t('This browser will not delete them by itself.')
          : t('This browser may delete them if it runs short of space.')}
      {/await}
    {/if}
  </p>
  {#each problems as [subject, problem] (subject)}
    <p class="text-danger">{problem}</p>
  {/each}
  <ExportButton {exporter} status={result ? t(result) : ''}>
    <button class="button" onclick={() => picker.click()}>{t('Import backup')}</button>
  </ExportButton>
  {#if importError && !exporter.outcome}
    <div class="text-danger"><Failure error={importError} after={t('Nothing was changed.')} /></div>
  {/if}
  <SetAside {store} />
  <input
    bind:this={picker}
    type="file"
    accept=".json,.txt,application/json,text/plain"
    aria-label={t('Backup file')}
    hidden
    onchange={() => runImportStep(preview)}
  />
</Section>

{#if offered}
  <ImportPreview
    {...offered}
    {profile}
    {drafts}
    onconfirm={(kind) => runImportStep(() => confirm(kind))}
    oncancel={() => (offered = undefined)}
  />
{/if}
