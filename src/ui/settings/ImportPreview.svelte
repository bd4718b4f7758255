<script lang="ts">
  import { MODES } from '../../modes/registry';
  import { totalStars } from '../../progress/expedition';
  import { sumOf, type Profile } from '../../progress/profile';
  import type { Game } from '../../rules/game';
  import { counted } from '../../rules/words';
  import type { Backup, Replacement } from '../../storage/backup';
  import { formatNumber } from '../format';
  import Dialog from '../parts/Dialog.svelte';

  interface Props {
    backup: Backup;
    replacements: readonly Replacement[];
    fileName: string;
    /** What this device holds now. */
    profile: Profile;
    onconfirm: () => void;
    oncancel: () => void;
  }

  const { backup, replacements, fileName, profile, onconfirm, oncancel }: Props = $props();

  const movesMade = ({ totals }: Profile): number => totals.moves ?? 0;
  const puzzlesSolved = ({ totals }: Profile): number => totals['games:puzzle'] ?? 0;

  const ROWS: readonly (readonly [string, (profile: Profile) => number])[] = [
    ['Games played', (each) => sumOf(each, 'games')],
    ['Moves made', movesMade],
    ['Best combo', ({ bestChain }) => bestChain],
    ['Expedition stars', totalStars],
    ['Puzzles solved', puzzlesSolved],
    ['Achievements', ({ unlocked }) => Object.keys(unlocked).length],
  ];
  const moments = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

  const UNOPENED = { absent: 'none', damaged: 'damaged', newer: 'newer, stays' };

  const nameOf = ({ slot }: Replacement): string =>
    slot === 'challenge' ? 'Challenge' : slot === 'lateDaily' ? 'Past Daily' : MODES[slot].name;
  const progressOf = ({ outcome, moves }: Game): string =>
    outcome ? 'finished' : counted(moves, 'move');

  function describeStored({ stored }: Replacement): string {
    if (!stored) return 'unknown';
    return stored.type === 'sound' ? progressOf(stored.value.game) : UNOPENED[stored.type];
  }

  /** Whether a game in progress gives way to another game, or to less of itself. */
  function losesPlay({ stored, incoming }: Replacement): boolean {
    const [here, theirs] = [stored?.value?.game, incoming.save.game];
    if (!here || here.outcome !== null || here.moves === 0) return false;
    return here.mode !== theirs.mode || here.seed !== theirs.seed || here.moves > theirs.moves;
  }

  const lost = $derived(replacements.filter(losesPlay).map(nameOf));
  const warnings = $derived(
    [
      [movesMade, totalStars, puzzlesSolved].some((read) => read(backup.profile) < read(profile)) &&
        'This device has more play on it than the backup.',
      lost.length > 0 && `You would lose moves in: ${lost.join(', ')}.`,
    ].filter(Boolean),
  );
</script>

<Dialog title="Import this backup?" tall onclose={oncancel}>
  <p class="soft">{fileName}, made {moments.format(new Date(backup.exported))}</p>
  <table>
    <thead>
      <tr><td></td><th class="label">Now</th><th class="label">Backup</th></tr>
    </thead>
    <tbody>
      {#each ROWS as [label, read] (label)}
        <tr>
          <th scope="row">{label}</th>
          <td class="soft">{formatNumber(read(profile))}</td>
          <td class="gold">{formatNumber(read(backup.profile))}</td>
        </tr>
      {/each}
      {#each replacements as replacement (replacement.slot)}
        <tr>
          <th scope="row">{nameOf(replacement)}</th>
          <td class={losesPlay(replacement) ? 'warning' : 'soft'}>{describeStored(replacement)}</td>
          <td class="gold">{progressOf(replacement.incoming.save.game)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p>
    It replaces your statistics, achievements{backup.pastGames ? ', recent games' : ''} and settings{replacements.length >
    0
      ? ', and your games in the modes above'
      : ''}.
  </p>
  {#if replacements.some(({ stored }) => !stored)}
    <p class="warning">Storage cannot be read, so it may hold longer games than these.</p>
  {/if}
  {#if warnings.length > 0}
    <p class="warning">{warnings.join(' ')} To keep what is here, export first.</p>
  {/if}
  <div class="buttons">
    <button class="button" onclick={oncancel}>Cancel</button>
    <button class="button primary" onclick={onconfirm}>Import and replace</button>
  </div>
</Dialog>

<style>
  table {
    border-collapse: collapse;
    text-align: right;
  }

  tbody :is(th, td) {
    padding: 0.15rem 0;
    border-top: 1px solid #ffffff18;
  }

  tbody th {
    font-weight: 400;
    text-align: left;
  }

  .warning {
    color: var(--danger);
  }
</style>
