<!-- The end of a board game, shown over the board. -->
<script lang="ts">
  import type { Profile } from '../../progress/profile';
  import type { Outcome } from '../../rules/game';
  import { levelOf } from '../../rules/score';
  import TileArt from '../art/TileArt.svelte';
  import { counted, formatNumber } from '../format';
  import Icon from '../parts/Icon.svelte';
  import { takeFocus } from '../parts/take-focus';
  import type { Session } from '../session/session.svelte';
  import { focusBoard } from './shortcuts';
  import { verdictOn } from './verdict';

  interface Props {
    session: Session;
    profile: Profile;
    par: number | null;
    onrestart: () => void;
    onreview: () => void;
    onshare: () => void;
  }

  const { session, profile, par, onrestart, onreview, onshare }: Props = $props();
  const { game, entry } = $derived(session);
  const verdict = $derived(verdictOn(session, profile, par));

  const TITLES: Partial<Record<Outcome, string>> = {
    noMoves: 'No Moves',
    timeUp: 'Time’s Up',
    movesSpent: 'Daily Complete',
  };
  const CREST = [
    [3, 6],
    [0, 8.5],
    [2, 13],
    [5, 8.5],
    [6, 6],
  ] as const;
  /** Long enough for a click that was meant for a gem to land and be ignored. */
  const GUARD = 800;

  let armed = $state(false);
  let pressedWhileArmed = false;

  $effect(() => {
    const timer = setTimeout(() => (armed = true), GUARD);
    return () => clearTimeout(timer);
  });

  /** A key or a screen reader clicks with no press before it. */
  const isMeant = (event: MouseEvent): boolean =>
    armed && (pressedWhileArmed || event.detail === 0);

  const guarded = (action: () => void) => (event: MouseEvent) => {
    event.stopPropagation();
    if (isMeant(event)) action();
  };

  function restart(): void {
    focusBoard();
    onrestart();
  }

  const isRepeat = $derived(entry.seeding !== 'random' || session.rival !== undefined);
</script>

<!-- svelte-ignore a11y_click_events_have_key_events (the first button does the same) -->
<div
  class="result"
  role="dialog"
  tabindex="-1"
  aria-labelledby="result-title"
  aria-describedby="result-summary"
  onpointerdown={() => (pressedWhileArmed = armed)}
  onclick={guarded(() => game.outcome === 'noMoves' && restart())}
>
  <div class="crest">
    {#each CREST as [colour, size] (colour)}<TileArt
        face={{ kind: 'plain', colour }}
        size="{size}cqw"
      />{/each}
  </div>
  <h2 id="result-title">{TITLES[game.outcome ?? 'finished'] ?? 'Well Played'}</h2>
  <div id="result-summary">
    <p class="gold score">{formatNumber(game.score)}<span class="unseen"> points.</span></p>
    {#if verdict}<p class="verdict">{verdict}</p>{/if}
    <p class="soft">
      Level {levelOf(game.score)} · {counted(game.moves, 'move')} · Best chain {game.bestChain}
    </p>
  </div>
  <button
    class="button primary"
    aria-disabled={!armed}
    onclick={guarded(restart)}
    {@attach takeFocus}
  >
    <Icon name="restart" />
    {isRepeat ? 'Play again' : 'New game'}
  </button>
  <div class="buttons">
    {#if game.moves > 0}
      <button class="button" aria-disabled={!armed} onclick={guarded(onreview)}>
        <Icon name="chart" /> Review
      </button>
      <button class="button" aria-disabled={!armed} onclick={guarded(onshare)}>
        <Icon name="share" /> Share
      </button>
    {:else if !entry.kept}
      <a class="button" href="#/classic" onclick={(event) => event.stopPropagation()}>
        Play Classic
      </a>
    {/if}
  </div>
</div>

<style>
  .result {
    position: absolute;
    inset: 0;
    z-index: 2;
    display: grid;
    gap: 2.4cqw;
    align-content: safe center;
    justify-items: center;
    padding: 3cqw;
    overflow: auto;
    border-radius: 8px;
    outline: none;
    background: radial-gradient(circle, #22175cfa 35%, #0d0a1fd9 80%);
    text-align: center;
    animation: arrive 0.5s ease-out;
    forced-color-adjust: auto;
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
    font-size: max(2rem, 14cqw);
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
