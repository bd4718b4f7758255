<script lang="ts">
  import LinkCard from '../../../kit/share/LinkCard.svelte';
  import { t } from '../../../platform/language/t';
  import { printRoute } from '../../../platform/links/routes';
  import { describeRun, type BattleResult } from '../results';
  import { printSetup } from '../rules/setup';

  const { result }: { result: BattleResult } = $props();
  const { classId, seed, room, depth = 0, kit = 0 } = $derived(result);
  const setup = $derived(printSetup({ classId, depth, kit }));
</script>

<LinkCard title={t('A Battle run')} emblem={{ kind: 'flame', colour: 0 }}>
  <p class="gold text-xl">{describeRun(result)}</p>
  <p class="soft">
    {t('This is the sender’s own report, and it cannot be replayed or checked.')}
    {#if room === undefined}
      {t('You can start with the same hero and seed, but Battle has changed since that run.')}
    {:else}
      {t('Start with the same hero, kit, depth and map, and see how far you get.')}
    {/if}
  </p>
  <a class="button primary" href={printRoute({ type: 'mode', mode: 'battle', seed, setup })}>
    {t('Try this run')}
  </a>
</LinkCard>
