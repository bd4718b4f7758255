<!-- One set of the list: how far the player is with it, and a card for each puzzle. -->
<script lang="ts">
  import { msg } from '../../../engine/message';
  import Meter from '../../../kit/parts/Meter.svelte';
  import { t } from '../../../platform/language/t';
  import type { Profile } from '../../../platform/profile/profile';
  import { PUZZLE_SETS } from '../content/sets';
  import { markOn, SOLVED_UNAIDED } from '../progress';
  import { linkTo, nameOfNumber, numberedTitle } from './catalogue';
  import { moveCount } from './figures';
  import Mark from './Mark.svelte';
  import { MARK_NAMES } from './marks';
  import { SET_HUES } from './skies';
  import Thumbnail from './Thumbnail.svelte';

  interface Props {
    set: number;
    profile: Profile;
    /** The number of the puzzle to point out. */
    next?: number;
  }

  const { set, profile, next }: Props = $props();
  const titleId = $props.id();

  const { name, summary, puzzles } = $derived(PUZZLE_SETS[set]);
  const marks = $derived(puzzles.map(({ number }) => markOn(profile, nameOfNumber(number))));
  const solved = $derived(marks.filter(Boolean).length);
  const crowns = $derived(marks.filter((mark) => mark === SOLVED_UNAIDED).length);
  const progress = $derived.by(() => {
    const total = puzzles.length;
    return crowns === 0
      ? t('{solved, number} of {total, number} solved', { solved, total })
      : t(
          '{solved, number} of {total, number} solved, {crowns, plural, one {# crown} other {# crowns}}',
          { solved, total, crowns },
        );
  });
  const NEXT = msg('Next', 'the puzzle to solve next');
</script>

<section class="stack" aria-labelledby={titleId}>
  <div class="heading spread">
    <h2 class="text-xl" id={titleId}>{t(name)}</h2>
    <span class="soft text-sm" aria-hidden="true">{progress}</span>
  </div>
  <Meter label={t(name)} value={solved} max={puzzles.length} text={progress} />
  <p class="soft text-sm">{t(summary)}</p>
  <ul>
    {#each puzzles as { number, board, moves }, place (number)}
      {const title = $derived(numberedTitle(number))}
      {const mark = $derived(marks[place])}
      {const status = $derived(number === next ? NEXT : MARK_NAMES[mark])}
      <li>
        <a
          class="panel centred"
          href={linkTo(nameOfNumber(number))}
          aria-label={t('{title}, {moves, plural, one {# move} other {# moves}}. {status}', {
            title,
            moves,
            status,
          })}
          aria-current={number === next ? 'step' : undefined}
        >
          <Thumbnail {board} hue={SET_HUES[set]} />
          <b>{title}</b>
          <small class="soft text-2xs">{moveCount(moves)}</small>
          {#if number === next}
            <span class="corner next">{t(NEXT)}</span>
          {:else if mark}
            <span class="corner"><Mark {mark} /></span>
          {/if}
        </a>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    margin-block-start: var(--space-4);
    --meter-height: 0.5rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns, 3), minmax(0, 1fr));
    gap: var(--space-5) var(--space-4);
    margin: var(--space-2) 0 0;
  }

  a {
    position: relative;
    display: grid;
    grid-template-rows: auto 1fr;
    gap: var(--space-1);
    height: 100%;
    padding: var(--space-2) var(--space-2) var(--space-4);
    color: inherit;
    line-height: 1.15;
    text-decoration: none;
    /* Clear of the tabs, when the keyboard brings it into view. */
    scroll-margin-block-end: 5.5rem;
  }

  a:hover {
    border-color: var(--text);
  }

  a[aria-current='step'] {
    border-color: var(--gold);
    box-shadow:
      0 0 0 1px var(--gold),
      0 0 1rem var(--glow-soft);
  }

  b {
    align-self: center;
    margin-block-start: var(--space-2);
    font-size: var(--font-sm);
    hyphens: auto;
  }

  /* Half off the card, so that it hides no tile. */
  .corner {
    position: absolute;
    inset-block-start: -0.4rem;
    inset-inline-end: -0.3rem;
    display: flex;
    --mark: 1.8rem;
  }

  .next {
    font-weight: 900;
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius-sm);
    background: var(--gold);
    color: var(--text-on-light);
    font-size: var(--font-2xs);
  }

  @container stage (--narrow) {
    ul {
      --columns: 2;
    }
  }

  /* stylelint-disable-next-line gemmatch/named-breakpoints -- where a fourth card fits */
  @container stage (min-width: 30rem) {
    ul {
      --columns: 4;
    }
  }

  @container stage (--wide) {
    ul {
      --columns: 6;
    }
  }
</style>
