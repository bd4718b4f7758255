<!-- The end of a game against a friend's score. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { rivalsOf, type Race } from '../../engine/journal';
  import { t } from '../../platform/language/t';
  import { printRoute } from '../../platform/links/routes';
  import ModeEmblem from '../art/ModeEmblem.svelte';
  import type { Action } from '../parts/Button.svelte';
  import { isNearMiss } from '../result/comparison';
  import Result from '../result/Result.svelte';
  import type { ResultProps } from '../result/result-props';
  import SideBySide from './SideBySide.svelte';
  import { describeTally, nameOf, verdictOn } from './words';

  interface Props extends ResultProps {
    rival: Race;
    /** What else the game has earned. */
    children?: Snippet;
    /** In place of the mode's own. */
    emblem?: Snippet;
    /** In place of playing again. */
    onward?: Action;
  }

  const { session, rival, profile, review, onrestart, onshare, onward, ...parts }: Props = $props();
  const { game, journal, definition } = $derived(session);
  const { score } = $derived(game);
  const moves = $derived(rival.scores.length);
  const others = $derived(rivalsOf(journal).slice(0, -1));
  const replay = $derived(printRoute({ type: 'page', page: 'replay', query: rival.query }));
</script>

<Result
  layout="card"
  title={verdictOn(score, rival)}
  tone={score > rival.score ? 'success' : isNearMiss(score, rival.score) ? 'near' : 'ordinary'}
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
  {#snippet emblem()}
    {#if parts.emblem}{@render parts.emblem()}{:else}<ModeEmblem mode={game.mode} />{/if}
  {/snippet}
  <div class="race stack">
    <SideBySide
      sides={[
        { name: t('You'), score },
        { name: nameOf(rival), score: rival.score },
      ]}
    />
    {@render parts.children?.()}
    {#if definition.isEndless && game.moves > moves}
      <p>{t('They stopped after {moves, plural, one {# move} other {# moves}}', { moves })}</p>
    {/if}
    <p class="soft text-sm-em">{describeTally(profile.challenges, rival)}</p>
    {#if others.length > 0}
      <p class="others wrap text-sm-em">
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
    gap: var(--space-2-em);
    max-width: 26em;
    margin: auto;
    --score-font: calc(0.8 * var(--font-4xl-em));
  }

  .others {
    gap: 0 var(--space-6);
    justify-content: center;
  }

  a {
    color: var(--accent);
  }
</style>
