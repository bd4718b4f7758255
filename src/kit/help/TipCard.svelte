<!-- The tip that is up, in whatever room its parent has: a tile at work, or a mode's introduction. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { printCell } from '../../engine/notation';
  import { joinSentences } from '../../platform/language/format';
  import { t } from '../../platform/language/t';
  import { kindName } from '../../platform/words/tiles';
  import { entrance } from '../animation/attachments.svelte';
  import ModeEmblem from '../art/ModeEmblem.svelte';
  import { TIME_TO_NOTICE } from '../parts/announcer.svelte';
  import Icon from '../parts/Icon.svelte';
  import Lazy from '../parts/Lazy.svelte';
  import { focusBoard } from '../play/shortcuts';
  import type { Tips } from './tips.svelte';

  const { tips }: { tips: Tips } = $props();
  const { session } = $derived(tips);
  const kind = $derived(tips.current?.kind);
  const text = $derived(tips.current ? t(tips.current.text) : '');

  /** It has a live region of its own, so that it follows the words about a move and replaces none. */
  let spoken = $state('');
  $effect(() => {
    const cell = untrack(() => tips.cell);
    const place =
      kind &&
      (cell === null
        ? kindName(kind)
        : t('{gem} on {cell}.', { gem: kindName(kind), cell: printCell(cell) }));
    const words = joinSentences([t('Tip:'), place, text]);
    const timer = setTimeout(() => (spoken = words), TIME_TO_NOTICE);
    return () => clearTimeout(timer);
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
  <section class="paper row" aria-label={t('Tip')} {@attach tips.watch} {@attach arrive}>
    <div class={['picture', { scene: kind }]}>
      {#if kind}
        <Lazy load={() => import('./TileScene.svelte')} props={{ kind, laws: session.game.laws }}>
          {#snippet failed()}{/snippet}
        </Lazy>
      {:else}
        <ModeEmblem mode={session.mode.id} />
      {/if}
    </div>
    <p class="grow" aria-hidden="true">
      {#if kind}<b>{kindName(kind)}</b>{/if}
      {text}
    </p>
    <p class="unseen" aria-live="polite">{spoken}</p>
    <button aria-label={t('Got it')} onclick={dismiss}><Icon name="close" /></button>
  </section>
</div>

<style>
  .room {
    display: grid;
    place-items: center;
    container: tip / size;
  }

  section {
    position: relative;
    gap: var(--space-4);
    box-sizing: border-box;
    width: min(100%, 32rem);
    min-height: var(--height);
    padding-inline-start: var(--space-2-px);
    box-shadow: 0 2px 8px var(--shadow);
    font-size: clamp(var(--font-2xs), min(3.9cqw, 22cqh), var(--font-lg));
    line-height: 1.12;
    --height: min(100cqh - 4px, 5.25rem, 20cqw);
  }

  .picture {
    display: grid;
    flex: none;
    place-items: center;
    height: calc(var(--height) - 8px);
    aspect-ratio: 1;
    border-radius: var(--radius-sm);
    background: var(--panel);
    --emblem: calc(var(--height) * 0.62);
  }

  .scene {
    position: relative;
    aspect-ratio: 5 / 3;
  }

  p {
    min-width: 0;
    margin-inline-end: calc(-1 * var(--space-6));
    font-weight: 500;
  }

  b {
    display: block;
    font-size: var(--font-lg-em);
    font-weight: 900;
  }

  button {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--touch);
    height: var(--touch);
    border-radius: var(--radius-md);
    outline-color: currentColor;
    outline-offset: -3px;
    font-size: var(--font-xs);
  }
</style>
