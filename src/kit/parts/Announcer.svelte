<script lang="ts">
  import { clearAnnouncements, currentAnnouncements } from './announcer.svelte';

  $effect(() => clearAnnouncements);
</script>

<div class="unseen" role="log" aria-label="Announcements" aria-live="polite">
  {#each currentAnnouncements() as { id, text } (id)}
    <p>{text}</p>
  {/each}
</div>
