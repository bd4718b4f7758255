<!-- The end of a board game: a record, a near miss or an ordinary game. -->
<script lang="ts">
  import { counted } from '../../engine/words';
  import ModeEmblem from '../art/ModeEmblem.svelte';
  import Icon from '../parts/Icon.svelte';
  import { takeFocus } from '../parts/take-focus';
  import { titleOf, verdictOn } from './comparison';
  import EndingCard from './EndingCard.svelte';
  import type { EndingProps } from './result-props';
  import Trophy from './Trophy.svelte';

  const { session, profile, onrestart, onreview, onshare }: EndingProps = $props();
  const { game, definition } = $derived(session);
  const { kind, headline, line } = $derived(verdictOn(session, profile));
  const isRepeat = $derived(!definition.isSaved || session.rival !== undefined);
</script>

<!-- After "No Moves", a click anywhere starts a fresh board. -->
<EndingCard
  {session}
  {headline}
  {onreview}
  title={titleOf(session)}
  tone={kind}
  onelsewhere={game.outcome === 'noMoves' ? onrestart : undefined}
>
  {#snippet emblem()}
    {#if kind === 'ordinary'}<ModeEmblem mode={game.mode} />{:else}<Trophy {kind} />{/if}
  {/snippet}
  {#if line}<strong>{line}</strong>{/if}
  <p class="soft">{counted(game.moves, 'move')} · Best combo {game.bestChain}</p>
  {#snippet actions(arriving)}
    <button class="button primary" aria-disabled={arriving} onclick={onrestart} {@attach takeFocus}>
      <Icon name="restart" />
      {isRepeat ? 'Play again' : 'New game'}
    </button>
    {#if game.moves > 0}
      <button class="button" aria-disabled={arriving} onclick={onshare}>
        <Icon name="share" /> Share
      </button>
    {:else if !definition.isSaved}
      <a class="button" href="#/classic" aria-disabled={arriving}>Play Classic</a>
    {/if}
  {/snippet}
</EndingCard>
