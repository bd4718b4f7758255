<!-- The review or the links of a game in the list. -->
<script lang="ts">
  import { keptReviewOf } from '../../coach/squares';
  import Coach from '../../coach/ui/Coach.svelte';
  import { gradesOffer } from '../../coach/ui/grade-words';
  import { rivalsOf, type Rival } from '../../engine/journal';
  import type { GameRecord } from '../../engine/record';
  import Failure from '../../kit/downloads/Failure.svelte';
  import { screensOf } from '../../kit/mode-screens';
  import { observe } from '../../kit/observe.svelte';
  import Dialog from '../../kit/parts/Dialog.svelte';
  import Share from '../../kit/share/Share.svelte';
  import { t } from '../../platform/language/t';
  import { resultOf, type PastGame } from '../../platform/profile/past-games';
  import { gameRecordOf } from '../../platform/session/game-record';
  import { readPastGame } from '../../platform/storage/past-games';
  import type { Store } from '../../platform/storage/store';
  import { describePastGame } from './describe-past-game';

  interface Props {
    game: PastGame;
    view: 'review' | 'share';
    store: Store;
    /** Whom to answer, if not the one that it was played against. */
    rival?: Rival;
    onclose: () => void;
  }

  const { game, view, store, rival, onclose }: Props = $props();
  const result = $derived(resultOf(game));
  const { ShareResult } = $derived(screensOf(game.mode));
  const stored = $derived(observe(store));
  const kept = $derived(keptReviewOf(stored.current.profile, game));

  async function read(id: string): Promise<{ record: GameRecord; played?: Rival }> {
    const history = await readPastGame(store, id);
    return { record: await gameRecordOf(history), played: rivalsOf(history).at(-1) };
  }
</script>

{#if result}
  <Dialog title={t('Share')} {onclose}>
    <p class="soft">{describePastGame(game)}</p>
    <ShareResult {result} {store} />
  </Dialog>
{:else}
  {#await read(game.id) then { record, played }}
    {#if view === 'review'}
      <Coach {record} {onclose} />
    {:else}
      <Share
        {record}
        own={kept && gradesOffer(game, kept)}
        {store}
        rival={rival ?? played}
        {onclose}
      />
    {/if}
  {:catch error}
    <Dialog title={t('Not available')} {onclose}><Failure {error} /></Dialog>
  {/await}
{/if}
