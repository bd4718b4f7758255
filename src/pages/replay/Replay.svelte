<!-- The screen behind a replay link. It reads the store and never writes to it. -->
<script lang="ts">
  import { localDay } from '../../engine/calendar';
  import { msg } from '../../engine/message';
  import { fetchScreens } from '../../kit/mode-screens';
  import Page from '../../kit/parts/Page.svelte';
  import { t } from '../../platform/language/t';
  import { SpoilerError } from '../../platform/links/link-errors';
  import { openSharedGame, type SharedGame } from '../../platform/links/open';
  import { readPeople } from '../../platform/links/people';
  import { loadRules } from '../../platform/modes';
  import type { Store } from '../../platform/storage/store';
  import BadLink from './BadLink.svelte';
  import NoSpoilers from './NoSpoilers.svelte';
  import ReplayPlayer from './ReplayPlayer.svelte';

  interface Props {
    query: string;
    store: Store;
  }

  const { query, store }: Props = $props();
  const { name } = $derived(readPeople(query).sender);
  const PLAIN = msg('Replay', 'Page title: a recording of a game');

  function open(text: string): Promise<SharedGame> {
    return openSharedGame(text, store.getSnapshot().profile, localDay(new Date()));
  }
</script>

<Page title={name ? t('{name}’s game', { name }) : t(PLAIN)} width="64rem">
  {#key query}
    {#await open(query)}
      <p class="soft" role="status">{t('Checking the moves…')}</p>
    {:then shared}
      {#if shared.type === 'result'}
        {#await fetchScreens(shared.mode) then { ResultCard }}
          <ResultCard result={shared} />
        {:catch error}
          <BadLink {error} />
        {/await}
      {:else}
        {#await loadRules(shared.record.mode) then mode}
          <ReplayPlayer {shared} {mode} />
        {:catch error}
          <BadLink {error} />
        {/await}
      {/if}
    {:catch error}
      {#if error instanceof SpoilerError}<NoSpoilers {error} {query} />{:else}<BadLink
          {error}
        />{/if}
    {/await}
  {/key}
</Page>
