<script lang="ts">
  import { CAVES } from '../../../../kit/caves/caves';
  import CaveScenery from '../../../../kit/caves/CaveScenery.svelte';
  import Choice from '../../../../kit/parts/Choice.svelte';
  import { t } from '../../../../platform/language/t';
  import type { PickerProps } from './picker-props';

  const { level, onchange }: PickerProps = $props();
</script>

<p class="soft">{t('The cave gives the level its scenery and its music.')}</p>
<div class="view"><CaveScenery cave={level.cave} /></div>
<Choice
  legend={t('Cave')}
  options={CAVES.map(({ name }, cave) => [String(cave), t(name)])}
  value={String(level.cave)}
  onchange={(cave) => onchange({ cave: Number(cave) })}
/>

<style>
  .view {
    position: relative;
    height: min(11rem, 30dvh);
    overflow: hidden;
    border-radius: var(--radius-md);
    isolation: isolate;
  }
</style>
