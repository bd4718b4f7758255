<!-- The combos that a trade would break, those that an offer would complete, and why it suits the hand. -->
<script lang="ts">
  import { formatList } from '../../../../../platform/language/format';
  import { t } from '../../../../../platform/language/t';
  import type { Fit } from '../../../bot/fit';
  import type { Combo } from '../../../rules/definitions';
  import SuitsYou from './SuitsYou.svelte';

  interface Props {
    completes: readonly Combo[];
    breaks?: readonly Combo[];
    fit?: Fit;
  }

  const { completes, breaks = [], fit }: Props = $props();
  const named = (combos: readonly Combo[]): { count: number; names: string } => ({
    count: combos.length,
    names: formatList(combos.map(({ name }) => t(name))),
  });
</script>

{#if breaks.length > 0}<b class="text-danger">{t('Breaks {names}.', named(breaks))}</b>{/if}
{#if fit}<SuitsYou {fit} />{/if}
{#if completes.length > 0 && fit?.type !== 'completes'}
  <b class="text-accent">
    {t('{count, plural, one {New combo} other {New combos}}: {names}.', named(completes))}
  </b>
{/if}
