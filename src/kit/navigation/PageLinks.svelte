<script lang="ts">
  import Icon from '../parts/Icon.svelte';
</script>

<nav class="tools" aria-label="Pages">
  <a class="button" href="#/stats"><Icon name="chart" /> Statistics</a>
  <a class="button" href="#/open"><Icon name="link" /> Open link</a>
  <a class="button" href="#/settings"><Icon name="settings" /> Settings</a>
  <a class="button" href="#/help"><Icon name="help" /> Help</a>
</nav>

<style>
  a {
    white-space: nowrap;
  }
</style>
