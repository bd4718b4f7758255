<!-- Ways into a long page. They are buttons, since the address's hash belongs to the routes. -->
<script lang="ts">
  import { t } from '../../platform/language/t';
  import { visitTopic } from './take-focus';

  /** Each `id` is the `data-topic` of a heading that can take the focus, or of a box around one. */
  const { topics }: { topics: readonly { id: string; label: string }[] } = $props();
</script>

<nav class="wrap" aria-label={t('On this page')}>
  {#each topics as { id, label } (id)}
    <button class="button" onclick={() => visitTopic(id)}>{label}</button>
  {/each}
</nav>

<style>
  nav {
    gap: var(--space-2);
  }

  .button {
    flex: 1 1 auto;
    padding: 0 var(--space-3);
    font-size: var(--font-sm);
  }
</style>
