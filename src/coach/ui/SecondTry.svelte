<!-- A costly decision from an earlier day, on the board where it can be tried again. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { useApp } from '../../kit/app';
  import Failure from '../../kit/downloads/Failure.svelte';
  import Dialog from '../../kit/parts/Dialog.svelte';
  import { t } from '../../platform/language/t';
  import { askWorker } from '../../platform/worker/ask';
  import { markSolved } from '../keep';
  import type { Offer } from '../offers';
  import Remark from './Remark.svelte';
  import Retry from './Retry.svelte';

  interface Props {
    offer: Offer;
    /** Missing if no other is left to try. */
    onnext?: () => void;
    onclose: () => void;
  }

  const { offer, onnext, onclose }: Props = $props();
  const { store } = useApp();
  let tries = $state(1);

  const judging = $derived.by(() => {
    void tries;
    const { game, played, review } = offer;
    const job = { type: 'lesson', game, played, moveLimit: review.moveLimit } as const;
    return askWorker(job, { signal: getAbortSignal() });
  });
</script>

<Dialog title={t('Second try')} width="54rem" {onclose}>
  {#await judging}
    <Remark><p>{t('Setting up the board…')}</p></Remark>
  {:then lesson}
    {#key lesson}
      <Retry
        {lesson}
        mode={offer.mode}
        hasNext={!!onnext}
        ondone={onnext ?? onclose}
        onsolved={() => markSolved(store, lesson.game.board)}
      />
    {/key}
  {:catch error}
    <Remark><Failure {error} onretry={() => tries++} /></Remark>
  {/await}
</Dialog>
