<!-- The end of a game that is played for its score: a record, a near miss or an ordinary game. -->
<script lang="ts">
  import { t } from '../../platform/language/t';
  import ModeEmblem from '../art/ModeEmblem.svelte';
  import StoneIcon from '../art/StoneIcon.svelte';
  import type { Action } from '../parts/Button.svelte';
  import { compareScore, titleOf } from './comparison';
  import Result from './Result.svelte';
  import type { ResultProps } from './result-props';
  import { TROPHIES } from './trophies';

  interface Props extends ResultProps {
    /** Offered in place of Share when no move was made. */
    alternative?: Action;
  }

  const { session, profile, review, alternative, onrestart, onshare }: Props = $props();
  const { game, definition } = $derived(session);
  const { kind, headline, line } = $derived(compareScore(session, profile));
  const isRepeat = $derived(!definition.isSaved);
</script>

<!-- After "No Moves", a click anywhere starts a fresh board. -->
<Result
  layout="card"
  title={titleOf(session)}
  {headline}
  score={game.score}
  tone={kind === 'record' ? 'success' : kind}
  actions={[
    { label: isRepeat ? t('Play again') : t('New game'), icon: 'restart', onclick: onrestart },
    game.moves > 0 ? { label: t('Share'), icon: 'share', onclick: onshare } : alternative,
  ]}
  footer={review}
  onelsewhere={game.outcome === 'noMoves' ? onrestart : undefined}
>
  {#snippet emblem()}
    <ModeEmblem mode={game.mode} />
    {#if kind !== 'ordinary'}
      <span class={['row', kind]}>
        <StoneIcon stones={TROPHIES[kind]} size="calc(var(--emblem) * 0.56)" />
      </span>
    {/if}
  {/snippet}
  {#if line}<strong>{line}</strong>{/if}
  <p class="soft">
    {t('{moves, plural, one {# move} other {# moves}} · Best combo {combo, number}', {
      moves: game.moves,
      combo: game.bestChain,
    })}
  </p>
</Result>

<style>
  span {
    position: absolute;
  }

  /* The emblem wears the crown, and the target leans at its foot. */
  .record {
    inset-block-start: -27%;
    left: 50%;
    translate: -38%;
    rotate: 10deg;
  }

  .near {
    inset-block-end: -6%;
    inset-inline-end: -26%;
  }
</style>
