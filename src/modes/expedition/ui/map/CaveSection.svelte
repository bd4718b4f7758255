<!-- One cave on the map: its scenery, its sign, and the path through its ten stops. -->
<script lang="ts">
  import { msg } from '../../../../engine/message';
  import { CAVES } from '../../../../kit/caves/caves';
  import CaveScenery from '../../../../kit/caves/CaveScenery.svelte';
  import { t } from '../../../../platform/language/t';
  import Footpath from './Footpath.svelte';
  import type { Stop } from './journey';
  import StarTally from './StarTally.svelte';
  import StopLink from './StopLink.svelte';
  import { trailOf } from './trail';

  interface Props {
    /** From 0. */
    index: number;
    stops: readonly Stop[];
    /** The first stop of the cave after it, if there is one. */
    beyond: Stop | undefined;
    next: Stop | null;
  }

  /** The new thing in each cave. */
  const TASKS = [
    msg('Collect gems.'),
    msg('Melt the frost.'),
    msg('Break rocks and chains.'),
    msg('Bring down the idols.'),
    msg('Cut back the moss.'),
  ];

  const { index, stops, beyond, next }: Props = $props();
  const id = $props.id();
  const cave = $derived(CAVES[index]);
  const single = $derived(trailOf('single', index));
  const narrow = $derived(trailOf('narrow', index));
  const wide = $derived(trailOf('wide', index));

  const litLegs = $derived(
    [...stops, ...(beyond ? [beyond] : [])].map(({ status }) => status !== 'unreached'),
  );
</script>

<section
  aria-labelledby={id}
  style:--single-height={single.height}
  style:--narrow-height={narrow.height}
  style:--wide-height={wide.height}
>
  <div class="scenery cover"><CaveScenery cave={index} /></div>
  <div class="trail">
    <div class="single"><Footpath trail={single} {litLegs} /></div>
    <div class="narrow"><Footpath trail={narrow} {litLegs} /></div>
    <div class="wide"><Footpath trail={wide} {litLegs} /></div>

    <div class="sign panel stack">
      <h2 {id} tabindex="-1" data-topic={cave.id}>{t(cave.name)}</h2>
      <p class="facts wrap">
        <span>{t(TASKS[index])}</span>
        <StarTally {stops} />
      </p>
      {#if stops.some(({ status }) => status === 'unreached')}
        <p class="text-2xs">
          {t('You can try any level, but it earns no stars until you reach it.')}
        </p>
      {/if}
    </div>

    <ol start={stops[0].number}>
      {#each stops as stop, place (stop.number)}
        <li
          style:--single-x={single.stops[place][0]}
          style:--single-y={single.stops[place][1]}
          style:--narrow-x={narrow.stops[place][0]}
          style:--narrow-y={narrow.stops[place][1]}
          style:--wide-x={wide.stops[place][0]}
          style:--wide-y={wide.stops[place][1]}
        >
          <StopLink {stop} {cave} isNext={stop === next} />
        </li>
      {/each}
    </ol>
  </div>
</section>

<style>
  section {
    position: relative;
    height: calc(var(--narrow-height) * 1rem);
    --stone: 68px;
  }

  /* A cave is painted only once it comes near the screen. */
  .scenery {
    content-visibility: auto;
  }

  /* The rock between one cave and the next. */
  section:not(:first-child)::after {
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

  h2 {
    font-size: min(var(--font-2xl), 9cqw);
    font-weight: 900;
  }

  .facts {
    gap: 0 var(--space-6);
    justify-content: center;
    font-size: var(--font-sm);
  }

  li {
    position: absolute;
    inset-block-start: calc(var(--narrow-y) * 1rem);
    /* stylelint-disable-next-line declaration-property-value-allowed-list -- on a drawn trail */
    left: calc(var(--x) * 1%);
    --x: var(--narrow-x);
    width: 30%;
    translate: -50% calc(var(--stone) / -2);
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

    li {
      inset-block-start: calc(var(--single-y) * 1rem);
      --x: var(--single-x);
      width: 76%;
    }
  }

  @container caves (min-width: 42rem) {
    section {
      height: calc(var(--wide-height) * 1rem);
      --stone: 84px;
    }

    .trail {
      max-width: 60rem;
    }

    .narrow {
      display: none;
    }

    .wide {
      display: block;
    }

    li {
      inset-block-start: calc(var(--wide-y) * 1rem);
      --x: var(--wide-x);
      width: 16%;
    }
  }
</style>
