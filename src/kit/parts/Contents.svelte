<!-- Ways into a long page. They are buttons, since the address's hash belongs to the routes. -->
<script lang="ts">
  import { visitTopic } from './take-focus';

  /** Each is the `data-topic` of a heading that can take the focus. */
  const { topics }: { topics: readonly string[] } = $props();
</script>

<nav class="wrap" aria-label="On this page">
  {#each topics as topic (topic)}
    <button class="button" onclick={() => visitTopic(topic)}>{topic}</button>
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
