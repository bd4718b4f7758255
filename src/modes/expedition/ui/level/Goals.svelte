<!-- What is left to do, and the moves left to do it in. -->
<script lang="ts">
  import { fill, msg, type Message } from '../../../../engine/message';
  import Icon from '../../../../kit/parts/Icon.svelte';
  import Trans from '../../../../kit/parts/Trans.svelte';
  import { URGENT_MOVES } from '../../../../kit/play/header-figures';
  import { t } from '../../../../platform/language/t';
  import type { Goal, Tracked } from '../../rules/level';
  import { statusOf } from '../goal-words';
  import GoalIcon from '../GoalIcon.svelte';

  const { goals, movesLeft }: { goals: readonly Tracked[]; movesLeft: number } = $props();

  const MOVES_LEFT = msg(
    '{count, plural, one {<mark>#</mark> move left} other {<mark>#</mark> moves left}}',
  );

  /** The marked number is large, and has a line to itself. */
  const LEFT: Readonly<Record<Exclude<Goal['type'], 'chain'>, Message<{ left: number }>>> = {
    gems: msg('<mark>{left, number}</mark> to collect'),
    make: msg('<mark>{left, number}</mark> to make'),
    setOff: msg('<mark>{left, number}</mark> to set off'),
    frost: msg('<mark>{left, number}</mark> to melt'),
    rock: msg('<mark>{left, number}</mark> to break'),
    chained: msg('<mark>{left, number}</mark> to free'),
    idol: msg('<mark>{left, number}</mark> to bring down'),
    moss: msg('<mark>{left, number}</mark> to cut'),
  };

  function captionOf({ type, count, left }: Tracked): Message {
    if (type !== 'chain') return fill(LEFT[type], { left });
    return left < count
      ? fill(msg('<mark>×{count, number}</mark> combo, best {best, number}'), {
          count,
          best: count - left,
        })
      : fill(msg('<mark>×{count, number}</mark> combo'), { count });
  }

  const isShort = $derived(movesLeft <= URGENT_MOVES && goals.some(({ left }) => left > 0));
</script>

{#snippet mark(figure: string)}<b class="row" translate="no">{figure}</b>{/snippet}

<div class="tally wrap">
  <p class={['panel', 'moves', { short: isShort }]}>
    <Trans message={MOVES_LEFT} values={{ count: movesLeft }} {mark} />
  </p>
  <ul class="panel wrap" aria-label={t('Goals')}>
    {#each goals as goal, index (index)}
      <li class={{ met: goal.left === 0 }}>
        <span class="unseen">{statusOf(goal)}</span>
        <span class="row" data-goal={index}><GoalIcon {goal} /></span>
        <span class="figure" aria-hidden="true">
          {#if goal.left === 0}
            <b class="row"><span class="tick"><Icon name="check" /></span></b>
            {t(msg('done', 'A goal has been met'))}
          {:else}
            <Trans message={captionOf(goal)} {mark} />
          {/if}
        </span>
      </li>
    {/each}
  </ul>
</div>

<style>
  .tally {
    gap: var(--space-3);
    --figure: min(2rem, 11cqw);
    --goal-icon: min(2.75rem, 13cqw);
  }

  .moves,
  .figure {
    display: grid;
    place-content: center;
    justify-items: center;
    color: var(--text-soft);
    font-size: var(--font-2xs);
    font-weight: 700;
    /* Tight, since some languages put words both above and below the figure. */
    line-height: 1.05;
    white-space: nowrap;
  }

  .moves {
    flex: 1 1 5rem;
    padding: var(--space-3) var(--space-2);
    --figure-colour: var(--gold);
  }

  .short {
    border-color: var(--danger);
    background: var(--danger-surface);
    --figure-colour: var(--text-urgent);
  }

  ul {
    flex: 12 1 13.5rem;
    gap: var(--space-4) var(--space-2);
    justify-content: space-evenly;
    padding: var(--space-3) var(--space-2);
  }

  /* A long caption takes room from the icon, before the goals take a second row. */
  li {
    position: relative;
    display: grid;
    flex: 1 1 min-content;
    grid-template-columns: minmax(1.4rem, var(--goal-icon)) max-content;
    align-items: center;
    max-width: max-content;
    gap: var(--space-2);
  }

  [data-goal] {
    --goal-icon: 100%;
  }

  .figure {
    min-width: 3.2rem;
  }

  b {
    height: 1.1em;
    color: var(--figure-colour, var(--text));
    font-size: var(--figure);
    font-weight: 900;
    font-variant-numeric: tabular-nums;
  }

  .tick {
    display: flex;
    padding: var(--space-1-em);
    border-radius: 30%;
    background: var(--good);
    color: var(--night);
    font-size: calc(var(--font-xl-em) / 2);
  }

  .met .figure {
    color: var(--good);
  }

  /* Beside the board, a second row is better than a small icon. */
  @container stage (--side-by-side) {
    li {
      grid-template-columns: var(--goal-icon) max-content;
    }
  }

  @container stage (--shorter) {
    .tally {
      --figure: min(1.6rem, 11cqw);
      --goal-icon: min(2.1rem, 13cqw);
    }

    .panel {
      padding-block: var(--space-1);
    }
  }

  @container stage (--tall) {
    .tally {
      --figure: min(2.5rem, 11cqw);
      --goal-icon: min(3.1rem, 13cqw);
    }
  }

  @container stage (--tall) and (--wide) {
    .tally {
      --figure: 3.2rem;
      --goal-icon: 4rem;
    }

    .figure {
      min-width: 6rem;
    }

    .moves,
    .figure {
      font-size: var(--font-sm);
    }
  }

  /* Beside the board there is height to spare. */
  @container stage (--shorter) and (--wider) {
    .tally {
      --figure: 2.3rem;
      --goal-icon: 2.5rem;
    }

    .panel {
      padding-block: var(--space-2);
    }
  }

  @container stage (--cramped) {
    .tally {
      --figure: 1.3rem;
      --goal-icon: 1.9rem;
      flex-wrap: nowrap;
      margin-inline-start: var(--space-3);
    }
  }
</style>
