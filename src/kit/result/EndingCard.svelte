<!-- The card that ends a board game: an emblem beside the score, a few lines, and what to do next. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import CoachTeaser from '../../coach/ui/CoachTeaser.svelte';
  import { formatNumber } from '../../platform/language/format';
  import Arrival from '../input/Arrival.svelte';
  import type { Session } from '../session/session.svelte';

  interface Props {
    session: Session;
    /** How the game ended. It makes way for a headline. */
    title: string;
    headline?: string;
    tone: 'record' | 'near' | 'ordinary';
    emblem: Snippet;
    children: Snippet;
    /** One main action, and then lesser ones. They are told while presses are ignored. */
    actions: Snippet<[arriving: boolean]>;
    onreview: () => void;
    /** For a click on anything but a control. */
    onelsewhere?: () => void;
  }

  const { session, title, headline, tone, onreview, onelsewhere, ...parts }: Props = $props();
  const score = $derived(formatNumber(session.game.score));

  function onclick({ target }: MouseEvent): void {
    if (!(target as Element).closest('a, button')) onelsewhere?.();
  }
</script>

<Arrival>
  {#snippet children(arriving)}
    <!-- svelte-ignore a11y_click_events_have_key_events (the main action does the same) -->
    <div
      class="card {tone}"
      role="dialog"
      tabindex="-1"
      aria-labelledby="result-title"
      aria-describedby="result-score result-summary"
      {onclick}
      {@attach (card) => card.scrollIntoView({ block: 'nearest' })}
    >
      <div class="head">
        <div class="emblem">{@render parts.emblem()}</div>
        <div>
          <h2 id="result-title" class={headline ? 'label' : 'headline'}>{title}</h2>
          <div id="result-score">
            {#if headline}<p class="headline">{headline}<span class="unseen">.</span></p>{/if}
            <p class="gold" style:--digits={score.length}>
              {score}<span class="unseen"> points.</span>
            </p>
          </div>
        </div>
      </div>
      <div id="result-summary" class="lines">{@render parts.children()}</div>
      <div class="actions">
        {@render parts.actions(arriving)}
        {#if session.game.moves > 0}
          <CoachTeaser journal={session.journal} disabled={arriving} onopen={onreview} />
        {/if}
      </div>
    </div>
  {/snippet}
</Arrival>

<style>
  .card {
    position: absolute;
    inset: 0;
    z-index: 2;
    display: flex;
    flex-direction: column;
    gap: 2cqw;
    align-items: center;
    padding: 2cqw 3cqw;
    overflow: hidden auto;
    border-radius: 8px;
    outline: none;
    background: radial-gradient(90% 60% at 50% 20%, var(--light), #0d0a1ff2) #0d0a1f99;
    font-size: max(0.875rem, 2.9cqw);
    line-height: 1.25;
    text-align: center;
    animation: arrive 0.5s ease-out;
    forced-color-adjust: auto;
    --light: #2a1d6b;
  }

  .record {
    box-shadow: inset 0 0 0 0.6cqw var(--gold);
    --light: #6b3f12;
  }

  .near {
    --light: #12496b;
  }

  /* Centred by margins, so that a card too tall for the board scrolls from its top. */
  .head {
    display: flex;
    gap: 4cqw;
    align-items: center;
    margin-top: auto;
    text-align: left;
  }

  .emblem {
    position: relative;
    display: flex;
    isolation: isolate;
    --emblem: 25cqw;
  }

  .record .emblem::before {
    position: absolute;
    inset: -45%;
    z-index: -1;
    background: repeating-conic-gradient(#ffd66680 0 12deg, transparent 0 30deg);
    mask: radial-gradient(closest-side, #000 30%, transparent);
    animation: shine 2.4s ease-out;
    content: '';
  }

  .label {
    font-size: max(0.75rem, 2.6cqw);
  }

  .headline {
    font-size: max(1.25rem, 8cqw);
    font-weight: 900;
    line-height: 1.1;
    text-shadow: 0 0.08em #0b0820;
  }

  .gold {
    font-size: min(max(1.5rem, 11cqw), 95cqw / var(--digits));
    line-height: 1.1;
  }

  .lines :global(strong) {
    display: block;
    color: var(--accent);
    font-size: 1.1em;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 2cqw;
    width: min(100%, max(21rem, 68cqw));
    margin-block: 1cqw auto;
  }

  .actions > :global(.button) {
    flex: 1 1 auto;
    padding-inline: 0.6em;
    transition: opacity 0.2s;
  }

  .actions > :global(.primary) {
    flex-basis: 100%;
    min-height: max(var(--touch), 9cqw);
    font-size: 1.25em;
  }

  @container board (max-width: 17.5rem) {
    .emblem,
    .actions > :global(.button > svg) {
      display: none;
    }

    .head {
      text-align: center;
    }

    .card {
      font-size: 0.75rem;
    }
  }

  @keyframes arrive {
    from {
      opacity: 0;
    }
  }

  @keyframes shine {
    from {
      transform: scale(0.2) rotate(-120deg);
    }
  }

  @media (forced-colors: active) {
    [role='dialog'] {
      background: Canvas;
    }
  }
</style>
