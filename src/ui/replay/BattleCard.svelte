<script lang="ts">
  import type { BattleResult } from '../../share/link';
  import { describeRun } from '../share/describe-run';
  import LinkCard from './LinkCard.svelte';

  const { result }: { result: BattleResult } = $props();
  const address = $derived(new URLSearchParams({ seed: result.seed, class: result.classId }));
</script>

<LinkCard title="A Battle run" emblem={{ kind: 'flame', colour: 0 }}>
  <p class="gold result">{describeRun(result)}</p>
  <p class="soft">
    That is the sender's word: a Battle link holds no moves. You can start from the same class and
    seed, and see how far you get.
  </p>
  <a class="button primary" href="#/battle?{address}">Try this run</a>
</LinkCard>

<style>
  .result {
    font-size: 1.35rem;
  }
</style>
