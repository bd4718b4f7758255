<!-- The review of a board game. Its summary leads to the decisions that can be retried. -->
<script lang="ts">
  import { msg } from '../../engine/message';
  import type { GameRecord } from '../../engine/record';
  import { useApp } from '../../kit/app';
  import Failure from '../../kit/downloads/Failure.svelte';
  import Dialog from '../../kit/parts/Dialog.svelte';
  import Meter from '../../kit/parts/Meter.svelte';
  import { t } from '../../platform/language/t';
  import { markSolved } from '../keep';
  import Remark from './Remark.svelte';
  import Retry from './Retry.svelte';
  import ReviewSummary from './ReviewSummary.svelte';
  import { watchReview, type ReviewState } from './watch-review';

  interface Props {
    record: GameRecord;
    onclose: () => void;
  }

  const { record, onclose }: Props = $props();
  const { store } = useApp();
  let view = $state.raw<ReviewState>({ type: 'working', percent: 0 });
  let retrying = $state<number | null>(null);
  let tries = $state(1);

  // To watch a review that has failed is to start it again.
  $effect(() => {
    void tries;
    return watchReview(store, $state.snapshot(record) as GameRecord, (state) => (view = state));
  });
</script>

<Dialog title={t('Coach')} width={view.type === 'ready' ? '54rem' : undefined} {onclose}>
  {#if view.type === 'working'}
    <Remark><p>{t('Comparing your swaps with all the others you could have made…')}</p></Remark>
    <Meter
      label={t(msg('Review', 'Progress bar: the coach’s review of a game'))}
      value={view.percent}
      max={100}
    />
    <button class="button" onclick={onclose}>{t('Cancel')}</button>
  {:else if view.type === 'failed'}
    <Remark>
      <Failure error={view.error} lead={t('The review failed.')} onretry={() => tries++} />
    </Remark>
  {:else if retrying === null}
    <ReviewSummary review={view.review} onretry={(index) => (retrying = index)} />
  {:else}
    {const { lessons } = $derived(view.review)}
    {const next = $derived(retrying + 1)}
    {#key retrying}
      <Retry
        lesson={lessons[retrying]}
        mode={view.mode}
        onback={() => (retrying = null)}
        hasNext={next < lessons.length}
        ondone={() => (retrying = next < lessons.length ? next : null)}
        onsolved={() => markSolved(store, lessons[next - 1].game.board)}
      />
    {/key}
  {/if}
</Dialog>
