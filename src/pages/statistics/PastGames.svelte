<!-- The last games played, each with its review and its links. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Day } from '../../engine/calendar';
  import Failure from '../../kit/downloads/Failure.svelte';
  import Section from '../../kit/statistics/Section.svelte';
  import { formatNumber } from '../../platform/language/format';
  import { t } from '../../platform/language/t';
  import { modeOf } from '../../platform/modes';
  import type { PastGame } from '../../platform/profile/past-games';
  import { onOtherTabSaved } from '../../platform/storage/other-tabs';
  import { readPastGames } from '../../platform/storage/past-games';
  import type { Store } from '../../platform/storage/store';
  import { dateOfPastGame, describePastGame } from './describe-past-game';
  import PastGameDialog from './PastGameDialog.svelte';

  const { store, today }: { store: Store; today: Day } = $props();
  const id = $props.id();

  let reading = $state.raw(untrack(() => readPastGames(store, today)));
  onOtherTabSaved(() => {
    const fresh = readPastGames(store, today);
    // The old list stays until the new one is there, so that the page does not jump.
    fresh.then(
      () => (reading = fresh),
      () => {},
    );
  });
  let shown = $state.raw<{ game: PastGame; view: 'review' | 'share' } | null>(null);
</script>

{#snippet action(game: PastGame, view: 'review' | 'share', label: string, about: string)}
  <button class="button" aria-describedby={about} onclick={() => (shown = { game, view })}>
    {label}
  </button>
{/snippet}

<Section title={t('Recent games')} aside={t('Newest first')}>
  {#await reading then { games, isComplete }}
    {#if !isComplete}
      <p class="soft">{t('The saved list cannot be read, so earlier games may be missing.')}</p>
    {:else if games.length === 0}
      <p class="soft">
        {t(
          'Games that you finish appear here, to review or share. Expedition levels and puzzles have their own sections below.',
        )}
      </p>
    {/if}
    {#if games.length > 0}
      <ol aria-label={t('Recent games')}>
        {#each games as game, index (game.id)}
          {const about = $derived(`${id}-${index}`)}
          <li class="row wrap">
            <div id={about}>
              <p>
                <b>{t(modeOf(game.mode).name)}</b> <b class="gold">{formatNumber(game.score)}</b>
              </p>
              <p class="soft text-xs">{describePastGame(game)}</p>
              <p class="soft text-xs">{dateOfPastGame(game)}</p>
            </div>
            {#if !game.run}{@render action(game, 'review', t('Review'), about)}{/if}
            {@render action(game, 'share', t('Share'), about)}
          </li>
        {/each}
      </ol>
    {/if}
  {:catch error}
    <Failure {error} />
  {/await}
</Section>

{#if shown}
  <PastGameDialog {...shown} {store} onclose={() => (shown = null)} />
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 22rem), 1fr));
    gap: 0 var(--space-8);
  }

  li {
    gap: var(--space-3);
    padding: var(--space-3) 0;
    border-block-start: 1px solid var(--line-faint);
  }

  li div {
    flex: 1 1 6rem;
    min-width: 0;
  }

  .button {
    padding: 0 var(--space-4);
    font-size: var(--font-sm);
  }
</style>
