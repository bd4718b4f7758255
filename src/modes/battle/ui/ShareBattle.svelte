<!-- What a dialog needs to hand out a run's link. -->
<script lang="ts">
  import { observe } from '../../../kit/observe.svelte';
  import { addressOf } from '../../../kit/share/deliver';
  import NameField from '../../../kit/share/NameField.svelte';
  import ShareButtons from '../../../kit/share/ShareButtons.svelte';
  import { t } from '../../../platform/language/t';
  import { playerIn } from '../../../platform/links/people';
  import type { Store } from '../../../platform/storage/store';
  import { describeRun, printBattleLink, type BattleResult } from '../results';
  import { RULES_VERSION } from '../rules/version';

  const { result, store }: { result: BattleResult; store: Store } = $props();
  const stored = $derived(observe(store));
  const { name } = $derived(playerIn(stored.current.settings));
  const isOutdated = $derived(result.rules < RULES_VERSION);
  const offer = $derived({
    label: t('Share this run'),
    name: t('Link to this run'),
    text: [
      describeRun(result),
      isOutdated ? t('Try Battle in GemMatch.') : t('Try the same Battle run in GemMatch.'),
    ].join('\n'),
    url: addressOf(printBattleLink(result, name)),
  });
</script>

<p class="soft text-sm">
  {isOutdated
    ? t(
        'The link shows your result. Battle has changed since this run began, so its seed now gives a different run.',
      )
    : t('The link shows your result, and gives a friend the same hero, kit, depth and map.')}
</p>
<NameField {name} onchange={(name) => store.changeSettings({ name })} />
<!-- What was copied under one name is not the link under another. -->
{#key name}<ShareButtons offers={[offer]} />{/key}
