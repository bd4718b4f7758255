<!-- The review of a board game. The work is done in a worker, which ends when this closes. -->
<script lang="ts">
  import { askWorker } from '../../bot/ask';
  import type { Review } from '../../bot/review';
  import { MODES } from '../../modes/registry';
  import { messageOf } from '../../rules/input-error';
  import type { Mode } from '../../rules/mode';
  import type { GameRecord } from '../../rules/record';
  import Dialog from '../parts/Dialog.svelte';
  import Meter from '../parts/Meter.svelte';
  import Retry from './Retry.svelte';
  import ReviewSummary from './ReviewSummary.svelte';

  interface Props {
    record: GameRecord;
    onclose: () => void;
  }

  type View =
    | { readonly type: 'working'; readonly percent: number }
    | { readonly type: 'failed'; readonly message: string }
    | { readonly type: 'ready'; readonly mode: Mode; readonly review: Review };

  const { record, onclose }: Props = $props();
  let view = $state.raw<View>({ type: 'working', percent: 0 });
  let retrying = $state<number | null>(null);

  $effect(() => {
    const job = new AbortController();
    const reviewing = askWorker(
      { type: 'review', record: $state.snapshot(record) as GameRecord },
      { signal: job.signal, onProgress: (percent) => (view = { type: 'working', percent }) },
    );
    Promise.all([MODES[record.mode].load(), reviewing]).then(
      ([mode, review]) => (view = { type: 'ready', mode, review }),
      (error) => !job.signal.aborted && (view = { type: 'failed', message: messageOf(error) }),
    );
    return () => job.abort();
  });
</script>

<Dialog title="Coach" width={view.type === 'ready' ? '54rem' : undefined} {onclose}>
  {#if view.type === 'working'}
    <p class="soft">Weighing every move you could have made…</p>
    <Meter label="Review" value={view.percent} max={100} />
    <button class="button" onclick={onclose}>Cancel</button>
  {:else if view.type === 'failed'}
    <p role="alert">The review failed. {view.message}</p>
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
        onnext={next < lessons.length ? () => (retrying = next) : undefined}
      />
    {/key}
  {/if}
</Dialog>
