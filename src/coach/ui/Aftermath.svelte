<!-- The dialogs that work from a finished game's record: its review and its links. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { messageOf } from '../../engine/input-error';
  import type { GameRecord } from '../../engine/record';
  import Dialog from '../../kit/parts/Dialog.svelte';
  import type { Session } from '../../kit/session/session.svelte';
  import type { ShareOption } from '../../kit/share/deliver';
  import Share from '../../kit/share/Share.svelte';
  import { gameRecordOf } from '../../platform/session/game-record';
  import Coach from './Coach.svelte';

  interface Props {
    view: 'review' | 'share';
    session: Session;
    offerFor?: (record: GameRecord) => ShareOption | null;
    onclose: () => void;
  }

  const { view, session, offerFor, onclose }: Props = $props();
  const loading = untrack(() => gameRecordOf(session.journal));
</script>

{#await loading then record}
  {#if view === 'review'}
    <Coach {record} {onclose} />
  {:else}
    <Dialog title="Share" {onclose}><Share {record} own={offerFor?.(record)} /></Dialog>
  {/if}
{:catch error}
  <Dialog title="Not available" {onclose}><p>{messageOf(error)}</p></Dialog>
{/await}
