<!-- One set of the list: how far the player is with it, and a card for each puzzle. -->
<script lang="ts">
  import { counted } from '../../../engine/words';
  import Meter from '../../../kit/parts/Meter.svelte';
  import type { Profile } from '../../../platform/profile/profile';
  import { PUZZLE_SETS } from '../content/sets';
  import { markOn, SOLVED_UNAIDED } from '../progress';
  import { linkTo, nameOfNumber } from './catalogue';
  import Mark, { MARK_NAMES } from './Mark.svelte';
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
  const progress = $derived(
    `${solved} of ${puzzles.length} solved${crowns > 0 ? `, ${counted(crowns, 'crown')}` : ''}`,
  );
</script>

<section class="stack" aria-labelledby={titleId}>
  <div class="heading spread">
    <h2 class="text-xl" id={titleId}>{name}</h2>
    <span class="soft text-sm" aria-hidden="true">{progress}</span>
  </div>
  <Meter label={name} value={solved} max={puzzles.length} text={progress} />
  <p class="soft text-sm">{summary}</p>
  <ul>
    {#each puzzles as { number, name, board, moves }, place (number)}
      {const mark = $derived(marks[place])}
      {const status = $derived(number === next ? 'Next' : MARK_NAMES[mark])}
      <li>
        <a
          class="panel centred"
          href={linkTo(nameOfNumber(number))}
          aria-label="{number}. {name}, {counted(moves, 'move')}. {status}"
          aria-current={number === next ? 'step' : undefined}
        >
          <Thumbnail {board} hue={SET_HUES[set]} />
          <b>{number}. {name}</b>
          <small class="soft text-2xs">{counted(moves, 'move')}</small>
          {#if number === next}
            <span class="corner next">Next</span>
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
