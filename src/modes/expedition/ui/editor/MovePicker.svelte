<script lang="ts">
  import NumberField from '../../../../kit/parts/NumberField.svelte';
  import { t } from '../../../../platform/language/t';
  import { ANY_MOVES } from '../../rules/check';
  import { LIMITS } from '../../rules/code';
  import type { PickerProps } from './picker-props';

  const { level, onchange }: PickerProps = $props();
  const [two, three] = $derived(level.stars);
  const SCORES = { least: 1, most: LIMITS.stars - 1, step: 100 };
</script>

<NumberField
  label={t('Moves')}
  value={level.moves}
  least={ANY_MOVES.fewest}
  most={ANY_MOVES.most}
  onchange={(moves) => onchange({ moves })}
/>
<p class="soft">{t('A win earns one star. These scores earn the other two.')}</p>
<NumberField
  label={t('Two stars')}
  value={two}
  {...SCORES}
  onchange={(score) => onchange({ stars: [score, three] })}
/>
<NumberField
  label={t('Three stars')}
  value={three}
  {...SCORES}
  onchange={(score) => onchange({ stars: [two, score] })}
/>
