<script lang="ts">
  import { useApp, type RunningApp } from '../../../kit/app';
  import { addressOf } from '../../../kit/share/deliver';
  import ShareButtons from '../../../kit/share/ShareButtons.svelte';
  import { t } from '../../../platform/language/t';
  import { playerIn } from '../../../platform/links/people';
  import { describeRun, printBattleLink, type BattleResult } from '../results';

  const { result }: { result: BattleResult } = $props();
  const app: RunningApp | undefined = useApp();
  const offer = $derived({
    label: t('Share this run'),
    name: t('Link to this run'),
    text: [describeRun(result), t('Try the same Battle run in GemMatch.')].join('\n'),
    url: addressOf(printBattleLink(result, app && playerIn(app.settings).name)),
  });
</script>

<ShareButtons offers={[offer]} />
