<!-- One cave on the map: its scenery and landmarks, its sign, and the path through its ten stops. -->
<script lang="ts">
  import { msg } from '../../../../engine/message';
  import { t } from '../../../../platform/language/t';
  import { LAST_LEVEL } from '../../rules/level';
  import { levelsOfCave } from '../../rules/regions';
  import { REGIONS, type PlacedCave } from '../regions';
  import CaveLight from './CaveLight.svelte';
  import Footpath from './Footpath.svelte';
  import { starsAmong, stopsIn, type Stop } from './journey';
  import Landmark from './Landmark.svelte';
  import { LANDMARKS, STARS_TO_LIGHT } from './landmarks';
  import Marker from './Marker.svelte';
  import { landmarkSpot, levelSpot, type View } from './moment';
  import StarTally from './StarTally.svelte';
  import StopLink from './StopLink.svelte';
  import { LAYOUTS, trailOf } from './trail';

  interface Props {
    cave: PlacedCave;
    view: View;
    /** Every stop as the player last saw it. */
    before: readonly Stop[];
    /** The milliseconds that a change takes to show. */
    tempo: number;
  }

  /** The new thing in each of the first five caves. The Deep mixes them all. */
  const TASKS = [
    msg('Collect gems.'),
    msg('Melt the frost.'),
    msg('Break rocks and chains.'),
    msg('Bring down the idols.'),
    msg('Cut back the moss.'),
  ];

  const { cave, view, before, tempo }: Props = $props();
  const id = $props.id();
  const { index } = $derived(cave);
  const trails = $derived(LAYOUTS.map((layout) => ({ layout, ...trailOf(layout, index) })));

  const { first, last } = $derived(levelsOfCave(index));
  const stops = $derived(stopsIn(view.stops, { first, last }));
  const lit = $derived(view.lit[index]);
  const isAllLit = $derived(lit === STARS_TO_LIGHT.length);
  const lacking = $derived(isAllLit ? 0 : Math.max(0, STARS_TO_LIGHT[lit] - starsAmong(stops)));
  /** A try at a level that is not reached moves the marker, but does not gild the way there. */
  const walked = $derived(
    view.stops.findLast(
      ({ number, status, isInProgress }) =>
        status === 'won' || (number === view.marker && !(isInProgress && status === 'unreached')),
    )?.number ?? 1,
  );

  /** Its place in every layout, of which the styles choose one. */
  const placeOf = (kind: 'stops' | 'exits' | 'landmarks', at: number): string =>
    trails
      .map(({ layout, [kind]: points }) => {
        const [x, y] = points[at];
        return `--${layout}-x:${x};--${layout}-y:${y}`;
      })
      .join(';');
</script>

<section
  class={{ isUnderRock: index > 0 }}
  aria-labelledby={id}
  style={trails.map(({ layout, height }) => `--${layout}-height:${height}`).join(';')}
>
  <div class="trail">
    <div class={['sign panel stack', { isAllLit }]}>
      <h3 {id} tabindex="-1" data-topic="cave-{index}">{t(cave.name)}</h3>
      <p class="facts wrap">
        <span>{t(TASKS.at(index) ?? REGIONS[cave.region].name)}</span>
        <StarTally {stops} {tempo} />
      </p>
      {#if isAllLit}
        <p class="text-2xs text-gold">{t('Every landmark is lit!')}</p>
      {:else if stops[0].status === 'unreached'}
        <p class="text-2xs">
          {t('You can try any level, but it earns no stars until you reach it.')}
        </p>
      {/if}
    </div>

    <ol start={first}>
      {#each stops as stop, at (stop.number)}
        {const isNext = $derived(stop.number === view.marker)}
        <li class="spot" style={placeOf('stops', at)} data-spot={levelSpot(stop.number)}>
          <StopLink
            {stop}
            {cave}
            {isNext}
            gain={stop.stars - before[stop.number - 1].stars}
            {tempo}
          />
          {#if isNext}<Marker from={view.walkedFrom} to={stop.number} {tempo} />{/if}
        </li>
      {/each}
    </ol>
    {#if view.leavingBy === last}
      <div class="spot exit" style={placeOf('exits', 0)}>
        <Marker from={view.walkedFrom} to={last + 1} {tempo} />
      </div>
    {/if}
  </div>

  <div class="scenery cover">
    <CaveLight {cave} {lit} {tempo} />
    <div class="trail">
      {#each trails as trail (trail.layout)}
        <div class={trail.layout}>
          <Footpath {trail} {first} {walked} leadsOn={last < LAST_LEVEL} {tempo} />
        </div>
      {/each}

      {#each LANDMARKS[index] as landmark, at (landmark)}
        <div
          class="spot landmark"
          style={placeOf('landmarks', at)}
          data-spot={landmarkSpot(index, at)}
        >
          <Landmark
            {landmark}
            isLit={at < lit}
            price={STARS_TO_LIGHT[at]}
            lacking={at === lit ? lacking : null}
            {tempo}
          />
        </div>
      {/each}
    </div>
  </div>
</section>

<style>
  section {
    position: relative;
    height: calc(var(--narrow-height) * 1rem);
    --stone: 82px;
  }

  /* A cave is painted only once it comes near the screen. */
  .scenery {
    content-visibility: auto;
  }

  /* The rock between one cave and the next. */
  .isUnderRock::after {
    position: absolute;
    inset: -1rem 0 auto;
    height: 2.4rem;
    background: linear-gradient(var(--panel-sunken), var(--well) 60%);
    clip-path: polygon(
      0 10%,
      14% 30%,
      31% 4%,
      48% 32%,
      66% 8%,
      83% 28%,
      100% 0,
      100% 95%,
      91% 62%,
      78% 100%,
      69% 64%,
      52% 82%,
      37% 60%,
      24% 98%,
      12% 66%,
      0 88%
    );
    content: '';
  }

  .trail {
    position: relative;
    z-index: 1;
    max-width: 26rem;
    height: 100%;
    margin: 0 auto;
  }

  .single,
  .wide {
    display: none;
  }

  .sign {
    position: absolute;
    inset: 1.6rem 0 auto;
    gap: var(--space-1);
    width: fit-content;
    max-width: calc(100% - 16px);
    margin: 0 auto;
    padding: var(--space-4) var(--space-5);
    background: var(--night);
    text-align: center;
  }

  h3 {
    font-size: min(var(--font-2xl), 9cqw);
    font-weight: 900;
  }

  .facts {
    gap: 0 var(--space-6);
    justify-content: center;
    font-size: var(--font-sm);
  }

  .isAllLit {
    border-color: var(--gold);
    box-shadow: 0 0 2rem var(--glow-soft);
  }

  .spot {
    position: absolute;
    inset-block-start: calc(var(--y) * 1rem);
    /* stylelint-disable-next-line declaration-property-value-allowed-list -- on a drawn trail */
    left: calc(var(--x) * 1%);
    --x: var(--narrow-x);
    --y: var(--narrow-y);
  }

  li {
    width: 30%;
    translate: -50% calc(var(--stone) / -2);
    /* Keeps the marker, and the level before, in view. */
    scroll-margin-block-start: 9rem;
  }

  .exit {
    width: var(--stone);
    translate: -50%;
  }

  .landmark {
    width: 46%;
    translate: -50% -75%;
  }

  .landmark:last-child {
    width: 64%;
  }

  @container caves (max-width: 19.5rem) {
    section {
      height: calc(var(--single-height) * 1rem);
    }

    .narrow {
      display: none;
    }

    .single {
      display: block;
    }

    .spot {
      --x: var(--single-x);
      --y: var(--single-y);
    }

    li {
      width: 76%;
    }
  }

  @container caves (min-width: 42rem) {
    section {
      height: calc(var(--wide-height) * 1rem);
      --stone: 96px;
    }

    .trail {
      max-width: 66rem;
    }

    .narrow {
      display: none;
    }

    .wide {
      display: block;
    }

    .spot {
      --x: var(--wide-x);
      --y: var(--wide-y);
    }

    li {
      width: 16%;
    }

    .landmark {
      width: 21%;
    }

    .landmark:last-child {
      width: 27%;
    }
  }
</style>
