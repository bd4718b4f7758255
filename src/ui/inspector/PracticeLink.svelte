<script lang="ts">
  import { printBoard } from '../../rules/notation';
  import type { Session } from '../session/session.svelte';
  import { addressOf, copy } from '../share/deliver';

  const { session }: { session: Session | null } = $props();

  const NAME = 'Practice link';
  let url = $state('');
  let note = $state('');

  async function copyLink({ journal, entry }: Session): Promise<void> {
    const { board, seed } = journal.game;
    // The seed of a game that counts would let its player try out the refills to come.
    const seeding = entry.kept || seed === '' ? '' : `&${new URLSearchParams({ seed })}`;
    url = addressOf(`#/practice?board=${printBoard(board)}${seeding}`);
    note = '';
    const isCopied = (await copy({ label: NAME, name: NAME, text: '', url })) === 'copied';
    note = isCopied ? 'Copied.' : 'It could not be copied for you. Select it and copy it by hand.';
  }
</script>

<button class="button" disabled={!session} onclick={() => session && copyLink(session)}>
  Copy as a Practice link
</button>
{#if url}
  <input
    class="field"
    readonly
    aria-label={NAME}
    value={url}
    onfocus={({ currentTarget }) => currentTarget.select()}
  />
{/if}
<p role="status">{note}</p>
<p class="soft">The link opens this position. During a move, it opens the position before it.</p>
