<!-- The front door: today's games and how each went, and every game in progress. -->
<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import type { Day } from '../../engine/calendar';
  import type { RunningApp } from '../../kit/app';
  import StoneIcon from '../../kit/art/StoneIcon.svelte';
  import { CAVES } from '../../kit/caves/caves';
  import Scenery from '../../kit/caves/Scenery.svelte';
  import ModeLinks from '../../kit/navigation/ModeLinks.svelte';
  import PageLinks from '../../kit/navigation/PageLinks.svelte';
  import { SUNRISE } from '../../kit/navigation/sunrise';
  import { observe } from '../../kit/observe.svelte';
  import PageTitle from '../../kit/parts/PageTitle.svelte';
  import { keepPlace } from '../../kit/parts/places.svelte';
  import { takeFocus } from '../../kit/parts/take-focus';
  import { dayFormat } from '../../platform/language/dates';
  import { t } from '../../platform/language/t';
  import CardList from './CardList.svelte';
  import DayTiles from './DayTiles.svelte';
  import { overviewOf, readStored, type Stored } from './overview';
  import SecondTries from './SecondTries.svelte';
  import Streak from './streak/Streak.svelte';

  const { app, today }: { app: RunningApp; today: Day } = $props();

  const dateOf = dayFormat({ weekday: 'long', month: 'long', day: 'numeric' });
  /** Each day is spent in the next cave. */
  const cave = $derived(Number(today.slice(-2)) % CAVES.length);

  // A new day begins at the top.
  const place = keepPlace(`#/today/${untrack(() => today)}`, {
    scrollerOf: (main) => main.parentElement,
  });

  const inProgress = $derived(observe(app.store).current.inProgress);
  let stored = $state.raw<Stored>();
  $effect(() => {
    // It changes when a move that was left is finished, and when another tab plays.
    void inProgress;
    const signal = getAbortSignal();
    untrack(() => readStored(app.store)).then((read) => signal.aborted || (stored = read));
  });
</script>

<PageTitle title={t('Today')} />
<Scenery {cave} />

<!-- All at once, so that nothing shifts under a finger. -->
{#if stored}
  {const { overdue, todays, next, ...others } = $derived(overviewOf(stored, app.profile, today))}
  <main {@attach place}>
    <header class="row">
      <StoneIcon stones={SUNRISE} size="min(1.7em, 16vw)" rim={3} />
      <div>
        <h1 class="gold" tabindex="-1" {@attach takeFocus}>{t('Today')}</h1>
        <time class="bold" datetime={today}>{dateOf(today)}</time>
      </div>
    </header>

    <div class="parts">
      <div class="stack">
        <CardList title={t('Finish this first')} cards={overdue} {next} />
        <DayTiles {todays} {next} cards={stored.cards} profile={app.profile} day={today} />
        <CardList title={t('Up next')} cards={others.upNext} {next} />
      </div>
      <div class="aside stack">
        <Streak {app} {today} />
      </div>
      <div class="stack">
        <SecondTries {app} {today} />
        <CardList title={t('In progress')} cards={others.inProgress} {next} />
        <CardList title={t('More to play')} cards={others.suggested} {next} />
        <PageLinks />
      </div>
    </div>

    <div class="tabs well"><ModeLinks layout="tabs" current="today" /></div>
  </main>
{/if}

<style>
  main {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: var(--space-5);
    max-width: 40rem;
    min-height: 100%;
    margin: 0 auto;
    padding: 2cqh var(--space-5-px) var(--space-3-px);
    overflow-wrap: anywhere;
  }

  header {
    gap: var(--space-5);
    justify-content: center;
    font-size: clamp(var(--font-3xl), 4.6cqh, 1.3 * var(--font-4xl));
    line-height: 1.1;
  }

  h1 {
    font-size: inherit;
  }

  time {
    display: block;
    font-size: var(--font-md);
    text-shadow: 0 1px 0.4rem var(--well);
  }

  .parts,
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-5);
    align-content: start;
  }

  .tabs {
    position: sticky;
    inset-block-end: var(--space-3-px);
    z-index: 1;
    justify-self: center;
    width: min(100%, 30rem);
    padding: var(--space-2);
    background: var(--night);
    box-shadow: 0 0 1.5rem var(--shadow);
  }

  /* So that the tabs never hide what has the focus. */
  .parts :global(:is(a, button)) {
    scroll-margin-block-end: 5rem;
  }

  @container stage (--landscape) and (--wider) {
    main {
      max-width: 66rem;
    }

    .parts {
      grid-template: auto 1fr / minmax(0, 3fr) minmax(21rem, 2fr);
      column-gap: var(--space-6);
    }

    .aside {
      grid-row: span 2;
    }
  }

  @container stage (--desktop) {
    main {
      gap: 3cqh;
      padding-block-start: 5cqh;
      --picture-height: 22cqh;
    }
  }

  @container stage (--shortest) {
    main {
      gap: var(--space-3);
    }

    header {
      font-size: var(--font-xl);
    }

    header div {
      display: flex;
      flex-wrap: wrap;
      gap: 0 var(--space-5);
      align-items: baseline;
    }
  }

  /* With large text they take several rows, which would cover the page. */
  @container stage (--narrow) {
    .tabs {
      position: static;
    }
  }
</style>
