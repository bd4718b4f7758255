<script lang="ts">
  import { MODES } from '../../modes/registry';
  import { sumOf, type Profile } from '../../progress/profile';
  import type { Backup } from '../../storage/backup';
  import { SLOTS } from '../../storage/contract';
  import { counted, formatNumber } from '../format';
  import Dialog from '../parts/Dialog.svelte';

  interface Props {
    backup: Backup;
    fileName: string;
    /** What this device holds now. */
    profile: Profile;
    onconfirm: () => void;
    oncancel: () => void;
  }

  const { backup, fileName, profile, onconfirm, oncancel }: Props = $props();

  const ROWS: readonly (readonly [string, (profile: Profile) => number])[] = [
    ['Games played', (each) => sumOf(each, 'games')],
    ['Moves made', ({ totals }) => totals.moves ?? 0],
    ['Best chain', ({ bestChain }) => bestChain],
    ['Achievements', ({ unlocked }) => Object.keys(unlocked).length],
  ];
  const moments = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

  const games = $derived(
    SLOTS.flatMap((slot) => {
      const game = backup.games[slot]?.save.game;
      const name = slot === 'challenge' ? 'Challenge' : MODES[slot].name;
      return game ? [`${name} (${game.outcome ? 'finished' : counted(game.moves, 'move')})`] : [];
    }),
  );
  const isBehind = $derived((backup.profile.totals.moves ?? 0) < (profile.totals.moves ?? 0));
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
    </tbody>
  </table>
  <p>
    It replaces your statistics, achievements and settings{games.length > 0
      ? `, and your games in these modes: ${games.join(', ')}`
      : ''}.
  </p>
  {#if isBehind}
    <p class="warning">
      This device has more play on it than the backup. To keep that, export first.
    </p>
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
    padding: 0.3rem 0;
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
