<script lang="ts">
  import { untrack } from 'svelte';
  import Failure from '../../kit/downloads/Failure.svelte';
  import { observe } from '../../kit/observe.svelte';
  import Section from '../../kit/statistics/Section.svelte';
  import { browserThatForgets } from '../../platform/offline/apple';
  import { isStoragePersistent } from '../../platform/offline/persistence';
  import { readBackup, type Backup } from '../../platform/storage/backup';
  import { compareGames, importBackup } from '../../platform/storage/import-backup';
  import type { Comparison, ImportKind } from '../../platform/storage/import-backup';
  import { describeFault, describeWarning } from '../../platform/words/storage';
  import type { Store } from '../../platform/storage/store';
  import ExportButton from './ExportButton.svelte';
  import { createExporter } from './exporter.svelte';
  import ImportPreview from './ImportPreview.svelte';
  import SetAside from './SetAside.svelte';

  const { store }: { store: Store } = $props();

  const stored = $derived(observe(store));
  const { profile, fault, warnings } = $derived(stored.current);
  const problems = $derived(
    new Set([...(fault ? [describeFault(fault)] : []), ...warnings.map(describeWarning)]),
  );
  let picker: HTMLInputElement;
  let offered = $state.raw<{ backup: Backup; comparisons: Comparison[]; fileName: string }>();
  let result = $state('');
  let importError = $state.raw<unknown>(null);
  const exporter = createExporter(untrack(() => store));
  const forgetful = browserThatForgets();

  async function runImportStep(step: () => Promise<void>): Promise<void> {
    [result, importError] = ['', null];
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
      ? 'The backup is in use, but could not be stored. Keep the file.'
      : 'The backup is imported.';
  }
</script>

<Section title="Backup">
  <p class="soft">
    Your games, records and settings are only in this browser. A backup is one file that holds them
    all.
    {#if forgetful}
      {forgetful} deletes them if you stay away for a week, unless the game is installed.
    {:else}
      {#await isStoragePersistent() then isPersistent}
        {isPersistent
          ? 'This browser has agreed not to clear them by itself.'
          : 'This browser may clear them if it runs short of room.'}
      {/await}
    {/if}
  </p>
  {#each problems as problem (problem)}
    <p class="text-danger">{problem}</p>
  {/each}
  <ExportButton {exporter} status={result}>
    <button class="button" onclick={() => picker.click()}>Import backup</button>
  </ExportButton>
  {#if importError && !exporter.outcome}
    <div class="text-danger"><Failure error={importError} after="Nothing was changed." /></div>
  {/if}
  <SetAside {store} />
  <input
    bind:this={picker}
    type="file"
    accept=".json,.txt,application/json,text/plain"
    aria-label="Backup file"
    hidden
    onchange={() => runImportStep(preview)}
  />
</Section>

{#if offered}
  <ImportPreview
    {...offered}
    {profile}
    onconfirm={(kind) => runImportStep(() => confirm(kind))}
    oncancel={() => (offered = undefined)}
  />
{/if}
