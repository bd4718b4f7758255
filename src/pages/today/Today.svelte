<!-- Today's games and how each went, and every game in progress. -->
<script lang="ts">
  import type { Day } from '../../engine/calendar';
  import type { RunningApp } from '../../kit/app';
  import { gamesOfTheDay } from '../../kit/define-mode';
  import ModeLinks from '../../kit/navigation/ModeLinks.svelte';
  import Page from '../../kit/parts/Page.svelte';
  import { t } from '../../platform/language/t';
  import { printRoute } from '../../platform/links/routes';
  import Streak from './streak/Streak.svelte';

  const { app, today }: { app: RunningApp; today: Day } = $props();
</script>

<Page title={t('Today')}>
  <Streak {app} {today} />
  {#each gamesOfTheDay() as game (game)}
    <a
      class={['button', { primary: !game.isFinished(app.profile, today) }]}
      href={printRoute(game.route(today))}
    >
      {t(game.name)}
    </a>
  {/each}
  <ModeLinks layout="tabs" current="today" />
</Page>
