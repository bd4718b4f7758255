<!-- What a backup holds, and what this device will hold once it is merged in or takes its place. -->
<script lang="ts">
  import { msg, type Message } from '../../engine/message';
  import { counted, listed } from '../../engine/words';
  import Choice from '../../kit/parts/Choice.svelte';
  import Dialog from '../../kit/parts/Dialog.svelte';
  import { formatNumber } from '../../platform/language/format';
  import { t } from '../../platform/language/t';
  import { allModes } from '../../platform/modes';
  import { mergeProfiles } from '../../platform/profile/merge';
  import { sumOf, type Profile } from '../../platform/profile/profile';
  import type { Backup } from '../../platform/storage/backup';
  import type { Comparison, ImportKind } from '../../platform/storage/import-backup';
  import { isInProgress, type Save } from '../../platform/storage/saved-game';
  import { slotName } from '../../platform/words/storage';

  interface Props {
    backup: Backup;
    comparisons: readonly Comparison[];
    fileName: string;
    /** What this device holds now. */
    profile: Profile;
    onconfirm: (kind: ImportKind) => void;
    oncancel: () => void;
  }

  const { backup, comparisons, fileName, profile, onconfirm, oncancel }: Props = $props();

  let kind = $state<ImportKind>('merge');
  const isMerge = $derived(kind === 'merge');
  const after = $derived(isMerge ? mergeProfiles(profile, backup.profile) : backup.profile);

  const ROWS: readonly (readonly [Message, (profile: Profile) => number])[] = [
    [msg('Games played'), (each) => sumOf(each, 'games')],
    [msg('Moves made'), ({ totals }) => totals.moves ?? 0],
    [msg('Best combo'), ({ bestChain }) => bestChain],
    ...allModes().flatMap(({ progress }) => (progress?.headline ? [progress.headline] : [])),
    [msg('Achievements'), ({ unlocked }) => Object.keys(unlocked).length],
  ];
  const moments = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

  const UNOPENED = { absent: 'none', damaged: 'damaged', newer: 'newer, stays' };

  const nameOf = ({ slot }: Comparison): string => slotName(slot);
  const progressOf = ({ game, abandoned }: Save): string =>
    abandoned ? 'none' : game.outcome ? 'finished' : counted(game.moves, 'move');

  function describeStored({ stored }: Comparison): string {
    if (!stored) return 'unknown';
    return stored.type === 'valid' ? progressOf(stored.value) : UNOPENED[stored.type];
  }

  function describeAfter(comparison: Comparison): string {
    const { stored, incoming, isMergedIn } = comparison;
    const isTaken = isMerge ? isMergedIn : stored?.type !== 'newer';
    return isTaken ? progressOf(incoming.save) : describeStored(comparison);
  }

  /** Whether a game in progress gives way to another game, or to less of itself. */
  function losesPlay({ stored, incoming: { save } }: Comparison): boolean {
    const here = stored?.value;
    if (isMerge || !here || !isInProgress(here)) return false;
    const [ours, theirs] = [here.game, save.game];
    return ours.mode !== theirs.mode || ours.seed !== theirs.seed || ours.moves > theirs.moves;
  }

  const replaced = $derived([
    'statistics',
    'achievements',
    ...(backup.pastGames ? ['recent games'] : []),
    ...(backup.parkedPuzzles ? ['puzzles in progress'] : []),
    'settings',
  ]);
  const games = $derived(comparisons.length > 0 ? ', and your games in the modes above' : '');
  const lost = $derived(comparisons.filter(losesPlay).map(nameOf));
  const warnings = $derived(
    [
      ROWS.some(([, read]) => read(after) < read(profile)) &&
        'This device has more play on it than the backup.',
      lost.length > 0 && `You would lose moves in: ${lost.join(', ')}.`,
    ].filter(Boolean),
  );
</script>

<Dialog title="Import this backup?" tall onclose={oncancel}>
  <p class="soft">{fileName}, made {moments.format(new Date(backup.exported))}</p>
  <Choice
    legend="How to import"
    options={[
      ['merge', 'Merge'],
      ['replace', 'Replace'],
    ]}
    value={kind}
    onchange={(chosen) => (kind = chosen)}
  />
  <table>
    <thead>
      <tr>
        <td></td>
        {#each ['Now', 'Backup', 'After'] as column (column)}<th class="label">{column}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each ROWS as [label, read] (label)}
        <tr>
          <th scope="row">{t(label)}</th>
          <td class="soft">{formatNumber(read(profile))}</td>
          <td class="soft">{formatNumber(read(backup.profile))}</td>
          <td class="gold">{formatNumber(read(after))}</td>
        </tr>
      {/each}
      {#each comparisons as comparison (comparison.slot)}
        <tr>
          <th scope="row">{nameOf(comparison)}</th>
          <td class={losesPlay(comparison) ? 'text-danger' : 'soft'}>
            {describeStored(comparison)}
          </td>
          <td class="soft">{progressOf(comparison.incoming.save)}</td>
          <td class="gold">{describeAfter(comparison)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if isMerge}
    <p>
      You keep the better of each record, and every star, medal and achievement from both. No move
      on this device is lost.
    </p>
  {:else}
    <p>It replaces your {listed(replaced)}{games}.</p>
    {#if comparisons.some(({ stored }) => !stored)}
      <p class="text-danger">Storage cannot be read, so it may hold longer games than these.</p>
    {/if}
  {/if}
  {#if warnings.length > 0}
    <p class="text-danger">{warnings.join(' ')} To keep what is here, merge, or export first.</p>
  {/if}
  <div class="buttons">
    <button class="button" onclick={oncancel}>Cancel</button>
    <button class="button primary" onclick={() => onconfirm(kind)}>
      {isMerge ? 'Import and merge' : 'Import and replace'}
    </button>
  </div>
</Dialog>

<style>
  table {
    border-collapse: collapse;
    font-size: var(--font-sm);
    text-align: end;
  }

  tbody td {
    padding-inline-start: var(--space-4);
  }

  tbody :is(th, td) {
    padding: var(--space-1) 0;
    border-block-start: 1px solid var(--line-faint);
  }

  tbody th {
    font-weight: 400;
    text-align: start;
  }
</style>
