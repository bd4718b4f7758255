<!-- A class's kits and depths: what each is, which are open, and how to open the rest. -->
<script lang="ts">
  import { listed } from '../../../../engine/words';
  import Dialog from '../../../../kit/parts/Dialog.svelte';
  import { t } from '../../../../platform/language/t';
  import { CONTENT } from '../../content';
  import { depthText, relicText } from '../../text/entries';
  import type { ClassProgress } from '../../progress';
  import type { HeroClass } from '../../rules/definitions';
  import { combosInHand, entry } from '../../rules/rulebook';
  import type { RunSetup } from '../../rules/setup';
  import { abilityName } from '../../text/names';
  import Option from './Option.svelte';

  interface Props {
    heroClass: HeroClass;
    progress: ClassProgress;
    onstart: (setup: RunSetup) => void;
    onclose: () => void;
  }

  const { heroClass, progress, onstart, onclose }: Props = $props();
  const { id: classId, name, kits } = $derived(heroClass);
  const { deepestOpen, deepestWon, kitsOpen } = $derived(progress);

  let kit = $state(0);
  let depth = $derived(deepestOpen);

  const DEPTHS = [
    { id: 'map', name: 'No handicap', text: 'The caves as they are.' },
    ...CONTENT.depths.map((each) => ({ id: each.id, ...depthText(each) })),
  ];
</script>

<Dialog title="The {t(name)}" width="32rem" {onclose}>
  <fieldset class="stack">
    <legend class="label">Starting kit</legend>
    {#each kits as { name: title, hand, relic }, place (title)}
      <Option
        group="kit"
        icon={relic}
        title={t(title)}
        checked={place === kit}
        lock={place < kitsOpen ? null : `Win a run as the ${t(name)} to open it.`}
        onchoose={() => (kit = place)}
      >
        <span>{listed(hand.map((id) => abilityName(id)))}.</span>
        <span class="soft">
          Combos: {listed(combosInHand(CONTENT, classId, hand).map((combo) => t(combo.name)))}.
          {t(entry(CONTENT.relics, relic).name)}: {relicText(relic)}
        </span>
      </Option>
    {/each}
  </fieldset>
  <fieldset class="stack">
    <legend class="label">Depth</legend>
    <p class="soft">Each depth adds its handicap to all those above it.</p>
    {#each DEPTHS as { id, name: title, text }, place (id)}
      <Option
        group="depth"
        icon={id}
        title="Depth {place}: {title}"
        checked={place === depth}
        included={place > 0 && place < depth}
        won={place <= (deepestWon ?? -1)}
        lock={place <= deepestOpen ? null : `Win at depth ${place - 1} to open it.`}
        onchoose={() => (depth = place)}
      >
        <span>{text}</span>
      </Option>
    {/each}
  </fieldset>
  <div class="start">
    <button class="button primary" onclick={() => onstart({ classId, depth, kit })}>
      Start: {t(kits[kit].name)}, depth {depth}
    </button>
  </div>
</Dialog>

<style>
  fieldset {
    gap: var(--space-3-em);
  }

  legend {
    padding: 0 0 var(--space-2-em);
  }

  p {
    font-size: var(--font-xs-em);
  }

  /* A radio that takes the focus scrolls clear of the button. */
  fieldset :global(input) {
    scroll-margin-block-end: 4.5rem;
  }

  .start {
    position: sticky;
    inset-block-end: 0;
    z-index: 2;
    display: grid;
    margin-block-end: calc(-1 * var(--space-4));
    padding: var(--space-4) 0;
    background: var(--panel);
  }
</style>
