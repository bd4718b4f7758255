<!-- The dialog that hands out a board game's links. If the game answers a challenge, the reply leads. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Rival } from '../../engine/journal';
  import type { GameRecord } from '../../engine/record';
  import { t } from '../../platform/language/t';
  import { printLink } from '../../platform/links/link';
  import { playerIn } from '../../platform/links/people';
  import { modeOf } from '../../platform/modes';
  import { uniqueId } from '../../platform/storage/format';
  import type { Store } from '../../platform/storage/store';
  import { describeError } from '../../platform/words/problems';
  import { observe } from '../observe.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import { addressOf, type ShareOption } from './deliver';
  import NameField from './NameField.svelte';
  import ShareButtons from './ShareButtons.svelte';

  interface Props {
    record: GameRecord;
    store: Store;
    rival?: Rival;
    /** The mode's own offer, which comes before the links. */
    own?: ShareOption | null;
    onclose: () => void;
  }

  const { record, store, rival, own, onclose }: Props = $props();
  const stored = $derived(observe(store));
  const sender = $derived(playerIn(stored.current.settings));
  const reply = $derived(
    rival && rival.uncounted !== 'own' ? { ...rival, counts: !rival.uncounted } : undefined,
  );

  /** An offer that waits for the coach goes last when it arrives, so no button changes under a finger. */
  const isOwnFirst = untrack(() => !!own);

  $effect(() => {
    if (!sender.mark) store.changeSettings({ mark: uniqueId() });
  });

  /** The offers, or why there are none. */
  const offers = $derived.by((): ShareOption[] | string => {
    const mode = modeOf(record.mode).name;
    try {
      return [
        reply && {
          label: t('Send back'),
          name: t('Return link'),
          text: t('I played your {mode} challenge in GemMatch. See who won.', { mode }),
          url: addressOf(printLink('challenge', record, { sender, reply })),
        },
        isOwnFirst && own,
        {
          label: t('Send challenge'),
          name: t('Challenge link'),
          text: t('Can you beat my {mode} game in GemMatch? You get the same board.', { mode }),
          url: addressOf(printLink('challenge', record, { sender })),
        },
        {
          label: t('Send replay'),
          name: t('Replay link'),
          text: t('Watch my {mode} game in GemMatch.', { mode }),
          url: addressOf(printLink('replay', record, { sender })),
        },
        !isOwnFirst && own,
      ].filter((offer) => !!offer);
    } catch (error) {
      return describeError(error);
    }
  });
</script>

<Dialog title={reply ? t('Send yours back') : t('Share')} {onclose}>
  <div class="stack" role="group" aria-label={t('Share this game')}>
    {#if typeof offers === 'string'}
      <p class="soft text-sm">{offers}</p>
    {:else}
      <p class="soft text-sm">
        {#if reply}
          {t(
            'The link that you send back shows both scores, and lets your friend watch your moves.',
          )}
        {:else}
          {#if own}{t('Sharing your result does not reveal the board.')}{/if}
          {t(
            'A challenge gives a friend the same board, and your score to beat. A replay shows your moves.',
          )}
        {/if}
      </p>
      <NameField name={sender.name} onchange={(name) => store.changeSettings({ name })} />
      <!-- What was copied under one name is not the link under another. -->
      {#key sender.name}<ShareButtons {offers} />{/key}
    {/if}
  </div>
</Dialog>
