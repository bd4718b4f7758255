<!-- One level on the map: a stone that shows the board's shape, with its number, name and stars. -->
<script lang="ts">
  import { cutStone } from '../../../../kit/art/cut-stone';
  import { outlineOf, pathOf, place } from '../../../../kit/art/geometry';
  import Stones from '../../../../kit/art/Stones.svelte';
  import { GOLD, shade, tint } from '../../../../kit/art/tint';
  import type { Cave } from '../../../../kit/caves/caves';
  import { formatNumber } from '../../../../platform/language/format';
  import { t } from '../../../../platform/language/t';
  import { CAVE_STONES } from './cave-stones';
  import { describeStop, hrefOf, type Stop } from './journey';
  import Silhouette from './Silhouette.svelte';
  import Stars from './Stars.svelte';

  interface Props {
    stop: Stop;
    cave: Cave;
    isNext: boolean;
  }

  const { stop, cave, isNext }: Props = $props();
  const { number, level, status, stars, isInProgress } = $derived(stop);

  const { outline, tint: own } = $derived(CAVE_STONES[cave.id]);
  const colour = $derived({ won: own, open: GOLD, unreached: tint(0.44, 0.075, own.hue) }[status]);
  const POINTER = outlineOf('-10,-10 0,-6 10,-10 0,10');
</script>

<a
  class={status}
  href={hrefOf(stop)}
  aria-label={describeStop(stop)}
  aria-current={isNext ? 'step' : undefined}
>
  {#if isNext}
    <svg class="pointer ambient" viewBox="-12 -12 24 24" aria-hidden="true">
      <Stones stones={[cutStone(POINTER, GOLD, { table: 0 })]} rim={3} />
    </svg>
  {/if}
  <svg class="stone" viewBox="-54 -54 108 108" aria-hidden="true">
    <Stones
      stones={[
        cutStone(outline, colour, { table: 0.74, relief: status === 'unreached' ? 0.1 : 0.2 }),
      ]}
      rim={6}
    />
    <path
      d={pathOf(place(outline, [0, 0], 0, 0.74))}
      fill={shade(tint(0.2, colour.chroma / 2.5, own.hue))}
    />
    <g><Silhouette drawing={level.drawing} /></g>
  </svg>
  <span class="plate stack centred">
    <span><b>{formatNumber(number)}</b> {t(level.name)}</span>
    {#if isInProgress}<small class="begun">{t('In progress')}</small>{/if}
    {#if status === 'unreached'}<small>{t('Not reached')}</small>{:else}<Stars count={stars} />{/if}
  </span>
</a>

<style>
  a {
    position: relative;
    display: grid;
    justify-items: center;
    border-radius: var(--radius-lg);
    color: var(--text);
    text-decoration: none;
    scroll-margin: 2.5rem;
    --star: min(1.1rem, 7cqw);
  }

  .stone {
    width: var(--stone);
    height: var(--stone);
    transition: transform 0.15s;
  }

  [aria-current] .stone {
    transform: scale(1.15);
  }

  [aria-current]::before {
    position: absolute;
    inset-block-start: calc(var(--stone) * -0.5);
    width: calc(var(--stone) * 2);
    aspect-ratio: 1;
    /* stylelint-disable-next-line color-no-hex -- a drawing */
    background: radial-gradient(closest-side, #ffd666b0 30%, #ffd66630 65%, transparent);
    content: '';
    pointer-events: none;
  }

  @media (hover: hover) {
    a:hover .stone {
      transform: scale(1.15);
    }
  }

  .plate {
    position: relative;
    justify-items: center;
    gap: var(--space-1-px);
    margin-block-start: calc(-1 * var(--space-3-px));
    padding: var(--space-1-px) var(--space-3-px);
    border: 1px solid var(--sheen);
    border-radius: var(--radius-sm);
    background: var(--night);
    font-size: var(--font-2xs);
    font-weight: 600;
    line-height: 1.15;
    overflow-wrap: anywhere;
    hyphens: auto;
  }

  b {
    font-size: var(--font-md);
    font-weight: 900;
  }

  small {
    font-size: var(--font-2xs);
    font-weight: 400;
  }

  .open .plate {
    border-color: var(--gold);
  }

  .open b,
  .begun {
    color: var(--gold);
  }

  .unreached {
    color: var(--text-soft);
  }

  .unreached g {
    opacity: 0.6;
  }

  .pointer {
    position: absolute;
    inset-block-start: -32px;
    width: 28px;
    animation: beckon 0.7s ease-in-out infinite alternate;
  }

  @keyframes beckon {
    to {
      transform: translateY(-6px);
    }
  }
</style>
