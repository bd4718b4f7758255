<!-- The way down, a region at a time, opening at the next step or at what has just been won. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { RunningApp } from '../../../../kit/app';
  import BackButton from '../../../../kit/navigation/BackButton.svelte';
  import ModeLinks from '../../../../kit/navigation/ModeLinks.svelte';
  import { observe } from '../../../../kit/observe.svelte';
  import Announcer from '../../../../kit/parts/Announcer.svelte';
  import Icon from '../../../../kit/parts/Icon.svelte';
  import PageTitle from '../../../../kit/parts/PageTitle.svelte';
  import { remembered } from '../../../../kit/parts/places.svelte';
  import { takeFocus } from '../../../../kit/parts/take-focus';
  import { setSoundMood } from '../../../../kit/session/sound-link';
  import WorkshopLink from '../../../../kit/workshop/WorkshopLink.svelte';
  import { t } from '../../../../platform/language/t';
  import { CAVE_SONGS } from '../../audio/songs';
  import { LAST_LEVEL } from '../../rules/level';
  import ObstacleDefs from '../ObstacleDefs.svelte';
  import { caveAt } from '../regions';
  import type { Viewport } from './camera';
  import CaveButtons from './CaveButtons.svelte';
  import { nextStepOf, starsAmong, stopsOf } from './journey';
  import { describeNews, footSpot, viewOf } from './moment';
  import RegionPicker from './RegionPicker.svelte';
  import RegionView from './RegionView.svelte';
  import { showNews } from './show-news.svelte';
  import StarTally from './StarTally.svelte';

  const { app }: { app: RunningApp } = $props();

  const stored = $derived(observe(app.store));
  const begun = $derived(stored.current.inProgress.expedition);
  const stops = $derived(
    stopsOf(stored.current.profile, begun?.moves ? Number(begun.setup) : null),
  );
  const next = $derived(nextStepOf(stops));
  const nextCave = $derived(caveAt(next.stop?.number ?? LAST_LEVEL));

  $effect(() => setSoundMood(CAVE_SONGS[nextCave.scenery]));

  let caves = $state.raw() as RegionView;
  const viewport: Viewport = {
    get region() {
      return region;
    },
    get scroller() {
      return caves.element();
    },
    cutTo: (place) => turnTo(place.region, `[data-spot="${place.spot}"]`),
  };
  const show = untrack(() => showNews(app.store, stops, viewport));
  const { news, before, opening, ending } = show;
  const view = $derived(show.beat ?? viewOf(stops));

  // A player who has won stars since the last visit is shown those, and not the old place.
  const visit = `expedition:${untrack(() => starsAmong(stops))}`;
  const kept = remembered<number>(`${visit}:region`);
  const firstRegion = untrack(() => opening?.region ?? kept.current ?? nextCave.region);
  kept.current = ending?.region ?? firstRegion;

  let region = $state(firstRegion);
  let caveInView = $state(0);
  let hasTurned = $state(false);
  const FADE = 400;

  /** Shows a region at what the selector finds there, or else at its top. */
  async function turnTo(to: number, selector?: string): Promise<Element | null> {
    if (to !== region) caveInView = 0;
    kept.current = region = to;
    hasTurned = true;
    await tick();
    const scroller = caves.element();
    const found = selector ? scroller.querySelector(selector) : null;
    if (found) found.scrollIntoView({ block: 'center' });
    else scroller.scrollTop = 0;
    return found;
  }

  async function descend(): Promise<void> {
    await turnTo(region + 1);
    caves.element().querySelector('h2')?.focus({ preventScroll: true });
  }

  async function climb(): Promise<void> {
    const foot = await turnTo(region - 1, `[data-spot="${footSpot(region - 1)}"]`);
    foot?.querySelector('button')?.focus({ preventScroll: true });
  }
</script>

<PageTitle title={t('Expedition')} />
<ObstacleDefs />

<!-- A region's fifty stops come last, so that Tab reaches all else before them. -->
<main>
  <header class="row wrap">
    <BackButton />
    <div class="workshop"><WorkshopLink /></div>
    <h1 class="grow" tabindex="-1" {@attach !news && takeFocus}>{t('Expedition')}</h1>
    <StarTally stops={view.stops} tempo={show.tempo} />
  </header>
  <div class="action stack">
    {#if news}<p class="text-gold bold">{describeNews(news)}</p>{/if}
    <a class="button primary" href={next.href} {@attach news && takeFocus}>
      <Icon name="play" />
      {next.label}
    </a>
  </div>
  <div class="modes foot"><ModeLinks layout="tabs" current="expedition" /></div>
  <div class="shortcuts wrap">
    <RegionPicker
      current={region}
      next={next.stop && nextCave.region}
      {stops}
      onchoose={(chosen) => turnTo(chosen, '[aria-current]')}
    />
    <CaveButtons {region} current={caveInView} />
  </div>
  <div class="window">
    {#key region}
      <RegionView
        bind:this={caves}
        {region}
        {view}
        {before}
        tempo={show.tempo}
        {visit}
        opening={opening?.spot}
        fade={hasTurned ? FADE : 0}
        onlook={(cave) => (caveInView = cave)}
        onclimb={climb}
        ondescend={descend}
      />
    {/key}
  </div>
  <Announcer />
</main>

<style>
  main {
    display: grid;
    grid-template:
      'header' auto
      'shortcuts' auto
      'caves' minmax(140px, 1fr)
      'action' auto
      'modes' auto / minmax(0, 1fr);
    height: 100%;
    background: var(--panel-sunken);
  }

  header {
    grid-area: header;
    gap: 0 var(--space-4-px);
    padding: var(--space-3-px) var(--space-5-px) var(--space-1-px);
  }

  /* It comes before the title for the keyboard, so that one Tab leads from there to the main action. */
  .workshop {
    order: 1;
  }

  h1 {
    font-size: min(var(--font-2xl), 11cqw);
    font-weight: 900;
  }

  .action {
    grid-area: action;
    gap: var(--space-3-px);
    justify-self: center;
    width: min(100% - 24px, 26rem);
    margin: var(--space-4-px) 0 var(--space-2-px);
    font-size: var(--font-sm);
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
  }

  .primary {
    min-height: 3.1rem;
    font-size: var(--font-lg);
  }

  .modes {
    grid-area: modes;
    justify-self: center;
    width: min(100% - 12px, 26rem);
    padding-block-end: var(--space-2-px);
  }

  .shortcuts {
    grid-area: shortcuts;
    gap: var(--space-2-px);
    padding: var(--space-1-px) var(--space-3-px) var(--space-2-px);
  }

  .window {
    position: relative;
    grid-area: caves;
    border-block: 1px solid var(--line);
    background: var(--well);
  }

  /* The title, three digits of stars and two buttons share one line. */
  @container stage (--phone-width) or (--phone-landscape) {
    header {
      padding-inline: var(--space-3-px);
    }

    h1 {
      font-size: min(var(--font-xl), 11cqw);
    }
  }

  /* Enlarged text would leave the caves a slit, so the page scrolls instead. */
  @container stage (--narrow) {
    main {
      grid-template-rows: auto auto minmax(55cqh, 1fr) auto auto;
    }
  }

  /* stylelint-disable-next-line gemmatch/named-breakpoints -- the sum of its three columns */
  @container stage (min-width: 68rem) {
    main {
      grid-template:
        'header shortcuts shortcuts' auto
        'caves caves caves' minmax(140px, 1fr)
        'modes action .' auto / minmax(21rem, 1fr) 26rem minmax(21rem, 1fr);
    }

    header {
      gap: var(--space-6);
      padding-block-end: var(--space-3-px);
    }

    h1 {
      flex: none;
    }

    .shortcuts {
      place-self: center end;
      width: min(100%, 60rem);
    }

    .action {
      margin: var(--space-4-px) 0;
    }

    .modes {
      place-self: center start;
      width: min(100% - 12px, 22rem);
      margin-inline-start: var(--space-3-px);
      padding: 0;
    }
  }

  /* A phone on its side has no height to spare, so all but the caves stands beside them. */
  @container stage (--phone-landscape) {
    main {
      grid-template:
        'header caves' auto
        'shortcuts caves' auto
        'action caves' 1fr
        'modes caves' auto / clamp(20rem, 43cqw, 22.5rem) minmax(0, 1fr);
    }

    .action {
      align-self: center;
    }

    .window {
      min-height: 0;
      border-block: 0;
      border-inline-start: 1px solid var(--line);
    }
  }
</style>
