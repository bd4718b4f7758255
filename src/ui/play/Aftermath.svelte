<!-- The dialogs that work from a game's record: its review, its links and the Daily's calendar. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { messageOf } from '../../rules/input-error';
  import type { Vault } from '../../storage/contract';
  import Dialog from '../parts/Dialog.svelte';
  import type { Session } from '../session/session.svelte';

  interface Props {
    view: 'review' | 'share' | 'calendar';
    session: Session;
    vault: Vault;
    onclose: () => void;
  }

  // eslint-disable-next-line svelte/no-unused-props, @typescript-eslint/no-unused-vars
  const { view, session, vault, onclose }: Props = $props();
  const loading = untrack(() => session.record());
</script>

{#await loading then record}
  <!-- HOOK coach: Coach for 'review'; a Dialog with Share for 'share' (with the spoiler-free text too
       where session.entry.seeding is 'date'); a Dialog with DailySummary for 'calendar'. -->
  <Dialog title={view} {onclose}>{record.commands.length}</Dialog>
{:catch error}
  <Dialog title="Not available" {onclose}><p>{messageOf(error)}</p></Dialog>
{/await}
