<!-- The combos that an offer would complete, and those that a trade would break. -->
<script lang="ts">
  import { listed } from '../../../../../engine/words';
  import { t } from '../../../../../platform/language/t';
  import type { Combo } from '../../../rules/definitions';
  import type { OfferPreview } from '../../../rules/offer-preview';

  const { completes, breaks }: Pick<OfferPreview, 'completes' | 'breaks'> = $props();
  const named = (combos: readonly Combo[]): string => listed(combos.map(({ name }) => t(name)));
</script>

<span>
  {#if completes.length > 0}
    <b class="text-gold">Completes {named(completes)}.</b>
  {:else}
    <span class="soft">Completes no combo.</span>
  {/if}
  {#if breaks.length > 0}<b class="text-danger">Breaks {named(breaks)}.</b>{/if}
</span>
