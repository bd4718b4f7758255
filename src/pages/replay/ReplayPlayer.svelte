<!-- A shared board game on the live board, with the controls of a video. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { msg } from '../../engine/message';
  import type { Mode } from '../../engine/mode';
  import { printMove } from '../../engine/notation';
  import Board from '../../kit/board/Board.svelte';
  import CellMark from '../../kit/board/CellMark.svelte';
  import Marquee from '../../kit/board/Marquee.svelte';
  import { observe } from '../../kit/observe.svelte';
  import Button from '../../kit/parts/Button.svelte';
  import Icon from '../../kit/parts/Icon.svelte';
  import Trans from '../../kit/parts/Trans.svelte';
  import { openReplay } from '../../kit/session/sandbox';
  import { formatClock, formatNumber } from '../../platform/language/format';
  import { t } from '../../platform/language/t';
  import type { SharedBoardGame } from '../../platform/links/open';
  import { printRoute } from '../../platform/links/routes';
  import { modeOf } from '../../platform/modes';

  interface Props {
    shared: SharedBoardGame;
    mode: Mode;
  }

  const { shared, mode }: Props = $props();
  const [replay, session] = untrack(() => openReplay(mode, shared.record));
  const snapshot = observe(replay);
  const { position, length, swapAfter } = $derived(snapshot.current.context);
  const playing = $derived(snapshot.current.matches('playing'));
  const nextMove = $derived(position < length ? swapAfter(position).move : null);
  const place = $derived(t('Move {position, number} of {length, number}', { position, length }));
  const name = $derived(modeOf(mode.id).name);

  const RESULT = msg('<b>{score, number}</b> in {moves, plural, one {# move} other {# moves}}');
  const PLAY = msg('Play', 'Button: starts a replay');
  const SCRUBBER = msg('Position', 'Slider: how far a replay has got');

  const seek = (position: number): void => replay.send({ type: 'SEEK', position });
</script>

<div class="player stack">
  <div class="scores row wrap">
    <div>
      <p class="label">{t('Score')}</p>
      <p class="gold score" data-score={session.game.score}>{formatNumber(session.game.score)}</p>
    </div>
    <div class="final">
      <Marquee {session}>
        <div class="stack">
          <p class="label">
            {shared.outcome === null ? t('{mode}, unfinished', { mode: name }) : t(name)}
          </p>
          <p>
            <Trans message={RESULT} values={{ score: shared.scores.at(-1) ?? 0, moves: length }} />
          </p>
        </div>
      </Marquee>
    </div>
  </div>

  <div class="board">
    <Board {session} readonly coordinates>
      {#if nextMove && session.turnSnapshot.hasTag('ready')}
        <CellMark kind="hint" {...nextMove} />
      {/if}
    </Board>
  </div>

  <div class="controls stack">
    <div>
      <p class="place soft row wrap">
        <span>{place}</span>
        {#if mode.timeLeft}<span>
            {t('{time} left', { time: formatClock(mode.timeLeft(session.game)) })}
          </span>{/if}
        {#if nextMove}<span>{t('Next: {move}', { move: printMove(nextMove) })}</span>{/if}
      </p>
      <input
        type="range"
        aria-label={t(SCRUBBER)}
        aria-valuetext={place}
        min="0"
        max={length}
        value={position}
        oninput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
    </div>
    <div class="transport wrap">
      <Button
        square
        icon="back"
        label={t('Previous move')}
        disabled={position === 0}
        onclick={() => seek(position - 1)}
      />
      <button
        class="button grow"
        disabled={length === 0}
        onclick={() => replay.send({ type: playing ? 'PAUSE' : 'PLAY' })}
      >
        <Icon name={playing ? 'pause' : 'play'} />{playing ? t('Pause') : t(PLAY)}
      </button>
      <Button
        square
        icon="next"
        label={t('Next move')}
        disabled={position === length}
        onclick={() => replay.send({ type: 'NEXT' })}
      />
    </div>
    <a class="button primary" href={printRoute({ type: 'challenge', query: shared.key })}>
      {t('Take the challenge')}
    </a>
  </div>
</div>

<style>
  .player {
    width: 100%;
    max-width: max(21rem, 100dvh - 19.5rem);
    margin: calc(-1 * var(--space-4)) auto calc(-1 * var(--space-7));
  }

  .scores,
  .place {
    gap: 0 var(--space-5);
    justify-content: space-between;
  }

  .score {
    font-size: var(--font-3xl);
    line-height: 1;
  }

  .final {
    flex: 1 1 9rem;
    align-self: stretch;
    text-align: end;
  }

  .final .stack {
    gap: 0;
    align-content: end;
  }

  .place {
    padding-block-start: var(--space-2);
    font-size: var(--font-sm);
    font-variant-numeric: tabular-nums;
  }

  input {
    display: block;
    width: 100%;
    height: var(--touch);
    margin: calc(-1 * var(--space-2)) 0;
    border-radius: var(--radius-md);
    padding: 0 var(--space-5);
    outline-offset: -0.5rem;
    accent-color: var(--gold);
    cursor: pointer;
  }

  .transport {
    gap: var(--space-4);
  }

  @media (--side-by-side) {
    .player {
      grid-template: auto auto / minmax(14rem, min(40rem, 100dvh - 5rem)) minmax(15rem, 22rem);
      gap: var(--space-5) var(--space-8);
      justify-content: center;
      max-width: none;
    }

    .board {
      grid-area: 1 / 1 / 3;
    }

    .scores {
      align-self: end;
    }

    .final {
      flex-basis: 100%;
      order: -1;
      height: 5rem;
      margin-block-end: var(--space-4);
      text-align: start;
    }

    .score {
      font-size: var(--font-4xl);
    }

    .controls {
      align-self: start;
    }
  }
</style>
