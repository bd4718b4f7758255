<!-- The mark on the offer that suits the hand, with its reason. -->
<script lang="ts">
  import { msg } from '../../../../../engine/message';
  import Trans from '../../../../../kit/parts/Trans.svelte';
  import type { Fit } from '../../../bot/fit';
  import { fitText } from '../../../text/fits';

  const { fit }: { fit: Fit } = $props();
</script>

<span class="suits text-gold">
  <Trans message={msg('<b>Suits you</b> {reason}')} values={{ reason: fitText(fit) }} />
</span>

<style>
  .suits {
    font-weight: 700;
  }

  .suits :global(b) {
    margin-inline-end: var(--space-1-em);
    padding: 0 var(--space-3-em);
    border: 1px solid transparent;
    border-radius: var(--radius-pill);
    background: var(--gold);
    color: var(--text-on-light);
    font-weight: 900;
    white-space: nowrap;
  }
</style>
