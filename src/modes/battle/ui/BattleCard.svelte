<script lang="ts">
  import LinkCard from '../../../kit/share/LinkCard.svelte';
  import { printRoute } from '../../../platform/links/routes';
  import { describeRun, type BattleResult } from '../results';
  import { printSetup } from '../rules/setup';

  const { result }: { result: BattleResult } = $props();
  const { classId, seed, room, depth = 0, kit = 0 } = $derived(result);
  const setup = $derived(printSetup({ classId, depth, kit }));
</script>

<LinkCard title="A Battle run" emblem={{ kind: 'flame', colour: 0 }}>
  <p class="gold text-xl">{describeRun(result)}</p>
  <p class="soft">
    That is the sender's word: a Battle link holds no moves.
    {#if room === undefined}
      You can start from the same class and seed, though Battle has changed since that run.
    {:else}
      You can start from the same class, kit, depth and seed, and see how far you get.
    {/if}
  </p>
  <a class="button primary" href={printRoute({ type: 'mode', mode: 'battle', seed, setup })}>
    Try this run
  </a>
</LinkCard>
