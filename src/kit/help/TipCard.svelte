<!-- The tip that is up, in whatever room its parent has: a tile at work, or a mode's introduction. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { printCell } from '../../engine/notation';
  import { joinSentences } from '../../platform/language/format';
  import { t } from '../../platform/language/t';
  import { kindName } from '../../platform/words/tiles';
  import { entrance } from '../animation/attachments.svelte';
  import ModeEmblem from '../art/ModeEmblem.svelte';
  import TileArt from '../art/TileArt.svelte';
  import AfterBoard from '../parts/AfterBoard.svelte';
  import { TIME_TO_NOTICE } from '../parts/announcer.svelte';
  import Icon from '../parts/Icon.svelte';
  import Lazy from '../parts/Lazy.svelte';
  import { focusBoard } from '../play/shortcuts';
  import { EXAMPLE_TILES } from './recipes';
  import type { Tips } from './tips.svelte';

  const { tips }: { tips: Tips } = $props();
  const { session } = $derived(tips);
  const kind = $derived(tips.current?.kind);
  const message = $derived(tips.current?.text);
  const text = $derived(message ? t(message) : '');

  /** It has a live region of its own, so that it follows the words about a move and replaces none. */
  let due = $state.raw<{ kind: typeof kind; message: typeof message; cell: Tips['cell'] }>();
  $effect(() => {
    const tip = { kind, message, cell: untrack(() => tips.cell) };
    const timer = setTimeout(() => (due = tip), TIME_TO_NOTICE);
    return () => clearTimeout(timer);
  });
  const spoken = $derived.by(() => {
    if (!due) return '';
    const { kind, message, cell } = due;
    const place =
      kind &&
      (cell === null
        ? kindName(kind)
        : t('{gem} on {cell}.', { gem: kindName(kind), cell: printCell(cell) }));
    return joinSentences([t('Tip:'), place, message && t(message)]);
  });

  function dismiss({ currentTarget }: Event): void {
    if (document.activeElement === currentTarget) focusBoard();
    tips.dismiss();
  }

  const arrive = entrance(() => ({
    keyframes: [
      { opacity: 0, transform: 'scale(0.9)', easing: 'ease-out' },
      { opacity: 1, transform: 'scale(1)' },
    ],
    duration: 200,
  }));
</script>

<div class="room cover">
  <AfterBoard>
    <section
      class={['paper', { tile: kind }]}
      aria-label={t('Tip')}
      {@attach tips.watch}
      {@attach arrive}
    >
      <div class="picture">
        {#if kind}
          <Lazy load={() => import('./TileScene.svelte')} props={{ kind, laws: session.game.laws }}>
            {#snippet failed()}<TileArt face={EXAMPLE_TILES[kind]} size="2rem" />{/snippet}
          </Lazy>
        {:else}
          <ModeEmblem mode={session.mode.id} />
        {/if}
      </div>
      {#if kind}<b aria-hidden="true">{kindName(kind)}</b>{/if}
      <p class="line" aria-hidden="true">{text}</p>
      <p class="unseen" aria-live="polite">{spoken}</p>
      <button aria-label={t('Got it')} onclick={dismiss}><Icon name="close" /></button>
    </section>
  </AfterBoard>
</div>

<style>
  /* A tip that is too long for its room grows upwards, away from the gems. */
  .room {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: flex-end;
    container: tip / size;
  }

  section {
    position: relative;
    display: grid;
    flex: none;
    grid-template: 'picture line' / auto minmax(0, 1fr);
    column-gap: var(--space-4-px);
    align-items: center;
    width: min(100%, 34rem);
    margin-block: auto;
    padding-block: var(--space-1-px);
    padding-inline: var(--space-1-px) var(--space-7);
    box-shadow: 0 2px 8px var(--shadow);
    font-size: clamp(var(--font-2xs), min(3.8cqw, 21cqh), var(--font-md));
    line-height: 1.1;
    --picture: clamp(40px, min(100cqh - 10px, 17cqw), 4.5rem);
  }

  .tile {
    grid-template: 'picture name' 'picture line' / auto minmax(0, 1fr);
  }

  .picture {
    position: relative;
    display: grid;
    grid-area: picture;
    place-items: center;
    width: var(--picture);
    height: var(--picture);
    border-radius: var(--radius-sm);
    background: var(--panel);
    --emblem: calc(var(--picture) * 0.72);
  }

  .tile .picture {
    width: calc(var(--picture) * 5 / 3);
  }

  b {
    grid-area: name;
    align-self: end;
    font-size: var(--font-lg-em);
    font-weight: 900;
  }

  .line {
    grid-area: line;
    font-weight: 500;
  }

  .tile .line {
    align-self: start;
  }

  /* Its cross sits in the corner, and the rest of it lies unseen over the words. */
  button {
    position: absolute;
    inset-block-start: 0;
    inset-inline-end: 0;
    display: grid;
    place-content: start end;
    width: var(--touch);
    height: var(--touch);
    padding: var(--space-3);
    border-radius: var(--radius-md);
    outline-color: currentColor;
    outline-offset: -3px;
    font-size: var(--font-2xs);
  }

  @container tip (width <= 17rem) {
    section {
      grid-template: 'line' / minmax(0, 1fr);
      min-height: var(--touch);
      font-size: var(--font-2xs);
    }

    section:not(.tile) .picture {
      display: none;
    }

    .tile {
      grid-template: 'picture name' 'line line' / auto minmax(0, 1fr);
      --picture: 45px;
    }

    b {
      align-self: center;
    }

    .line {
      padding-block: var(--space-1-px);
      padding-inline-start: var(--space-3-px);
    }
  }
</style>
