<script lang="ts">
  import { addressOf } from '../../../kit/share/deliver';
  import ShareButtons from '../../../kit/share/ShareButtons.svelte';
  import { describeRun, printBattleLink, type BattleResult } from '../results';

  const { result }: { result: BattleResult } = $props();
  const offer = $derived({
    label: 'Share this run',
    name: 'Link to this run',
    text: `${describeRun(result)} in GemMatch. Try the same run.`,
    url: addressOf(printBattleLink(result)),
  });
</script>

<ShareButtons offers={[offer]} />
