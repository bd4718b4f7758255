<!--
  A room beside a board, for a cascade's praise and the board's news, so that they cover no gem.
  What it usually holds gives way to them. A screen reader hears the move's summary in their place.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GameEvent } from '../../engine/events';
  import type { Face } from '../../engine/tile';
  import { describeProblem } from '../../platform/words/problems';
  import { entrance } from '../animation/attachments.svelte';
  import { motion } from '../animation/motion.svelte';
  import { timeToPicture } from '../animation/picture';
  import type { Session } from '../session/session.svelte';
  import ChainBanner from './ChainBanner.svelte';
  import type { Heard } from './feedback';
  import { HEADLINE_MOTIONS, headlineFor, type Headline } from './headlines';

  interface Props {
    session: Session;
    /** These two are as the board's. */
    scored?: boolean;
    heard?: Heard;
    children?: Snippet<[isCovered: boolean]>;
  }

  const { session, scored = true, heard = (events) => events, children }: Props = $props();

  let latest = $state.raw<Headline | null>(null);
  let reward = $state.raw<Face | null>(null);
  /** It often comes in mid-cascade, and waits until the praise is over. */
  let news = $state.raw<Headline | null>(null);
  const shown = $derived(latest ?? news);

  function read(event: GameEvent): void {
    if (event.type === 'rewarded') reward = event.tile;
    const headline = headlineFor(event, scored);
    if (headline?.kind === 'news') news = headline;
    else if (headline) [latest, reward] = [headline, null];
  }

  $effect(() => {
    const stepped = session.turn.on('stepped', ({ events }) => heard(events).forEach(read));
    const refused = session.turn.on('refused', ({ reason }) => {
      latest = { kind: 'note', text: () => describeProblem(reason) };
    });
    return () => [stepped, refused].forEach((subscription) => subscription.unsubscribe());
  });

  $effect(() => {
    if (!shown) return;
    const life = timeToPicture() + HEADLINE_MOTIONS[shown.kind].duration;
    const timer = setTimeout(() => (latest ? (latest = null) : (news = null)), life);
    return () => clearTimeout(timer);
  });
</script>

<div class="marquee">
  <div class={['usual', { covered: shown }]}>{@render children?.(!!shown)}</div>
  <div class={['stage', { moving: !motion.reduced }]} aria-hidden="true">
    {#each shown ? [shown] : [] as headline (headline)}
      <div
        class="headline cover row centred"
        {@attach entrance(() => HEADLINE_MOTIONS[headline.kind])}
      >
        {#if headline.kind === 'chain'}
          <ChainBanner noun={session.definition.cascade} chain={headline.chain} {reward} />
        {:else}
          <b class={[headline.kind, { gold: headline.kind === 'news' }]}>{headline.text()}</b>
        {/if}
      </div>
    {/each}
  </div>
</div>

<style>
  .marquee,
  .usual {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    height: 100%;
  }

  .usual {
    transition: opacity 0.25s;
  }

  .covered {
    opacity: 0;
    transition: none;
  }

  /* In too little room it grows upwards, away from the gems. */
  .stage {
    position: absolute;
    inset: auto 0 0;
    height: max(100%, 40px);
    font-weight: 900;
    line-height: 1.1;
    pointer-events: none;
    container: marquee / size;
    contain: size layout style;
  }

  .headline {
    justify-content: center;
  }

  .moving .headline {
    opacity: 0;
  }

  .news {
    font-size: min(16cqw, 75cqh, 2 * var(--font-4xl));
  }

  .note {
    padding: var(--space-2-em) var(--space-5-em);
    border: 1px solid var(--accent);
    border-radius: var(--radius-xl);
    background: var(--panel-sunken);
    color: var(--accent);
    font-size: clamp(var(--font-least), min(7cqw, 28cqh), var(--font-xl));
  }
</style>
