<!-- The score over the moves. The gap between the two lines is luck. -->
<script lang="ts">
  import { formatNumber } from '../../platform/language/format';
  import { t } from '../../platform/language/t';
  import { roundToKnown } from '../estimate';
  import type { Review } from '../review';

  const { review }: { review: Review } = $props();
  const { scores, expected, luckError, lessons } = $derived(review);

  /** More points than this would not show, however wide the chart. */
  const MOST_POINTS = 400;

  const [score, average] = $derived([scores.at(-1) ?? 0, expected.at(-1) ?? 0]);
  const roughAverage = $derived(average && roundToKnown(average, luckError));
  const top = $derived(Math.max(1, score, average));
  const across = (moves: number): number => (100 * moves) / Math.max(1, scores.length);
  const down = (points: number): number => 100 - (100 * points) / top;

  function lineOf(series: readonly number[]): string {
    const stride = Math.ceil(series.length / MOST_POINTS);
    const points = series.flatMap((value, index) =>
      (series.length - 1 - index) % stride === 0 ? [`L${across(index + 1)} ${down(value)}`] : [],
    );
    return `M0 100${points.join('')}`;
  }

  const summary = $derived(
    t(
      'Score over time: {score, number} after {moves, plural, one {# move} other {# moves}}. With average luck it would be about {average, number}.',
      { score, moves: scores.length, average: roughAverage },
    ),
  );
</script>

<figure>
  <!-- The lines are drawn from the left in every language, so their labels must stay put too. -->
  <div class="plot" dir="ltr" role="img" aria-label={summary}>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="grid" d="M0 0H100M0 50H100M0 100H100" />
      <path class="area" d="{lineOf(scores)}V100z" />
      <path class="average" d={lineOf(expected)} />
      <path class="score" d={lineOf(scores)} />
    </svg>
    <span class="tick" style:top="0">
      <bdi>
        {average > score ? t('About {score, number}', { score: roughAverage }) : formatNumber(top)}
      </bdi>
    </span>
    <span class="tick end"><bdi>{t('Move {move, number}', { move: scores.length })}</bdi></span>
    {#each lessons as { game } (game.moves)}
      <i class="mark" style:left="{across(game.moves)}%" style:top="{down(game.score)}%"></i>
    {/each}
  </div>
  <figcaption class="soft wrap">
    <span><i class="key score"></i>{t('Your score')}</span>
    <span><i class="key average"></i>{t('With average luck')}</span>
    {#if lessons.length > 0}<span><i class="mark"></i>{t('Costly move')}</span>{/if}
  </figcaption>
</figure>

<style>
  .plot {
    position: relative;
    height: clamp(6rem, 20dvh, 13rem);
    margin: var(--space-2);
  }

  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  path {
    fill: none;
    stroke: currentColor;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .grid {
    color: var(--line);
  }

  .area {
    fill: var(--gold);
    fill-opacity: 0.13;
    stroke: none;
  }

  .score {
    color: var(--gold);
    stroke-width: 3;
  }

  .average {
    color: var(--accent);
    stroke-dasharray: 5 4;
    stroke-width: 2;
  }

  .tick {
    position: absolute;
    color: var(--text-soft);
    font-size: var(--font-2xs);
    inset-inline-start: 0;
  }

  .end {
    inset-block: auto 0;
    inset-inline: auto 0.25rem;
  }

  .mark {
    width: 0.7rem;
    height: 0.7rem;
    border: 1px solid var(--text);
    background: var(--danger);
    rotate: 45deg;
    forced-color-adjust: none;
  }

  .plot .mark {
    position: absolute;
    translate: -50% -50%;
  }

  figcaption {
    gap: 0 var(--space-5);
    justify-content: center;
    font-size: var(--font-2xs);
  }

  figcaption span {
    display: inline-flex;
    gap: var(--space-3);
    align-items: center;
  }

  .key {
    width: 0.9rem;
    border-block-start: 3px solid;
  }

  .key.average {
    border-block-start: 2px dashed;
  }

  /* Browsers leave an SVG's colours alone. The dashes still tell the lines apart. */
  @media (forced-colors: active) {
    .score,
    .average {
      color: CanvasText;
    }
  }
</style>
