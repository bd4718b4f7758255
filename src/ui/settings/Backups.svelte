<script lang="ts">
  import { messageOf } from '../../rules/input-error';
  import { readBackup, type Backup } from '../../storage/backup';
  import { compareGames, importBackup } from '../../storage/import-backup';
  import type { Comparison, ImportKind } from '../../storage/import-backup';
  import type { Vault } from '../../storage/vault';
  import { describeFault, describeFinding } from '../notices/wording';
  import { observe } from '../observe';
  import { isStoragePersistent } from '../pwa/persistence';
  import Section from '../stats/Section.svelte';
  import { deliverBackup, describeExport, type BackupDelivery } from './deliver-backup';
  import ImportPreview from './ImportPreview.svelte';
  import SetAside from './SetAside.svelte';

  const { vault }: { vault: Vault } = $props();

  const stored = $derived(observe(vault));
  const { profile, fault, findings } = $derived(stored.current);
  const troubles = $derived(
    new Set([...(fault ? [describeFault(fault)] : []), ...findings.map(describeFinding)]),
  );
  let picker: HTMLInputElement;
  let offered = $state.raw<{
    backup: Backup;
    comparisons: Comparison[];
    fileName: string;
  } | null>(null);
  let result = $state('');
  let refusal = $state('');
  let delivery = $state.raw<BackupDelivery | null>(null);

  async function attempt(work: () => Promise<string>): Promise<void> {
    result = refusal = '';
    delivery = null;
    try {
      result = await work();
    } catch (error) {
      refusal = `${messageOf(error)} Nothing was changed.`;
    }
  }

  // A file that is waiting for its press is out of date once anything else is stored.
  $effect(
    () =>
      vault.subscribe(() => {
        if (delivery?.type === 'needsPress') [delivery, result] = [null, ''];
      }).unsubscribe,
  );

  function save(): void {
    const delivering = delivery?.type === 'needsPress' ? delivery.finish() : deliverBackup(vault);
    void attempt(async () => describeExport((delivery = await delivering)));
  }

  async function preview(): Promise<string> {
    const file = picker.files?.[0];
    // Otherwise choosing the same file again would go unnoticed.
    picker.value = '';
    if (!file) return '';
    const backup = await readBackup(file);
    offered = { backup, comparisons: await compareGames(vault, backup), fileName: file.name };
    return '';
  }

  async function confirm(kind: ImportKind): Promise<string> {
    const backup = offered?.backup;
    offered = null;
    if (!backup) return '';
    await importBackup(vault, backup, kind);
    return vault.getSnapshot().fault
      ? 'The backup is in use, but could not be stored. Keep the file.'
      : 'The backup is imported.';
  }
</script>

<Section title="Backup">
  <p class="soft">
    Your games, records and settings are only in this browser. A backup is one file that holds them
    all.
    {#await isStoragePersistent() then isPersistent}
      {isPersistent
        ? 'This browser has agreed not to clear them by itself.'
        : 'This browser may clear them if it runs short of room.'}
    {/await}
  </p>
  {#each troubles as trouble (trouble)}
    <p class="trouble">{trouble}</p>
  {/each}
  <div>
    <div class="buttons">
      <button class="button" onclick={save}>
        {delivery?.type === 'needsPress' ? 'Save backup' : 'Export backup'}
      </button>
      <button class="button" onclick={() => picker.click()}>Import backup</button>
    </div>
    <p role="status" class={{ trouble: delivery?.gaps?.length }}>{result}</p>
    {#if refusal}<p class="trouble" role="alert">{refusal}</p>{/if}
  </div>
  <SetAside {vault} />
  <input
    bind:this={picker}
    type="file"
    accept=".json,.txt,application/json,text/plain"
    aria-label="Backup file"
    hidden
    onchange={() => attempt(preview)}
  />
</Section>

{#if offered}
  <ImportPreview
    {...offered}
    {profile}
    onconfirm={(kind) => attempt(() => confirm(kind))}
    oncancel={() => (offered = null)}
  />
{/if}

<style>
  .button {
    flex: 1 1 auto;
  }

  div p:not(:empty) {
    margin-top: 0.8rem;
  }

  [role='status'] {
    color: var(--good);
  }

  .trouble {
    color: var(--danger);
  }
</style>
