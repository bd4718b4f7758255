<!-- The score, on its way to the second and third star of a win. -->
<script lang="ts">
  import Meter from '../../../../kit/parts/Meter.svelte';
  import Score from '../../../../kit/play/Score.svelte';
  import { formatNumber, joinSentences } from '../../../../platform/language/format';
  import { t } from '../../../../platform/language/t';
  import { starsFor, type Level } from '../../rules/level';
  import Star from '../map/Star.svelte';
  import { nextStarOf, worthOnceOpen } from './result-words';

  interface Props {
    score: number;
    stars: Level['stars'];
    /** A level that is not open earns no star, so none lights up. */
    isOpen: boolean;
    roll: number;
  }

  const { score, stars, isOpen, roll }: Props = $props();

  /** Each star has half of the bar, so that two close figures never overlap. */
  const halves = $derived.by(() => {
    const [two, three] = stars;
    return score < two ? score / two : Math.min(2, 1 + (score - two) / (three - two));
  });
</script>

<div class="panel">
  <div class="score centred"><Score {score} {roll} /></div>
  <div class="bar grow">
    <Meter
      label={t('Stars for a win')}
      value={halves}
      max={2}
      text={isOpen
        ? joinSentences([
            t('{count, number} of 3.', { count: starsFor(score, stars) }),
            nextStarOf(score, stars),
          ])
        : worthOnceOpen(score, stars)}
    />
    {#each stars as needed, index (index)}
      <span class="mark" style:inset-inline-start="{(index + 1) * 50}%" aria-hidden="true">
        <Star earned={isOpen && score >= needed} />
        <small class="soft text-2xs" translate="no">{formatNumber(needed)}</small>
      </span>
    {/each}
  </div>
</div>

<style>
  .panel {
    display: flex;
    gap: var(--space-4);
    height: 2.15rem;
    padding-block: 0;
    padding-inline: var(--space-3) var(--space-7);
    --score-size: 1.3rem;
    --meter-height: 0.6rem;
  }

  .score {
    flex: 0 0 4.6rem;
    align-self: center;
  }

  .bar {
    position: relative;
    padding-block-start: var(--space-3);
  }

  .mark {
    position: absolute;
    inset-block-start: 0;
    display: grid;
    justify-items: center;
    translate: calc(-50% * var(--direction));
    --star: 1.25rem;
  }

  small {
    line-height: 1;
  }
</style>
