<script lang="ts">
  import type { Game } from '../../engine/game';
  import { InputError } from '../../engine/input-error';
  import { parseBoard, printBoard } from '../../engine/notation';
  import type { Session } from '../../kit/session/session.svelte';
  import { addressOf, copy } from '../../kit/share/deliver';
  import { printRoute } from '../../platform/links/routes';

  const { session }: { session: Session | null } = $props();

  const NAME = 'Practice link';
  const fits = $derived(!session || fitsPractice(session.snapshot.context.game));
  const url = $derived(session && fits && !session.isConcealed ? linkTo(session) : null);
  let copied = $state.raw<{ url: string; worked: boolean } | null>(null);

  /** The notation has no terrain, and the rest is for Practice's own reader to judge. */
  function fitsPractice({ board, terrain }: Game): boolean {
    try {
      parseBoard(printBoard(board));
      return terrain === undefined;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  function linkTo({ snapshot, definition }: Session): string {
    const { board, seed } = snapshot.context.game;
    // The seed of a game that counts would let its player try out the refills to come.
    const shownSeed = definition.isSaved || seed === '' ? undefined : seed;
    return addressOf(
      printRoute({ type: 'mode', mode: 'practice', setup: printBoard(board), seed: shownSeed }),
    );
  }

  async function copyLink(url: string): Promise<void> {
    copied = { url, worked: (await copy({ label: NAME, name: NAME, text: '', url })) === 'copied' };
  }
</script>

{#if fits}
  <button class="button" disabled={!url} onclick={() => url && copyLink(url)}>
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
  <p role="status">
    {#if copied && copied.url === url}
      {copied.worked ? 'Copied.' : 'It could not be copied for you. Select it and copy it by hand.'}
    {/if}
  </p>
  <p class="soft">The link opens this position. During a move, it opens the position before it.</p>
{:else}
  <p class="soft">
    There is no Practice link to this position. Practice takes only a full board of gems, with no
    gaps or obstacles.
  </p>
{/if}
