<!-- The strip above the board, in which the combos, a tip and a cast's preview take turns. -->
<script lang="ts">
  import TipCard from '../../../../kit/help/TipCard.svelte';
  import { focusBoard } from '../../../../kit/play/shortcuts';
  import type { BattleHint } from '../../bot/hint';
  import type { BattleState } from '../../rules/state';
  import type { Aim } from './aim.svelte';
  import CastPanel from './CastPanel.svelte';
  import ComboStrip from './ComboStrip.svelte';
  import { hintInWords } from './hint-words';
  import IdeaNote from './IdeaNote.svelte';
  import type { Teacher } from './teacher.svelte';

  interface Props {
    battle: BattleState;
    aim: Aim;
    teacher: Teacher;
    hint: BattleHint | null;
    ondismiss: () => void;
    /** Opens the book of combos. */
    onopen: () => void;
  }

  const { battle, aim, teacher, hint, ondismiss, onopen }: Props = $props();
  const { shown, chosen } = $derived(aim);
  const { idea, tips } = $derived(teacher);
  const hintText = $derived(hint && hintInWords(aim.settled, hint));

  // Whichever goes would take the focus with it.
  $effect.pre(() => {
    void [shown, chosen, idea, tips.current];
    if (document.activeElement?.closest('[data-strip]')) focusBoard();
  });
</script>

<div class={['strip', { previewing: shown }]} data-strip>
  {#if tips.current}
    <div class="tile"><TipCard {tips} /></div>
  {:else if idea}
    <div class="tip"><IdeaNote {idea} {ondismiss} /></div>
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

  /* The preview takes the place of the combos, and makes room for itself if it needs more. */
  .strip > :global(*) {
    grid-area: 1 / 1;
  }

  /* It takes no room of its own, so that nothing moves for it. */
  .tile {
    position: relative;
  }

  .previewing > :is(.combos, .tip, .tile),
  :is(.tip, .tile) + .combos {
    visibility: hidden;
  }

  @container stage (--taller) {
    /* There is room for a tip above the combos. */
    .tip ~ :global(*) {
      grid-row: 2;
    }

    .previewing > .tip,
    .strip:not(.previewing) > .tip + .combos {
      visibility: visible;
    }
  }
</style>
