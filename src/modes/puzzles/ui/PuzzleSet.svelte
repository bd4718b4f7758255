<!-- One set of the list: how far the player is with it, and a card for each puzzle. -->
<script lang="ts">
  import { counted } from '../../../engine/words';
  import Meter from '../../../kit/parts/Meter.svelte';
  import type { Profile } from '../../../platform/profile/profile';
  import { PUZZLE_SETS } from '../content/sets';
  import { markOn, SOLVED_UNAIDED } from '../progress';
  import { linkTo, nameOfNumber } from './catalogue';
  import Mark, { MARK_NAMES } from './Mark.svelte';
  import { hueOfSet } from './skies';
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

<section aria-labelledby={titleId}>
  <div class="heading">
    <h2 id={titleId}>{name}</h2>
    <span class="soft" aria-hidden="true">{progress}</span>
  </div>
  <Meter label={name} value={solved} max={puzzles.length} text={progress} />
  <p class="soft">{summary}</p>
  <ul>
    {#each puzzles as { number, name, board, moves }, place (number)}
      {const mark = $derived(marks[place])}
      <li>
        <a
          class="panel"
          href={linkTo(nameOfNumber(number))}
          aria-label="{number}. {name}, {counted(moves, 'move')}. {number === next
            ? 'Next'
            : MARK_NAMES[mark]}"
          aria-current={number === next ? 'step' : undefined}
        >
          <Thumbnail {board} hue={hueOfSet(set)} />
          <b>{number}. {name}</b>
          <small class="soft">{counted(moves, 'move')}</small>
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
    display: grid;
    gap: 0.45rem;
    margin-top: 0.6rem;
    --meter-height: 0.5rem;
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1rem;
    align-items: baseline;
    justify-content: space-between;
  }

  h2 {
    font-size: 1.25rem;
  }

  .heading span,
  p {
    font-size: 0.875rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns, 3), minmax(0, 1fr));
    gap: 0.7rem 0.5rem;
    margin: 0.2rem 0 0;
    padding: 0;
    list-style: none;
  }

  a {
    position: relative;
    display: grid;
    grid-template-rows: auto 1fr;
    gap: 0.1rem;
    height: 100%;
    padding: 0.3rem 0.3rem 0.45rem;
    color: inherit;
    line-height: 1.15;
    text-align: center;
    text-decoration: none;
    /* Clear of the tabs, when the keyboard brings it into view. */
    scroll-margin-bottom: 5.5rem;
  }

  a:hover {
    border-color: var(--text);
  }

  a[aria-current='step'] {
    border-color: var(--gold);
    box-shadow:
      0 0 0 1px var(--gold),
      0 0 1rem #ffd66655;
  }

  b {
    align-self: center;
    margin-top: 0.25rem;
    font-size: 0.875rem;
  }

  small {
    font-size: 0.75rem;
  }

  /* Half off the card, so that it hides no tile. */
  .corner {
    position: absolute;
    top: -0.4rem;
    right: -0.3rem;
    --mark: 1.8rem;
  }

  .next {
    font-weight: 900;
    padding: 0.1rem 0.4rem;
    border-radius: 0.4rem;
    background: var(--gold);
    color: #2b1a02;
    font-size: 0.75rem;
  }

  @container stage (max-width: 19rem) {
    ul {
      --columns: 2;
    }
  }

  @container stage (min-width: 30rem) {
    ul {
      --columns: 4;
    }
  }

  @container stage (min-width: 44rem) {
    ul {
      --columns: 6;
    }
  }
</style>
