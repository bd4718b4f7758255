<!-- The two links to a board game, after the mode's own offer if it has one. -->
<script lang="ts">
  import type { GameRecord } from '../../engine/record';
  import { t } from '../../platform/language/t';
  import { printLink } from '../../platform/links/link';
  import { modeOf } from '../../platform/modes';
  import { describeError } from '../../platform/words/problems';
  import { addressOf, type ShareOption } from './deliver';
  import ShareButtons from './ShareButtons.svelte';

  const { record, own }: { record: GameRecord; own?: ShareOption | null } = $props();

  /** The offers, or why there are none. */
  const offers = $derived.by((): ShareOption[] | string => {
    const game = `my ${t(modeOf(record.mode).name)} game in GemMatch`;
    try {
      return [
        ...(own ? [own] : []),
        {
          label: 'Send challenge',
          name: 'Challenge link',
          text: `Can you beat ${game}? You get the same board.`,
          url: addressOf(printLink('challenge', record)),
        },
        {
          label: 'Send replay',
          name: 'Replay link',
          text: `Watch ${game}.`,
          url: addressOf(printLink('replay', record)),
        },
      ];
    } catch (error) {
      return describeError(error);
    }
  });
</script>

<div class="stack" role="group" aria-label="Share this game">
  {#if typeof offers === 'string'}
    <p class="soft text-sm">{offers}</p>
  {:else}
    <p class="soft text-sm">
      {own ? 'Your result gives nothing of the board away.' : ''}
      A challenge deals a friend this very game, with your score to race. A replay shows your moves.
    </p>
    <ShareButtons {offers} />
  {/if}
</div>
