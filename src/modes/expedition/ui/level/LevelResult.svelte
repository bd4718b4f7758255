<!-- The end of a level, shown over the board. -->
<script lang="ts">
  import { entrance } from '../../../../kit/animation/attachments.svelte';
  import { EASE_OUT } from '../../../../kit/animation/easing';
  import ModeEmblem from '../../../../kit/art/ModeEmblem.svelte';
  import type { Action } from '../../../../kit/parts/Button.svelte';
  import Result from '../../../../kit/result/Result.svelte';
  import { t } from '../../../../platform/language/t';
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
  const count = $derived(hasStars ? starsFor(game.score, stars) : 0);
  const hasNext = $derived(level < LAST_LEVEL);
  const loss = $derived(lossOf(game));

  const map: Action = $derived({ label: t('Map'), icon: 'back', href: '#/expedition' });
  const next = $derived({ label: t('Next level'), href: hrefOf({ number: level + 1 }) });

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
  actions={[
    // A win leads to the map, where its stars arrive.
    isWon && { ...map, label: t('To the map'), icon: 'next' },
    { label: isWon ? t('Play again') : t('Try again'), icon: 'restart', onclick: onretry },
    isWon ? hasNext && next : map,
  ]}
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
    <p class="lead">{againstBest(profile, game)}</p>
    <p class="soft">
      {hasStars
        ? (nextStarOf(game.score, stars) ?? t('You earned all three stars.'))
        : worthOnceOpen(game.score, stars)}
    </p>
  {:else}
    <p class="soft">{loss.cause}</p>
    <Shortfall {goals} />
  {/if}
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
