<!--
  The layer over a fight where events are animated. With motion off, the same words and numbers
  stand still for as long. It is all silent: the board tells a screen reader.
-->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { eventsOfType, type GameEvent } from '../../../../engine/events';
  import { removeAfter } from '../../../../kit/animation/attachments.svelte';
  import { runDeferred } from '../../../../kit/animation/picture';
  import type { Point } from '../../../../kit/art/geometry';
  import type { Session } from '../../../../kit/session/session.svelte';
  import { currentLanguage } from '../../../../platform/language/language';
  import { describeProblem } from '../../../../platform/words/problems';
  import { CONTENT } from '../../content';
  import { HEAVY } from '../../hit-weight';
  import { entry } from '../../rules/rulebook';
  import { HERO } from '../../rules/state';
  import { battleGameOf } from '../battle-game';
  import { eventsWithinReach } from '../within-reach';
  import { beatOf } from './beat';
  import { animateStep, pointOf } from './choreography';
  import ComboBanner from './ComboBanner.svelte';
  import { BOARD, COMBOS, popupFor, type PlacedPopup, type Popup } from './popups';
  import PopupView from './PopupView.svelte';

  interface Props {
    session: Session;
    /** Told when a finished combo's banner goes up and comes down. */
    onbanner: (isUp: boolean) => void;
  }

  type Banner = ComponentProps<typeof ComboBanner> & { at: Point; size: number };

  const { session, onbanner }: Props = $props();

  const LIFE = { normal: 1500, fast: 1100, instant: 1100 };
  const life = $derived(LIFE[session.settings.speed]);
  const beat = $derived(beatOf(session.settings));

  let layer: HTMLElement;
  let shown = $state.raw<readonly PlacedPopup[]>([]);
  let banner = $state.raw<Banner | null>(null);

  function addPopups(root: Element, popups: readonly Popup[], time = life): void {
    if (popups.length === 0) return;
    // Frees the rows of popups that have faded.
    runDeferred();
    const added: PlacedPopup[] = [];
    for (const each of popups) {
      const taken = [...shown, ...added].filter(({ at }) => at === each.at).map(({ row }) => row);
      const free = [0, 1, 2, 3].find((row) => !taken.includes(row));
      // A heavy hit is never crowded out by lesser news.
      const row = free ?? ((each.weight ?? 0) >= HEAVY ? 0 : null);
      if (row !== null) added.push({ ...each, row, point: pointOf({ root, layer }, each.at) });
    }
    shown = [...shown, ...added];
    removeAfter(time, () => (shown = shown.filter((each) => !added.includes(each))), beat > 0);
  }

  function showBanner(root: Element, events: readonly GameEvent[]): void {
    const finished = eventsOfType(events, 'comboCompleted');
    if (finished.length === 0) return;
    const latest = {
      combos: finished.map(({ comboId }) => entry(CONTENT.combos, comboId)),
      hostile: finished[0].owner.id !== HERO,
      overcharge: eventsOfType(events, 'overchargeSpent').at(0)?.percent ?? 0,
      at: pointOf({ root, layer }, BOARD),
      size: root.querySelector(BOARD)?.clientWidth ?? 0,
    };
    banner = latest;
    onbanner(true);
    setTimeout(() => banner === latest && dismiss(), life);
  }

  function dismiss(): void {
    banner = null;
    onbanner(false);
  }

  $effect(() => {
    const root = layer.parentElement ?? layer;
    const subscriptions = [
      session.turn.on('stepped', ({ events }) => {
        const news = eventsWithinReach(battleGameOf(session).state, events);
        const popups = news.flatMap((event) => popupFor(event) ?? []);
        addPopups(root, popups);
        showBanner(root, events);
        if (beat > 0) animateStep({ root, layer, beat, settings: session.settings }, events);
      }),
      session.turn.on('refused', ({ reason }) =>
        addPopups(
          root,
          [{ at: COMBOS, text: () => describeProblem(reason), tone: 'refusal' }],
          life * 1.5,
        ),
      ),
    ];
    return () => {
      subscriptions.forEach((subscription) => subscription.unsubscribe());
      dismiss();
    };
  });
</script>

<!-- The player never has to wait for the banner. -->
<svelte:window onpointerdown={dismiss} />

<!-- Everything in it is placed from the left, whichever way the page runs. -->
<div
  dir="ltr"
  class={['layer cover', { moving: beat > 0 }]}
  style:--life="{life}ms"
  aria-hidden="true"
  bind:this={layer}
>
  {#if banner}
    {const { at, size, ...props } = $derived(banner)}
    {#key banner}
      <div
        class="banner"
        dir={currentLanguage().dir}
        style:left="{at[0]}px"
        style:top="{at[1]}px"
        style:width="{size}px"
      >
        <ComboBanner {...props} />
      </div>
    {/key}
  {/if}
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

  .banner {
    position: absolute;
    aspect-ratio: 1;
    translate: -50% -50%;
    container-type: size;
  }

  .layer:not(.moving) .banner :global(*) {
    animation: none;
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
