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
    const mode = modeOf(record.mode).name;
    try {
      return [
        ...(own ? [own] : []),
        {
          label: t('Send challenge'),
          name: t('Challenge link'),
          text: t('Can you beat my {mode} game in GemMatch? You get the same board.', { mode }),
          url: addressOf(printLink('challenge', record)),
        },
        {
          label: t('Send replay'),
          name: t('Replay link'),
          text: t('Watch my {mode} game in GemMatch.', { mode }),
          url: addressOf(printLink('replay', record)),
        },
      ];
    } catch (error) {
      return describeError(error);
    }
  });
</script>

<div class="stack" role="group" aria-label={t('Share this game')}>
  {#if typeof offers === 'string'}
    <p class="soft text-sm">{offers}</p>
  {:else}
    <p class="soft text-sm">
      {#if own}{t('Sharing your result does not reveal the board.')}{/if}
      {t(
        'A challenge gives a friend the same board, and your score to beat. A replay shows your moves.',
      )}
    </p>
    <ShareButtons {offers} />
  {/if}
</div>
