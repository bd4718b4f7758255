<!-- Something that the coach says, beside its emblem. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import CoachEmblem from './CoachEmblem.svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="remark well">
  <CoachEmblem />
  <div class="words stack">{@render children()}</div>
</div>

<style>
  .remark {
    display: flex;
    gap: var(--space-4);
    padding: var(--space-4);
    background: radial-gradient(12rem 8rem at 0 0, var(--page-light), transparent) var(--well);
    --emblem: 44px;
  }

  .words {
    gap: var(--space-2);
    align-content: center;
    font-size: var(--font-md);
    line-height: 1.3;
  }
</style>
