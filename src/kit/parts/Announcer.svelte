<script lang="ts">
  import { t } from '../../platform/language/t';
  import { clearAnnouncements, currentAnnouncements } from './announcer.svelte';

  $effect(() => clearAnnouncements);
</script>

<div class="unseen" role="log" aria-label={t('Announcements')} aria-live="polite">
  {#each currentAnnouncements() as { id, text } (id)}
    <p>{text}</p>
  {/each}
</div>
