<!-- What a backup holds, and what this device will hold once it is merged in or takes its place. -->
<script lang="ts">
  import { msg, type Message } from '../../engine/message';
  import Choice from '../../kit/parts/Choice.svelte';
  import Dialog from '../../kit/parts/Dialog.svelte';
  import { longestStreak } from '../../kit/streak';
  import {
    formatList,
    formatNumber,
    joinSentences,
    perLocale,
  } from '../../platform/language/format';
  import { t } from '../../platform/language/t';
  import { allModes } from '../../platform/modes';
  import { mergeProfiles } from '../../platform/profile/merge';
  import { sumOf, type Profile } from '../../platform/profile/profile';
  import type { Backup } from '../../platform/storage/backup';
  import { draftsToMerge, type Drafts } from '../../platform/storage/drafts';
  import type { Comparison, ImportKind } from '../../platform/storage/import-backup';
  import { isInProgress, type Save } from '../../platform/storage/saved-game';
  import { slotName } from '../../platform/words/storage';

  interface Props {
    backup: Backup;
    comparisons: readonly Comparison[];
    fileName: string;
    /** What this device holds now. */
    profile: Profile;
    drafts: Drafts;
    onconfirm: (kind: ImportKind) => void;
    oncancel: () => void;
  }

  const { backup, comparisons, fileName, profile, drafts, onconfirm, oncancel }: Props = $props();

  let kind = $state<ImportKind>('merge');
  const isMerge = $derived(kind === 'merge');
  const after = $derived(isMerge ? mergeProfiles(profile, backup.profile) : backup.profile);

  const ROWS: readonly (readonly [Message, (profile: Profile) => number])[] = [
    [msg('Games played'), (each) => sumOf(each, 'games')],
    [msg('Moves made'), ({ totals }) => totals.moves ?? 0],
    [msg('Best combo'), ({ bestChain }) => bestChain],
    ...allModes().flatMap(({ progress }) => (progress?.headline ? [progress.headline] : [])),
    [msg('Longest streak'), longestStreak],
    [msg('Achievements'), ({ unlocked }) => Object.keys(unlocked).length],
  ];
  const moments = perLocale(
    (locale) => new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' }),
  );

  const UNOPENED = {
    absent: msg('none', 'no saved game'),
    damaged: msg('damaged', 'a saved game'),
    newer: msg('from a newer version', 'a saved game'),
  };
  const COLUMNS = [msg('Now'), msg('Backup'), msg('After', 'after the import')];

  const nameOf = ({ slot }: Comparison): string => slotName(slot);

  function progressOf({ game: { outcome, moves }, abandoned }: Save): string {
    if (abandoned) return t(UNOPENED.absent);
    if (outcome) return t(msg('finished', 'a saved game'));
    return t('{moves, plural, one {# move} other {# moves}}', { moves });
  }

  function describeStored({ stored }: Comparison): string {
    if (!stored) return t(msg('unknown', 'a saved game'));
    return stored.type === 'valid' ? progressOf(stored.value) : t(UNOPENED[stored.type]);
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
    t('statistics'),
    t('achievements'),
    ...(backup.pastGames ? [t('recent games')] : []),
    ...(backup.parkedPuzzles ? [t('puzzles in progress')] : []),
    ...(backup.drafts ? [t('the Workshop')] : []),
    t('settings'),
    ...(comparisons.length > 0 ? [t('the saved games listed above')] : []),
  ]);
  const lost = $derived(comparisons.filter(losesPlay).map(nameOf));
  const draftsAfter = $derived(
    isMerge
      ? { ...drafts, ...draftsToMerge(drafts, backup.drafts ?? {}) }
      : (backup.drafts ?? drafts),
  );
  const draftCounts = $derived(
    [drafts, backup.drafts ?? {}, draftsAfter].map((each) => Object.keys(each).length),
  );
  const lostDrafts = $derived(Object.keys(draftsToMerge(draftsAfter, drafts)).length);
  const warnings = $derived(
    joinSentences([
      ROWS.some(([, read]) => read(after) < read(profile)) &&
        t('This device has progress that the backup lacks.'),
      lost.length > 0 && t('You would lose moves in: {modes}.', { modes: formatList(lost) }),
      lostDrafts > 0 &&
        t(
          'You would lose {count, plural, one {# level or puzzle} other {# levels or puzzles}} from your Workshop.',
          { count: lostDrafts },
        ),
    ]),
  );
</script>

<Dialog title={t('Import this backup?')} width="28rem" tall onclose={oncancel}>
  <p class="soft">
    {t('{file}, made {time}', {
      file: fileName,
      time: moments().format(new Date(backup.exported)),
    })}
  </p>
  <Choice
    legend={t('How to import')}
    options={[
      ['merge', t('Merge')],
      ['replace', t('Replace')],
    ]}
    value={kind}
    onchange={(chosen) => (kind = chosen)}
  />
  <table>
    <thead>
      <tr>
        <td></td>
        {#each COLUMNS as column (column)}<th class="label">{t(column)}</th>{/each}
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
      {#if draftCounts.some(Boolean)}
        <tr>
          <th scope="row">{t('In the Workshop')}</th>
          {#each draftCounts as count, column (column)}
            <td class={column === 2 ? 'gold' : 'soft'}>{formatNumber(count)}</td>
          {/each}
        </tr>
      {/if}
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
      {t(
        'You keep the best scores, stars, medals and achievements from both. No move on this device is lost.',
      )}
    </p>
  {:else}
    <p>
      {t('The backup replaces these on this device: {parts}.', { parts: formatList(replaced) })}
    </p>
    {#if comparisons.some(({ stored }) => !stored)}
      <p class="text-danger">
        {t(
          'The games saved on this device cannot be read just now. They may be further along than the backup’s.',
        )}
      </p>
    {/if}
  {/if}
  {#if warnings}
    <p class="text-danger">
      {warnings}
      {t('To keep what is here, choose Merge, or export a backup first.')}
    </p>
  {/if}
  <div class="buttons">
    <button class="button" onclick={oncancel}>{t('Cancel')}</button>
    <button class="button primary" onclick={() => onconfirm(kind)}>
      {isMerge ? t('Import and merge') : t('Import and replace')}
    </button>
  </div>
</Dialog>

<style>
  table {
    border-collapse: collapse;
    font-size: var(--font-sm);
    text-align: end;
  }

  /* Four columns have to share a phone's width. */
  td,
  thead th {
    padding-inline-start: var(--space-3);
    font-size: var(--font-xs);
    overflow-wrap: normal;
  }

  thead th {
    letter-spacing: normal;
    text-transform: none;
  }

  tbody :is(th, td) {
    padding-block: var(--space-1);
    border-block-start: 1px solid var(--line-faint);
  }

  tbody th {
    hyphens: auto;
    padding-inline: 0;
    font-weight: 400;
    text-align: start;
  }
</style>
