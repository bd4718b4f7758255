<script lang="ts">
  import { entrance } from '../../../kit/animation/attachments.svelte';
  import Icon from '../../../kit/parts/Icon.svelte';
  import { takeFocus } from '../../../kit/parts/take-focus';
  import type { NumberedPuzzle } from '../content/sets';
  import { linkTo, nameOfNumber } from './catalogue';
  import Ending from './Ending.svelte';
  import Mark from './Mark.svelte';
  import { lacksCrown, verdictOn, type Solving } from './solving';

  interface Props {
    solving: Solving;
    next: NumberedPuzzle | undefined;
    duration: number;
    /** Deals the puzzle afresh, with its hint forgotten. */
    onretry: () => void;
    /** Given if there is anything to share. */
    onshare?: () => void;
  }

  const { solving, next, duration, onretry, onshare }: Props = $props();

  const land = entrance(() => ({
    keyframes: [
      { transform: 'scale(0) rotate(-120deg)', easing: 'ease-out' },
      { transform: 'scale(1.2) rotate(8deg)', offset: 0.65, easing: 'ease-in-out' },
      { transform: 'scale(1) rotate(0deg)' },
    ],
    duration: duration * 2,
  }));
</script>

<Ending title="Solved" text={verdictOn(solving)} size="whole" {duration}>
  {#snippet crest()}
    {#if solving.identity.type !== 'link'}
      <div class="crest" {@attach land}><Mark mark={solving.mark} /></div>
    {/if}
  {/snippet}
  {#snippet actions(arriving)}
    <a
      class="button primary"
      href={next ? linkTo(nameOfNumber(next.number)) : '#/puzzles'}
      aria-disabled={arriving}
      {@attach takeFocus}
    >
      {next ? 'Next puzzle' : 'All puzzles'}
      <Icon name="next" />
    </a>
    <div class="buttons">
      {#if lacksCrown(solving)}
        <button class="button" aria-disabled={arriving} onclick={onretry}>
          Try for the crown
        </button>
      {/if}
      <!-- A row holds two, and the list is under the board as well. -->
      {#if next && !(lacksCrown(solving) && onshare)}
        <a class="button" href="#/puzzles" aria-disabled={arriving}>All puzzles</a>
      {/if}
      {#if onshare}
        <button class="button" aria-disabled={arriving} onclick={onshare}>
          <Icon name="share" /> Share
        </button>
      {/if}
    </div>
  {/snippet}
</Ending>

<style>
  .crest {
    border-radius: 50%;
    background: radial-gradient(closest-side, #ffffff40, transparent);
    --mark: 26cqw;
  }

  .primary {
    min-width: 55cqw;
  }

  @container board (max-width: 17.5rem) {
    .crest {
      display: none;
    }
  }
</style>
