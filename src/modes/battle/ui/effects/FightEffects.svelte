<!--
  The layer over a fight where events are animated. With motion off, the same words and numbers
  stand still for as long. It is hidden from a screen reader, which is told in words.
-->
<script lang="ts">
  import { afterFrame } from '../../../../kit/animation/after-frame';
  import { removeAfter } from '../../../../kit/animation/attachments.svelte';
  import { runDeferred } from '../../../../kit/animation/picture';
  import { announce } from '../../../../kit/parts/announcer.svelte';
  import { afterBoard } from '../../../../kit/parts/board-first';
  import type { Session } from '../../../../kit/session/session.svelte';
  import { CONTENT } from '../../content';
  import { DAMAGE_TYPES } from '../../rules/language';
  import { battleGameOf } from '../battle-game';
  import { asidesOf, finisherOf } from '../finisher/finisher';
  import Finishers from '../finisher/Finishers.svelte';
  import { finisherInWords, sharesOf } from '../finisher/words';
  import { eventsWithinReach } from '../within-reach';
  import { prepareAttack } from './attacks';
  import { beatOf } from './beat';
  import { latenessOf } from './blows';
  import { animateStep } from './choreography';
  import { place, type PlacedPopup } from './placing';
  import { kindsOf, popupFor, type Popup } from './popups';
  import PopupView from './PopupView.svelte';

  const { session }: { session: Session } = $props();

  const LIFE = { normal: 1500, fast: 1100, instant: 1100 };
  const life = $derived(LIFE[session.settings.speed]);
  const beat = $derived(beatOf(session.settings));

  $effect(() => {
    if (beat === 0) return;
    for (const type of DAMAGE_TYPES)
      afterFrame(() => afterBoard(() => prepareAttack(type), 'last'));
  });

  let layer: HTMLElement;
  const rootOf = (): Element => layer.parentElement ?? layer;
  let shown = $state.raw<readonly PlacedPopup[]>([]);

  function addPopups(root: Element, popups: readonly Popup[], isOfFinisher: boolean): void {
    if (popups.length === 0) return;
    // Frees the rows of popups that have faded.
    runDeferred();
    const added: PlacedPopup[] = [];
    for (const each of popups) {
      const placed = place(each, [...shown, ...added], { root, layer }, isOfFinisher);
      if (placed) added.push(placed);
    }
    shown = [...shown, ...added];
    removeAfter(life, () => (shown = shown.filter((each) => !added.includes(each))), beat > 0);
  }

  $effect(() => {
    const root = rootOf();
    const stepped = session.turn.on('stepped', ({ events: all }) => {
      const finisher = finisherOf(CONTENT, all);
      if (finisher) announce(finisherInWords(finisher));
      const events = finisher ? asidesOf(finisher, all) : all;
      const news = eventsWithinReach(battleGameOf(session).state, events);
      const popups = news.flatMap((event): Popup | [] => {
        const popup = popupFor(event);
        return popup ? { ...popup, wait: beat * latenessOf(event, news) } : [];
      });
      if (finisher && beat === 0) popups.unshift(...kindsOf(finisher.hits));
      addPopups(root, finisher ? [...sharesOf(finisher), ...popups] : popups, !!finisher);
      if (beat > 0) animateStep({ root, layer, beat, settings: session.settings }, events);
    });
    return () => stepped.unsubscribe();
  });
</script>

<!-- Everything in it is placed from the left, whichever way the page runs. -->
<div dir="ltr" class="layer cover" aria-hidden="true" bind:this={layer}>
  <Finishers {session} root={rootOf} {life} />
  {#each shown as each (each)}
    <PopupView popup={each} life={beat > 0 ? life : 0} />
  {/each}
</div>

<style>
  /* stylelint-disable color-no-hex -- a drawing */
  .layer {
    z-index: 3;
    font-size: clamp(var(--font-md), 2.5cqmin, var(--font-2xl));
    pointer-events: none;
    contain: strict;
  }

  .layer :global(i) {
    position: absolute;
    opacity: 0;
    translate: -50% -50%;
    will-change: transform, opacity;
    forced-color-adjust: none;
  }

  .layer :global(.missile),
  .layer :global(.missile svg) {
    width: 1.7em;
    height: 1.7em;
  }

  .layer :global(.stone svg) {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .layer :global(.ring) {
    width: 72px;
    height: 72px;
    border-radius: 50%;
    background: radial-gradient(
      closest-side,
      #fff8,
      transparent 55%,
      currentColor 92%,
      transparent
    );
  }

  .layer :global(.shard) {
    border: solid transparent;
    border-width: 0 0.25em 1em;
    border-block-end-color: currentColor;
  }
</style>
