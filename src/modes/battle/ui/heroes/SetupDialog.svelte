<!-- A class's kits, and its depths once it has won: what each is, which are open, and how to open the rest. -->
<script lang="ts">
  import { msg } from '../../../../engine/message';
  import Dialog from '../../../../kit/parts/Dialog.svelte';
  import { t } from '../../../../platform/language/t';
  import { CONTENT } from '../../content';
  import { depthText } from '../../text/entries';
  import type { ClassProgress } from '../../progress';
  import type { HeroClass } from '../../rules/definitions';
  import type { RunSetup } from '../../rules/setup';
  import { relicGist } from '../relic-gist';
  import { kitHandText, kitRelicHeading } from './kit-words';
  import KitCombos from './KitCombos.svelte';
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

  const depths = $derived([
    { id: 'map', name: t('No handicap'), text: t('The easiest run.') },
    ...CONTENT.depths.map((each) => ({ id: each.id, ...depthText(each) })),
  ]);
</script>

<Dialog title={t('The {hero}', { hero: name })} width="32rem" {onclose}>
  <fieldset class="stack">
    <legend class="label">{t('Starting kit')}</legend>
    {#each kits as each, place (place)}
      <Option
        group="kit"
        icon={each.relic}
        title={t(each.name)}
        checked={place === kit}
        lock={place < kitsOpen ? null : t('Win a run as the {hero} to unlock it.', { hero: name })}
        onchoose={() => (kit = place)}
      >
        <span>{kitHandText(each)}</span>
        <span class="combos wrap"><KitCombos {classId} kit={each} /></span>
        <span class="soft">
          {kitRelicHeading(each)}
          {relicGist(each.relic)}
        </span>
      </Option>
    {/each}
  </fieldset>
  {#if deepestOpen > 0}
    <fieldset class="stack">
      <legend class="label">{t(msg('Depth', 'how hard a Battle run is'))}</legend>
      <p class="soft">
        {t('Deeper runs are harder. Each depth has its own handicap, and all those above it too.')}
      </p>
      {#each depths as { id, name: title, text }, place (id)}
        <Option
          group="depth"
          icon={id}
          title={t('Depth {depth, number}: {name}', { depth: place, name: title })}
          checked={place === depth}
          included={place > 0 && place < depth}
          won={place <= (deepestWon ?? -1)}
          lock={place <= deepestOpen
            ? null
            : t('Win at depth {depth, number} to unlock it.', { depth: place - 1 })}
          onchoose={() => (depth = place)}
        >
          <span>{text}</span>
        </Option>
      {/each}
    </fieldset>
  {/if}
  <div class="start">
    <button class="button primary" onclick={() => onstart({ classId, depth, kit })}>
      {deepestOpen > 0
        ? t('Start: {kit}, depth {depth, number}', { kit: kits[kit].name, depth })
        : t('Start: {kit}', { kit: kits[kit].name })}
    </button>
  </div>
</Dialog>

<style>
  fieldset {
    gap: var(--space-3-em);
  }

  .combos {
    gap: var(--space-1-em) var(--space-5-em);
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
