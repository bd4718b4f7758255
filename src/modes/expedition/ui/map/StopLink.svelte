<!-- One level on the map: a stone that shows its goals, with its stars, number and name. -->
<script lang="ts" module>
  import { bar, draw, flat, gem, piecesOf } from '../../../../kit/art/draw';
  import { INK, STEEL } from '../../../../kit/art/palette';

  const PADLOCK = piecesOf(
    draw(
      bar(STEEL, 13, '-22,-2 -22,-28 -10,-42 10,-42 22,-28 22,-2'),
      gem(STEEL, '-38,-8 38,-8 38,38 28,48 -28,48 -38,38', { table: 0.7 }),
      flat(INK, '-8,7 8,7 4,33 -4,33'),
    ),
  );
</script>

<script lang="ts">
  import { entrance } from '../../../../kit/animation/attachments.svelte';
  import { cutStone } from '../../../../kit/art/cut-stone';
  import { pathOf, place } from '../../../../kit/art/geometry';
  import StoneIcon from '../../../../kit/art/StoneIcon.svelte';
  import Stones from '../../../../kit/art/Stones.svelte';
  import { GOLD, PEARL, shade, tint } from '../../../../kit/art/tint';
  import { formatNumber, formatSigned } from '../../../../platform/language/format';
  import { t } from '../../../../platform/language/t';
  import { levelAt } from '../../content/levels';
  import type { PlacedCave } from '../regions';
  import { stoneOf } from './cave-stones';
  import GoalPicture from './GoalPicture.svelte';
  import { describeStop, hrefOf, type Stop } from './journey';
  import { bumping, IMPACT, landing } from './motions';
  import Sparks from './Sparks.svelte';
  import Stars from './Stars.svelte';

  interface Props {
    stop: Stop;
    cave: PlacedCave;
    isNext: boolean;
    /** How many of its stars are new. */
    gain: number;
    tempo: number;
  }

  const { stop, cave, isNext, gain, tempo }: Props = $props();
  const { number, status, stars, isInProgress } = $derived(stop);
  const level = $derived(levelAt(number));

  const TABLE = 0.8;
  const isLocked = $derived(status === 'unreached');
  const { outline, tint: own } = $derived(stoneOf(cave));
  const colour = $derived(
    { won: own, open: isNext ? GOLD : PEARL, unreached: tint(0.4, 0.06, own.hue) }[status],
  );

  const bump = entrance(() => bumping(tempo));
  const land = entrance(() => landing(tempo));
</script>

<a
  class={status}
  href={hrefOf(stop)}
  aria-label={describeStop(stop)}
  aria-current={isNext ? 'step' : undefined}
>
  {#key isLocked}
    <span class="stone" {@attach bump}>
      <svg class="cover" viewBox="-54 -54 108 108" aria-hidden="true">
        <Stones
          stones={[cutStone(outline, colour, { table: TABLE, relief: isLocked ? 0.1 : 0.2 })]}
          rim={6}
        />
        <path
          d={pathOf(place(outline, [0, 0], 0, TABLE))}
          fill={shade(tint(isLocked ? 0.18 : 0.24, own.chroma / 2.5, own.hue))}
        />
      </svg>
      <span class="goals cover"><GoalPicture goals={level.goals} /></span>
      {#if gain > 0}
        {#key stars}<Sparks duration={tempo} delay={tempo * IMPACT} />{/key}
        <span class="gain" aria-hidden="true">{formatSigned(gain)}</span>
      {/if}
    </span>
  {/key}
  <span class="badge row">
    {#if isLocked}
      <StoneIcon stones={PADLOCK} size="var(--star)" rim={10} />
    {:else}
      <Stars count={stars} arrive={land} />
    {/if}
  </span>
  <span class="plate stack centred">
    <span><b>{formatNumber(number)}</b> {t(level.name)}</span>
    {#if isInProgress}<small>{t('In progress')}</small>{/if}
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
    scroll-margin: 4rem;
    --star: calc(var(--stone) * 0.27);
  }

  .stone {
    position: relative;
    width: var(--stone);
    height: var(--stone);
    transition: scale 0.15s;
  }

  .unreached .stone {
    scale: 0.88;
  }

  [aria-current] .stone {
    scale: 1.12;
  }

  [aria-current]::before {
    position: absolute;
    inset-block-start: calc(var(--stone) * -0.6);
    width: calc(var(--stone) * 2.2);
    aspect-ratio: 1;
    /* stylelint-disable-next-line color-no-hex -- a drawing */
    background: radial-gradient(closest-side, #ffd666b0 30%, #ffd66630 65%, transparent);
    content: '';
    pointer-events: none;
  }

  @media (hover: hover) {
    a:hover .stone {
      scale: 1.12;
    }
  }

  .gain {
    position: absolute;
    inset-block-start: 0;
    inset-inline-end: -14%;
    padding: 0 var(--space-3-px);
    border: 1px solid var(--line-primary);
    border-radius: var(--radius-pill);
    background: var(--primary-fill);
    color: var(--text-on-light);
    font-size: var(--font-sm);
    font-weight: 900;
  }

  .badge {
    position: relative;
    z-index: 1;
    margin-block: calc(var(--star) * -0.56) calc(-1 * var(--space-1-px));
    padding: var(--space-1-px) var(--space-2-px);
    border-radius: var(--radius-pill);
    background: var(--night);
  }

  .plate {
    position: relative;
    justify-items: center;
    gap: var(--space-1-px);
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

  [aria-current] .plate {
    border-color: var(--gold);
    color: var(--gold);
  }

  .unreached {
    color: var(--text-soft);
  }

  .unreached .goals {
    opacity: 0.55;
  }
</style>
