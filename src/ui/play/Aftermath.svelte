<!-- The dialogs that work from a game's record: its review, its links and the Daily's calendar. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { gameRecordOf } from '../../play/game-record';
  import { harmless, messageOf } from '../../rules/input-error';
  import type { Vault } from '../../storage/vault';
  import Coach from '../coach/Coach.svelte';
  import DailySummary from '../daily/DailySummary.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import type { Session } from '../session/session.svelte';
  import Share from '../share/Share.svelte';

  interface Props {
    view: 'review' | 'share' | 'calendar';
    session: Session;
    vault: Vault;
    onclose: () => void;
  }

  const { view, session, vault, onclose }: Props = $props();
  const loading = untrack(() => gameRecordOf(session.journal));
  const isDaily = $derived(session.entry.dated);
</script>

{#await loading then record}
  {#if view === 'review'}
    <Coach {record} {onclose} />
  {:else}
    <Dialog
      title={view === 'share' ? 'Share' : `Daily of ${harmless(record.seed)}`}
      tall={isDaily}
      {onclose}
    >
      {#if view === 'share'}<Share {record} />{/if}
      {#if isDaily}<DailySummary day={record.seed} {vault} />{/if}
    </Dialog>
  {/if}
{:catch error}
  <Dialog title="Not available" {onclose}><p>{messageOf(error)}</p></Dialog>
{/await}
