<!-- What a challenge's link opens when both games have been played. -->
<script lang="ts">
  import type { Day } from '../../engine/calendar';
  import type { RunningApp } from '../../kit/app';
  import Page from '../../kit/parts/Page.svelte';
  import { t } from '../../platform/language/t';
  import { verifySharedGame, type SharedBoardGame } from '../../platform/links/open';
  import BadLink from './BadLink.svelte';
  import { meet, type Meeting } from './meeting';
  import ScoresCard from './ScoresCard.svelte';

  const { app, query, today }: { app: RunningApp; query: string; today: Day } = $props();

  async function open(): Promise<{ shared: SharedBoardGame; meeting: Meeting | null } | false> {
    const shared = await verifySharedGame(query);
    return shared.type === 'board' && { shared, meeting: await meet(shared, app.store, today) };
  }
  const opening = open();
</script>

<Page title={t('Challenge')} width="36rem">
  {#await opening}
    <p class="soft" role="status">{t('Checking the moves…')}</p>
  {:then opened}
    {#if opened}<ScoresCard {app} {today} {...opened} />{/if}
  {:catch error}
    <BadLink {error} />
  {/await}
</Page>
