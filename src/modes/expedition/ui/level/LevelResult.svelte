<!-- The end of a level, shown over the board. -->
<script lang="ts">
  import { entrance } from '../../../../kit/animation/attachments.svelte';
  import { EASE_OUT } from '../../../../kit/animation/easing';
  import Arrival from '../../../../kit/input/Arrival.svelte';
  import Icon from '../../../../kit/parts/Icon.svelte';
  import { takeFocus } from '../../../../kit/parts/take-focus';
  import { formatNumber } from '../../../../platform/language/format';
  import { earns } from '../../../../platform/profile/earnings';
  import type { Profile } from '../../../../platform/profile/profile';
  import { LAST_LEVEL, starsFor } from '../../rules/level';
  import { hrefOf } from '../map/journey';
  import Stars from '../map/Stars.svelte';
  import type { LevelGame } from './level-session';
  import { againstBest, lossOf, nextStarOf, worthOnceOpen } from './result-words';
  import Shortfall from './Shortfall.svelte';

  interface Props {
    game: LevelGame;
    profile: Profile;
    /** How long the stars take to land, in milliseconds. */
    beat: number;
    onretry: () => void;
  }

  const { game, profile, beat, onretry }: Props = $props();
  const { level, stars, goals } = $derived(game.state);
  const isWon = $derived(game.outcome === 'victory');
  const hasStars = $derived(isWon && earns(profile, game));
  const hasNext = $derived(level < LAST_LEVEL);
  const loss = $derived(lossOf(game));
  const title = $derived(isWon ? 'Level Complete' : loss.title);

  const LANDING = [
    { transform: 'scale(0.2) rotate(-20deg)', opacity: 0 },
    { transform: 'scale(1.25) rotate(4deg)', opacity: 1, offset: 0.65 },
    { transform: 'scale(1) rotate(0)', opacity: 1 },
  ];
  const land = entrance(() => ({ keyframes: LANDING, duration: beat * 1.5, curve: EASE_OUT }));
</script>

<Arrival>
  {#snippet children(arriving)}
    <div class="veil">
      <div
        class={['panel', { won: hasStars }]}
        role="dialog"
        tabindex="-1"
        aria-labelledby="result-title"
        aria-describedby="result-summary"
        {@attach (result) => result.scrollIntoView({ block: 'nearest' })}
      >
        <h2 id="result-title">{title}</h2>
        <div id="result-summary">
          {#if isWon}
            <div {@attach land}><Stars count={hasStars ? starsFor(game.score, stars) : 0} /></div>
            <p class="gold">{formatNumber(game.score)}<span class="unseen"> points.</span></p>
            <p class="best">{againstBest(profile, game)}<span class="unseen">.</span></p>
            <p class="soft">
              {hasStars
                ? (nextStarOf(game.score, stars) ?? 'All three stars')
                : worthOnceOpen(game.score, stars)}
            </p>
          {:else}
            <p class="soft">{loss.cause}</p>
            <Shortfall {goals} />
          {/if}
        </div>
        {#if isWon}
          <a
            class="button primary"
            href={hasNext ? hrefOf({ number: level + 1 }) : '#/expedition'}
            aria-disabled={arriving}
            {@attach takeFocus}
          >
            {hasNext ? 'Next level' : 'To the map'}
            <Icon name="next" />
          </a>
        {:else}
          <button
            class="button primary"
            aria-disabled={arriving}
            onclick={onretry}
            {@attach takeFocus}
          >
            <Icon name="restart" /> Try again
          </button>
        {/if}
        <div class="buttons">
          {#if isWon}
            <button class="button" aria-disabled={arriving} onclick={onretry}>
              <Icon name="restart" /> Play again
            </button>
          {/if}
          {#if hasNext || !isWon}
            <a class="button" href="#/expedition" aria-disabled={arriving}>
              <Icon name="back" /> Map
            </a>
          {/if}
        </div>
      </div>
    </div>
  {/snippet}
</Arrival>

<style>
  .veil {
    position: absolute;
    inset: -1%;
    z-index: 2;
    display: flex;
    animation: appear 0.3s ease-out;
    forced-color-adjust: auto;
  }

  .panel {
    display: grid;
    gap: 2.2cqw;
    width: min(100%, max(19.5rem, 74cqw));
    max-height: 100%;
    margin: auto;
    padding: 3.5cqw 4cqw;
    overflow: auto;
    outline: none;
    font-size: max(0.9rem, 2.7cqw);
    line-height: 1.25;
    text-align: center;
    --star: max(2rem, 15cqw);
  }

  .won {
    border-color: var(--gold);
    background: radial-gradient(70% 45% at 50% 25%, #5a3a8c, var(--panel)) var(--panel);
  }

  h2 {
    font-size: max(1.25rem, 7cqw);
    font-weight: 900;
  }

  .gold {
    font-size: max(1.5rem, 10cqw);
    line-height: 1.15;
  }

  .best {
    color: var(--accent);
    font-weight: 700;
  }

  .primary {
    font-size: 1.25em;
    min-height: max(var(--touch), 9cqw);
  }

  .buttons .button {
    flex: 1;
    padding-inline: 0.4rem;
    white-space: nowrap;
  }

  @keyframes appear {
    from {
      opacity: 0;
      transform: scale(0.92);
    }
  }
</style>
