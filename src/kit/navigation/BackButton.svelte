<!-- From a page to Today or the last game, whichever the player was at last. -->
<script lang="ts">
  import { isToday } from '../../../machines/app-context';
  import { t } from '../../platform/language/t';
  import { printRoute } from '../../platform/links/routes';
  import { useApp, type RunningApp } from '../app';
  import Button from '../parts/Button.svelte';

  const app: RunningApp | undefined = useApp();
  const route = app?.snapshot.context.wayBack ?? { type: 'home' };
</script>

<Button
  square
  icon="back"
  href={printRoute(route)}
  label={isToday(route) ? t('Back to Today') : t('Back to the game')}
/>
