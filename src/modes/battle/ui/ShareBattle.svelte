<script lang="ts">
  import { printBattleLink, type BattleResult } from '../../../platform/links/link';
  import { addressOf } from '../../../kit/share/deliver';
  import { describeRun } from './describe-run';
  import ShareButtons from '../../../kit/share/ShareButtons.svelte';

  const { result }: { result: BattleResult } = $props();
  const offer = $derived({
    label: 'Share this run',
    name: 'Link to this run',
    text: `${describeRun(result)} in GemMatch. Try the same run.`,
    url: addressOf(printBattleLink(result)),
  });
</script>

<ShareButtons offers={[offer]} />
