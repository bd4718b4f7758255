<!-- One costly decision on a live board: try it again, then see the answer. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { msg } from '../../engine/message';
  import type { Mode } from '../../engine/mode';
  import { printMove } from '../../engine/notation';
  import Board from '../../kit/board/Board.svelte';
  import CellMark from '../../kit/board/CellMark.svelte';
  import Marquee from '../../kit/board/Marquee.svelte';
  import Button from '../../kit/parts/Button.svelte';
  import { takeFocus } from '../../kit/parts/take-focus';
  import Trans from '../../kit/parts/Trans.svelte';
  import { openPosition } from '../../kit/session/sandbox';
  import { t } from '../../platform/language/t';
  import { roughCost } from '../grade';
  import type { Lesson } from '../lessons';
  import { isSolved, verdictOn, type Verdict } from '../second-try';
  import CoachEmblem from './CoachEmblem.svelte';
  import { describeVerdict, headlineOf } from './lesson-words';
  import { describeReasons } from './reason-words';

  interface Props {
    lesson: Lesson;
    mode: Mode;
    /** Missing if there is no review to go back to. */
    onback?: () => void;
    /** Whether there is another decision to go on to. */
    hasNext: boolean;
    ondone: () => void;
    /** The player found the answer without being shown it. */
    onsolved: () => void;
  }

  const ANSWER = msg('The coach’s choice is <mark>{move}</mark>.');
  const QUESTION = msg(
    'You played <mark>{move}</mark>, in the dashed ring, and lost about {points, plural, one {# point} other {# points}}. Can you find a better swap?',
  );

  const { lesson, mode, hasNext, onback, ondone, onsolved }: Props = $props();
  const { game, played, reasons } = $derived(lesson);
  const best = $derived(lesson.ratings[0].move);
  const session = untrack(() => openPosition(mode, game));

  let verdict = $state.raw<Verdict | null>(null);
  let revealed = $state(false);
  const untouched = $derived(session.game.moves === game.moves);

  session.turn.on('accepted', ({ command }) => {
    if (command.type !== 'swap' || revealed) return;
    verdict = verdictOn(lesson, command.move);
    revealed = isSolved(verdict);
    if (revealed) onsolved();
  });

  function reset(): void {
    verdict = null;
    session.send({ type: 'LOAD', game });
  }

  function reveal(): void {
    reset();
    revealed = true;
  }

  const watch = (): void => session.send({ type: 'SWAP', move: best });

  // The two buttons stay and change their jobs, so the focus is never left on one that has gone.
  const action = $derived.by(() => {
    if (untouched) {
      return revealed
        ? { name: t('Watch it'), run: watch }
        : { name: t('Show the answer'), run: reveal };
    }
    return { name: revealed ? t('Reset the board') : t('Try again'), run: reset };
  });
  const onward = $derived.by(() => {
    if (!revealed && !untouched)
      return { name: t(msg('Answer', 'Button: shows the answer')), run: reveal };
    return { name: hasNext ? t('Next') : t('Done'), run: ondone };
  });
</script>

<div class="retry stack">
  <div class="headline">
    <Marquee {session}>
      <h3 class="row" tabindex="-1" {@attach takeFocus}>
        <CoachEmblem />
        {headlineOf(lesson)}
      </h3>
    </Marquee>
  </div>
  <div class="board">
    <Board {session} coordinates readonly={!untouched}>
      {#if untouched}
        <CellMark kind="worse" {...played} />
        {#if revealed}<CellMark kind="better" {...best} />{/if}
      {/if}
    </Board>
  </div>
  <div class="talk stack">
    <p role="status">
      {#if verdict}<strong>{describeVerdict(verdict)}</strong>{/if}
      {#if revealed}
        <Trans message={ANSWER} values={{ move: printMove(best) }}>
          {#snippet mark(move)}<strong class="text-good">{move}</strong>{/snippet}
        </Trans>
        {describeReasons(reasons)}
      {:else if !verdict}
        <Trans message={QUESTION} values={{ move: printMove(played), points: roughCost(lesson) }}>
          {#snippet mark(move)}<strong class="text-danger">{move}</strong>{/snippet}
        </Trans>
      {/if}
    </p>
    <div class="actions">
      {#if onback}<Button
          square
          icon="back"
          label={t('Back to the review')}
          onclick={onback}
        />{/if}
      <button class="button wide" onclick={action.run}>{action.name}</button>
      <button class={['button', { primary: revealed }]} onclick={onward.run}>{onward.name}</button>
    </div>
  </div>
</div>

<style>
  h3 {
    gap: var(--space-4);
    outline: none;
    font-size: var(--font-md);
    --emblem: 28px;
  }

  .board {
    justify-self: center;
    width: min(100%, max(17rem, 100dvh - 20rem));
    /* The coordinates stand out below the frame. */
    margin-block-end: var(--space-3);
  }

  .talk {
    align-content: start;
  }

  /* Room for the longest answer, so that the board does not jump under the finger. */
  p {
    min-height: 5.4em;
    font-size: var(--font-md);
    line-height: 1.35;
  }

  .actions {
    display: flex;
    gap: var(--space-4);
  }

  .wide {
    flex: 1 1 0;
    padding: 0 var(--space-4);
  }

  @media (--side-by-side) {
    .retry {
      grid-template: auto 1fr / minmax(13rem, min(30rem, 100dvh - 7rem)) minmax(15rem, 1fr);
      column-gap: var(--space-7);
    }

    .headline {
      min-height: 5rem;
    }

    h3 {
      font-size: var(--font-lg);
      --emblem: 44px;
    }

    .board {
      grid-area: 1 / 1 / 3;
      width: 100%;
      margin-block-end: 0;
    }
  }
</style>
