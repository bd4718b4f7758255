<!-- Up to three of the player's costly decisions from earlier days. With none, it shows nothing. -->
<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { catchUp, markPositions } from '../../coach/keep';
  import { isOfferedOn, loadLogics, offersFor, type Logics, type Offer } from '../../coach/offers';
  import BoardPicture from '../../coach/ui/BoardPicture.svelte';
  import SecondTry from '../../coach/ui/SecondTry.svelte';
  import type { Day } from '../../engine/calendar';
  import type { RunningApp } from '../../kit/app';
  import Icon from '../../kit/parts/Icon.svelte';
  import { dayFormat } from '../../platform/language/dates';
  import { t } from '../../platform/language/t';
  import { modeOf } from '../../platform/modes';

  const { app, today }: { app: RunningApp; today: Day } = $props();
  const id = $props.id();
  const formatShortDay = dayFormat({ day: 'numeric', month: 'short' });

  const store = $derived(app.store);
  const day = $derived(today);
  let logics = $state.raw<Logics>(new Map());
  const offers = $derived(offersFor(app.profile, day, logics));

  $effect(() => {
    const signal = getAbortSignal();
    void loadLogics(app.profile).then((loaded) => signal.aborted || (logics = loaded));
  });

  $effect(() => {
    void day;
    const signal = getAbortSignal();
    untrack(() => void catchUp(store, day, signal));
  });

  // Stored, so that they stay the same through the day, whatever is reviewed or solved later.
  $effect(() => {
    const fresh = offers.filter(({ position }) => !isOfferedOn(position, day));
    const boards = fresh.map(({ position }) => position.board);
    untrack(() => markPositions(store, boards, { offered: day }));
  });

  let open = $state.raw<Offer>();
  const next = $derived(
    offers
      .slice(offers.findIndex(({ position }) => position.board === open?.position.board) + 1)
      .find(({ position }) => !position.isSolved),
  );
</script>

{#if offers.length > 0}
  <section class="panel stack" aria-labelledby={id}>
    <div class="spread">
      <h2 {id}>{t('Second tries')}</h2>
      <p class="soft text-sm">{t('Can you find a better swap this time?')}</p>
    </div>
    <ul>
      {#each offers as offer (offer.position.board)}
        {const { review, position, game, played } = $derived(offer)}
        <li>
          <button
            class={['button', { solved: position.isSolved }]}
            aria-disabled={position.isSolved}
            onclick={() => !position.isSolved && (open = offer)}
          >
            <span class="picture">
              <BoardPicture board={game.board} move={played} kind="worse" />
            </span>
            <span class="soft text-xs">
              {t('{mode}, {date}', {
                mode: modeOf(review.mode).name,
                date: formatShortDay(review.day),
              })}
            </span>
            {#if position.isSolved}
              <span class="state row text-good"><Icon name="check" /> {t('Solved')}</span>
            {:else}
              <span class="state text-gold">
                {t('Retry move {move, number}', { move: game.moves + 1 })}
              </span>
            {/if}
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

{#if open}
  <SecondTry
    offer={open}
    onnext={next && (() => (open = next))}
    onclose={() => (open = undefined)}
  />
{/if}

<style>
  section {
    padding: var(--space-4-px);
  }

  .spread {
    padding-inline: var(--space-2);
  }

  h2 {
    font-size: var(--font-lg);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 5.5rem), 1fr));
    gap: var(--space-3-px);
  }

  .button {
    flex-direction: column;
    gap: var(--space-1);
    justify-content: start;
    width: 100%;
    height: 100%;
    padding: var(--space-2-px) var(--space-2-px) var(--space-3);
    overflow-wrap: anywhere;
  }

  .picture {
    width: min(100%, 10rem);
    margin-block-end: var(--space-1);
  }

  .soft {
    font-weight: 400;
  }

  .state {
    gap: var(--space-2);
    font-size: var(--font-sm);
  }

  .button.solved {
    border-color: var(--good);
    background: none;
    box-shadow: none;
    opacity: 1;
  }

  .solved .picture {
    opacity: 0.45;
  }
</style>
