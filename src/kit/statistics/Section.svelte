<!-- A titled panel, which a screen reader can jump to by its name. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** A few words at the far end of the heading's line. */
    aside?: string;
    children: Snippet;
  }

  const { title, aside, children }: Props = $props();
  const id = $props.id();
</script>

<section class="panel" aria-labelledby={id}>
  <div class="spread">
    <h2 {id} tabindex="-1">{title}</h2>
    {#if aside}<p class="soft text-sm">{aside}</p>{/if}
  </div>
  {@render children()}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-5);
    min-width: 0;
    scroll-margin-block-start: 0.75rem;
    container-type: inline-size;
    padding: min(var(--space-6), 4vw);
  }

  h2 {
    font-size: var(--font-lg);
  }
</style>
