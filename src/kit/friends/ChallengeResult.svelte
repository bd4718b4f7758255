<!-- The end of a game against a friend's score. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { rivalsOf, type Race } from '../../engine/journal';
  import { t } from '../../platform/language/t';
  import { printRoute } from '../../platform/links/routes';
  import type { Action } from '../parts/Button.svelte';
  import Result from '../result/Result.svelte';
  import type { ResultProps } from '../result/result-props';
  import SideBySide from './SideBySide.svelte';
  import { describeTally, nameOf, verdictOn } from './words';

  interface Props extends ResultProps {
    rival: Race;
    /** What else the game has earned. */
    children?: Snippet;
    /** In place of playing again. */
    onward?: Action;
  }

  const { session, rival, profile, review, onrestart, onshare, children, onward }: Props = $props();
  const { game, journal, definition } = $derived(session);
  const { score } = $derived(game);
  const moves = $derived(rival.scores.length);
  const others = $derived(rivalsOf(journal).slice(0, -1));
  const replay = $derived(printRoute({ type: 'page', page: 'replay', query: rival.query }));
</script>

<Result
  layout="card"
  title={verdictOn(score, rival)}
  tone={score > rival.score ? 'success' : 'ordinary'}
  actions={[
    {
      label: rival.uncounted === 'own' ? t('Share') : t('Send yours back'),
      icon: 'share',
      onclick: onshare,
    },
    { label: t('Their moves'), icon: 'play', href: replay },
    onward ?? { label: t('Play again'), icon: 'restart', onclick: onrestart },
  ]}
  footer={review}
>
  <div class="race stack">
    <SideBySide
      sides={[
        { name: t('You'), score },
        { name: nameOf(rival), score: rival.score },
      ]}
    />
    {@render children?.()}
    {#if definition.isEndless && game.moves > moves}
      <p>{t('They stopped after {moves, plural, one {# move} other {# moves}}', { moves })}</p>
    {/if}
    <p class="soft">{describeTally(profile.challenges, rival)}</p>
    {#if others.length > 0}
      <p class="others wrap">
        {#each others as other (other.id)}
          <a href={printRoute({ type: 'challenge', query: other.query })}>
            {t('Compare with {name}', { name: nameOf(other) })}
          </a>
        {/each}
      </p>
    {/if}
  </div>
</Result>

<style>
  .race {
    gap: var(--space-3-em);
    width: min(94cqw, max(21rem, 68cqw));
    max-width: 100%;
  }

  .others {
    gap: 0 var(--space-6);
    justify-content: center;
  }

  a {
    color: var(--accent);
  }
</style>
