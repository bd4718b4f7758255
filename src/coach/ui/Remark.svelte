<!-- Something that the coach says, beside its emblem. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import CoachEmblem from './CoachEmblem.svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="remark">
  <CoachEmblem />
  <div class="words">{@render children()}</div>
</div>

<style>
  .remark {
    display: flex;
    gap: 0.6rem;
    padding: 0.6rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: radial-gradient(12rem 8rem at 0 0, #3a2680, transparent) var(--well);
    --emblem: 44px;
  }

  .words {
    display: grid;
    gap: 0.3rem;
    align-content: center;
    font-size: 0.9375rem;
    line-height: 1.3;
  }
</style>
