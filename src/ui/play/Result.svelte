<!-- The end of a board game, shown over the board. -->
<script lang="ts">
  import type { Profile } from '../../progress/profile';
  import { levelOf } from '../../rules/score';
  import { counted } from '../../rules/words';
  import TileArt from '../art/TileArt.svelte';
  import { formatNumber } from '../format';
  import Arrival from '../input/Arrival.svelte';
  import Icon from '../parts/Icon.svelte';
  import { takeFocus } from '../parts/take-focus';
  import type { Session } from '../session/session.svelte';
  import { titleOf, verdictOn } from './verdict';

  interface Props {
    session: Session;
    profile: Profile;
    par: number | null;
    /** Whether this is the Daily of an earlier day. */
    isStale: boolean;
    onrestart: () => void;
    onreview: () => void;
    onshare: () => void;
  }

  const { session, profile, par, isStale, onrestart, onreview, onshare }: Props = $props();
  const { game, entry } = $derived(session);
  const verdict = $derived(verdictOn(session, profile, par));

  const CREST = [
    [3, 6],
    [0, 8.5],
    [2, 13],
    [5, 8.5],
    [6, 6],
  ] as const;

  /** After "No Moves", a click anywhere starts a fresh board. */
  function onclick({ target }: MouseEvent): void {
    if (game.outcome === 'noMoves' && !(target as Element).closest('a, button')) onrestart();
  }

  const isRepeat = $derived(entry.dated || !entry.kept || session.rival !== undefined);
</script>

<Arrival>
  {#snippet children(arriving)}
    <!-- svelte-ignore a11y_click_events_have_key_events (the first button does the same) -->
    <div
      class="result"
      role="dialog"
      tabindex="-1"
      aria-labelledby="result-title"
      aria-describedby="result-summary"
      {onclick}
      {@attach (result) => result.scrollIntoView({ block: 'nearest' })}
    >
      <div class="crest">
        {#each CREST as [colour, size] (colour)}<TileArt
            face={{ kind: 'plain', colour }}
            size="{size}cqw"
          />{/each}
      </div>
      <h2 id="result-title">{titleOf(session)}</h2>
      <div id="result-summary">
        <p class="gold score" style:--digits={formatNumber(game.score).length}>
          {formatNumber(game.score)}<span class="unseen"> points.</span>
        </p>
        {#if verdict}<p class="verdict">{verdict}</p>{/if}
        <p class="soft">
          Level {levelOf(game.score)} · {counted(game.moves, 'move')} · Best chain {game.bestChain}
        </p>
      </div>
      <button
        class="button primary"
        aria-disabled={arriving}
        onclick={onrestart}
        {@attach takeFocus}
      >
        <Icon name="restart" />
        {isStale ? 'Play today’s Daily' : isRepeat ? 'Play again' : 'New game'}
      </button>
      <div class="buttons">
        {#if game.moves > 0}
          <button class="button" aria-disabled={arriving} onclick={onreview}>
            <Icon name="chart" /> Review
          </button>
          <button class="button" aria-disabled={arriving} onclick={onshare}>
            <Icon name="share" /> Share
          </button>
        {:else if !entry.kept}
          <a class="button" href="#/classic" aria-disabled={arriving}> Play Classic </a>
        {/if}
      </div>
    </div>
  {/snippet}
</Arrival>

<style>
  .result {
    position: absolute;
    inset: 0;
    z-index: 2;
    display: flex;
    flex-direction: column;
    gap: 2.4cqw;
    align-items: center;
    padding: 3cqw;
    overflow: auto;
    border-radius: 8px;
    outline: none;
    background: radial-gradient(circle, #22175cfa 35%, #0d0a1fd9 80%);
    text-align: center;
    animation: arrive 0.5s ease-out;
    forced-color-adjust: auto;
    --score-size: max(2rem, 14cqw);
  }

  /* Centred by margins, so that a result too tall for the board scrolls from its top. */
  .result::before,
  .result::after {
    margin-block: auto -2.4cqw;
    content: '';
  }

  .crest {
    display: flex;
    gap: 1cqw;
    align-items: end;
    margin-bottom: -2cqw;
  }

  h2 {
    font-size: max(1.6rem, 10cqw);
    font-weight: 900;
    text-shadow: 0 0.08em #0b0820;
  }

  .score {
    font-size: min(var(--score-size), 140cqw / var(--digits));
    line-height: 1.15;
  }

  .verdict {
    color: var(--accent);
    font-size: max(1rem, 3.6cqw);
    font-weight: 700;
  }

  .soft {
    font-size: max(0.875rem, 2.8cqw);
  }

  .primary {
    min-width: 55%;
    min-height: max(var(--touch), 9cqw);
    font-size: max(1.1rem, 3.4cqw);
  }

  .button {
    transition: opacity 0.2s;
  }

  @container board (max-width: 17.5rem) {
    .result {
      gap: 1.5cqw;
      padding: 1cqw;
      line-height: 1.15;
      --score-size: max(1.1rem, 10cqw);
    }

    .crest,
    .buttons :global(svg) {
      display: none;
    }

    h2 {
      font-size: var(--score-size);
    }

    .verdict,
    .soft {
      font-size: max(0.75rem, 5.5cqw);
    }
  }

  @keyframes arrive {
    from {
      opacity: 0;
    }
  }

  @media (forced-colors: active) {
    [role='dialog'] {
      background: Canvas;
    }
  }
</style>
