<script lang="ts">
  import { t } from '../../platform/language/t';
  import Icon from '../parts/Icon.svelte';
</script>

<nav class="tools" aria-label={t('Pages')}>
  <a class="button" href="#/stats"><Icon name="chart" /> {t('Statistics')}</a>
  <a class="button" href="#/open"><Icon name="link" /> {t('Open link')}</a>
  <a class="button" href="#/settings"><Icon name="settings" /> {t('Settings')}</a>
  <a class="button" href="#/help"><Icon name="help" /> {t('Help')}</a>
</nav>

<style>
  a {
    white-space: nowrap;
  }
</style>
