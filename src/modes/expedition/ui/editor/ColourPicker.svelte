<script lang="ts">
  import { FEWEST_COLOURS } from '../../../../engine/laws';
  import { COLOURS, type Colour } from '../../../../engine/tile';
  import TileArt from '../../../../kit/art/TileArt.svelte';
  import { t } from '../../../../platform/language/t';
  import { colourName } from '../../../../platform/words/tiles';
  import { printColours, readColours } from '../../rules/drawing';
  import type { PickerProps } from './picker-props';

  const { level, onchange }: PickerProps = $props();
  const chosen = $derived(readColours(level.colours));

  function toggle(colour: Colour): void {
    const others = chosen.filter((each) => each !== colour);
    onchange({ colours: printColours(chosen.includes(colour) ? others : [...others, colour]) });
  }
</script>

<p class={chosen.length < FEWEST_COLOURS ? 'text-danger' : 'soft'}>
  {t(
    'Choose at least {fewest, plural, one {# colour} other {# colours}}. With fewer colours, matches come more easily.',
    { fewest: FEWEST_COLOURS },
  )}
</p>
<div class="gems wrap">
  {#each COLOURS as colour (colour)}
    <label class="well">
      <TileArt face={{ kind: 'plain', colour }} size="2.2rem" />
      <input
        type="checkbox"
        aria-label={colourName(colour)}
        checked={chosen.includes(colour)}
        onchange={() => toggle(colour)}
      />
    </label>
  {/each}
</div>
<label class="row fuse">
  <input
    type="checkbox"
    checked={level.laws.pairsFuse}
    onchange={({ currentTarget }) => onchange({ laws: { pairsFuse: currentTarget.checked } })}
  />
  {t('Two special gems can be swapped to fuse them')}
</label>

<style>
  .gems {
    gap: var(--space-3);
    justify-content: center;
  }

  .well {
    display: grid;
    gap: var(--space-2);
    justify-items: center;
    padding: var(--space-4) var(--space-5);
    cursor: pointer;
  }

  .well:has(:checked) {
    border-color: var(--gold);
    background: var(--panel-raised);
  }

  input {
    flex: none;
    width: 1.25rem;
    height: 1.25rem;
    margin: 0;
    accent-color: var(--gold);
  }

  .fuse {
    gap: var(--space-5);
    min-height: var(--touch);
  }
</style>
