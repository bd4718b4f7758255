<!-- The combos that an offer would complete, and those that a trade would break. -->
<script lang="ts">
  import { formatList } from '../../../../../platform/language/format';
  import { t } from '../../../../../platform/language/t';
  import type { Combo } from '../../../rules/definitions';
  import type { OfferPreview } from '../../../rules/offer-preview';

  const { completes, breaks }: Pick<OfferPreview, 'completes' | 'breaks'> = $props();
  const named = (combos: readonly Combo[]): { count: number; names: string } => ({
    count: combos.length,
    names: formatList(combos.map(({ name }) => t(name))),
  });
</script>

<span>
  {#if completes.length > 0}
    <b class="text-gold">
      {t('{count, plural, one {New combo} other {New combos}}: {names}.', named(completes))}
    </b>
  {:else}
    <span class="soft">{t('No new combo.')}</span>
  {/if}
  {#if breaks.length > 0}<b class="text-danger">
      {t(
        '{count, plural, one {You lose a combo} other {You lose # combos}}: {names}.',
        named(breaks),
      )}
    </b>{/if}
</span>
