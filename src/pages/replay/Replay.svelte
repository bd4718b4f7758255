<!-- The screen behind a replay link. It reads the store and never writes to it. -->
<script lang="ts">
  import { MODES } from '../../platform/modes';
  import { localDay } from '../../engine/calendar';
  import { openSharedGame, type SharedGame } from '../../platform/links/open';
  import type { Store } from '../../platform/storage/store';
  import Page from '../../kit/parts/Page.svelte';
  import BadLink from './BadLink.svelte';
  import BattleCard from '../../modes/battle/ui/BattleCard.svelte';
  import ReplayPlayer from './ReplayPlayer.svelte';

  interface Props {
    query: string;
    store: Store;
  }

  const { query, store }: Props = $props();

  function open(text: string): Promise<SharedGame> {
    const { dailyScores } = store.getSnapshot().profile;
    return openSharedGame(text, { today: localDay(new Date()), dailyScores });
  }
</script>

<Page title="Replay" width="64rem">
  {#key query}
    {#await open(query)}
      <p class="soft" role="status">Checking the moves…</p>
    {:then shared}
      {#if shared.type === 'battle'}
        <BattleCard result={shared} />
      {:else}
        {#await MODES[shared.record.mode].load() then mode}
          <ReplayPlayer {shared} {mode} />
        {:catch error}
          <BadLink {error} />
        {/await}
      {/if}
    {:catch error}
      <BadLink {error} />
    {/await}
  {/key}
</Page>
