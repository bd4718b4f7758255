<!-- The end of a level, shown over the board. -->
<script lang="ts" module>
  import type { Action } from '../../../../kit/parts/Button.svelte';
  import type { LevelGame } from './level-session';

  /** What the screen gives every kind of result. */
  export interface Ending {
    game: LevelGame;
    /** How long the stars take to land, in milliseconds. */
    beat: number;
    retry: Action;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { entrance } from '../../../../kit/animation/attachments.svelte';
  import { EASE_OUT } from '../../../../kit/animation/easing';
  import ModeEmblem from '../../../../kit/art/ModeEmblem.svelte';
  import Result from '../../../../kit/result/Result.svelte';
  import { t } from '../../../../platform/language/t';
  import { starsFor } from '../../rules/level';
  import Stars from '../map/Stars.svelte';
  import { lossOf, nextStarOf, worthOnceOpen } from './result-words';
  import Shortfall from './Shortfall.svelte';

  interface Props extends Omit<Ending, 'retry'> {
    /** The first thing that is said of a win. */
    lead: string;
    isPreview?: boolean;
    actions: readonly (Action | false | undefined)[];
    /** The last thing that is said, of a win or a loss. */
    children?: Snippet;
  }

  const { game, beat, lead, isPreview = false, actions, children }: Props = $props();
  const { stars, goals } = $derived(game.state);
  const isWon = $derived(game.outcome === 'victory');
  const hasStars = $derived(isWon && !isPreview);
  const count = $derived(hasStars ? starsFor(game.score, stars) : 0);
  // A made level's stars are not stored.
  const allThree = $derived(
    game.state.code ? t('That is worth all three stars.') : t('You earned all three stars.'),
  );
  const loss = $derived(lossOf(game));

  const LANDING = [
    { transform: 'scale(0.2) rotate(-20deg)', opacity: 0 },
    { transform: 'scale(1.25) rotate(4deg)', opacity: 1, offset: 0.65 },
    { transform: 'scale(1) rotate(0)', opacity: 1 },
  ];
  const land = entrance(() => ({ keyframes: LANDING, duration: beat * 1.5, curve: EASE_OUT }));
</script>

<Result
  layout="card"
  title={isWon ? t('Level Complete') : loss.title}
  score={isWon ? game.score : undefined}
  tone={hasStars ? 'success' : !isWon && loss.isNear ? 'near' : 'ordinary'}
  {actions}
>
  {#snippet emblem()}
    {#if isWon}
      <div {@attach land}><Stars {count} /></div>
    {:else}
      <ModeEmblem mode={game.mode} />
    {/if}
  {/snippet}
  {#if isWon}
    <span class="unseen" role="img" aria-label={t('{count, number} of 3 stars', { count })}></span>
    <p class="lead">{lead}</p>
    <p class="soft">
      {hasStars ? (nextStarOf(game.score, stars) ?? allThree) : worthOnceOpen(game.score, stars)}
    </p>
  {:else}
    <p class="soft">{loss.cause}</p>
    <Shortfall {goals} />
  {/if}
  {@render children?.()}
</Result>

<style>
  div {
    --star: calc(var(--emblem) * 0.7);
  }

  /* An arch over the plinth. */
  div :global(svg:nth-child(2)) {
    translate: 0 -35%;
    scale: 1.25;
  }
</style>
