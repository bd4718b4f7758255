<script lang="ts">
  import LinkCard from '../../../kit/share/LinkCard.svelte';
  import { t } from '../../../platform/language/t';
  import { printRoute } from '../../../platform/links/routes';
  import { describeRun, type BattleResult } from '../results';
  import { printSetup } from '../rules/setup';
  import { RULES_VERSION } from '../rules/version';

  const { result }: { result: BattleResult } = $props();
  const { classId, seed, rules, depth = 0, kit = 0 } = $derived(result);
  const setup = $derived(printSetup({ classId, depth, kit }));
  const isOutdated = $derived(rules < RULES_VERSION);
</script>

<LinkCard title={t('A Battle run')} emblem={{ kind: 'flame', colour: 0 }}>
  <p class="gold text-xl">{describeRun(result)}</p>
  <p class="soft">
    {t('This is the sender’s own report, and it cannot be replayed or checked.')}
    {#if isOutdated}
      {t('Battle has changed since then, so the same hero and seed now give a different run.')}
    {:else}
      {t('Start with the same hero, kit, depth and map, and see how far you get.')}
    {/if}
  </p>
  <a class="button primary" href={printRoute({ type: 'mode', mode: 'battle', seed, setup })}>
    {isOutdated ? t('Try this seed') : t('Try this run')}
  </a>
</LinkCard>
