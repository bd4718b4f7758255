<!-- The strip above the board, which the combos share with a tip, and give up to a cast's preview. -->
<script lang="ts">
  import TipCard from '../../../../kit/help/TipCard.svelte';
  import { focusBoard } from '../../../../kit/play/shortcuts';
  import type { BattleHint } from '../../bot/hint';
  import type { BattleState } from '../../rules/state';
  import type { Aim } from './aim.svelte';
  import CastPanel from './CastPanel.svelte';
  import ComboStrip from './ComboStrip.svelte';
  import ComboTally from './ComboTally.svelte';
  import { hintInWords } from './hint-words';
  import IdeaNote from './IdeaNote.svelte';
  import type { Teacher } from './teacher.svelte';

  interface Props {
    battle: BattleState;
    aim: Aim;
    teacher: Teacher;
    hint: BattleHint | null;
    /** Opens the book of combos. */
    onopen: () => void;
  }

  const { battle, aim, teacher, hint, onopen }: Props = $props();
  const { shown, chosen } = $derived(aim);
  const { idea, tips } = $derived(teacher);
  const tip = $derived(tips.current?.lesson);
  const hintText = $derived(hint && hintInWords(aim.settled, hint));

  // Whichever goes would take the focus with it.
  $effect.pre(() => {
    void [shown, chosen, tip];
    if (document.activeElement?.closest('[data-strip]')) focusBoard();
  });

  /** The next one waits for a move. */
  function dismissIdea(): void {
    tips.dismiss();
    teacher.makeWay();
  }
</script>

<div class={['strip', { previewing: shown }]} data-strip>
  {#if tip}
    <div class="teaching">
      <div class="tip grow">
        {#if idea}
          <IdeaNote {idea} watch={tips.watch} ondismiss={dismissIdea} />
        {:else}
          <div class="tile"><TipCard {tips} /></div>
        {/if}
      </div>
      <div class="tally"><ComboTally {battle} {onopen} /></div>
    </div>
  {/if}
  <div class="combos" inert={!!shown}>
    <ComboStrip {battle} previews={aim.previews} hint={hintText} {onopen} />
  </div>
  {#if shown}<CastPanel {aim} preview={shown} />{/if}
</div>

<style>
  .strip {
    display: grid;
    row-gap: var(--space-2-em);
  }

  /* They take turns in one place, so that nothing moves for a tip or a preview that fits. */
  .strip > :global(*) {
    grid-area: 1 / 1;
  }

  .teaching,
  .tally {
    display: flex;
  }

  .tip {
    display: grid;
    min-height: var(--strip);
    container-type: inline-size;
  }

  .tile {
    position: relative;
  }

  /* A narrow card puts its words under its picture. */
  @container (width <= 17rem) {
    .tile {
      min-height: 5.2em;
    }
  }

  .previewing > :is(.combos, .teaching),
  .teaching + .combos {
    visibility: hidden;
  }

  /* There is room for a tip above the combos. */
  @container stage (--desktop) {
    .teaching ~ :global(*) {
      grid-row: 2;
    }

    .tally {
      display: none;
    }

    .previewing > .teaching,
    .strip:not(.previewing) > .teaching + .combos {
      visibility: visible;
    }
  }
</style>
