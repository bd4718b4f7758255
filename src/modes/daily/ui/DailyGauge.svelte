<!-- The Daily's date, the way to its next medal, and the moves that are left. -->
<script lang="ts">
  import { isDay, type Day } from '../../../engine/calendar';
  import { entrance } from '../../../kit/animation/attachments.svelte';
  import Meter from '../../../kit/parts/Meter.svelte';
  import { URGENT_MOVES } from '../../../kit/play/header-figures';
  import { formatNumber } from '../../../platform/language/format';
  import { t } from '../../../platform/language/t';
  import { MEDALS, medalScores, nextMedal, type Field } from '../medals';
  import { describeChase, shownDate } from './medal-chase.svelte';
  import MedalArt from './MedalArt.svelte';
  import { dayNumber, shortMonthName } from '../../../kit/days/month';

  interface Props {
    day: Day;
    field: Field | null | undefined;
    score: number;
    movesLeft: number;
    /** Whether this attempt can win a medal. */
    counts: boolean;
  }

  const { day, field, score, movesLeft, counts }: Props = $props();
  const chase = $derived(describeChase(field, score, counts));

  /** Medals stand at even steps, since their scores can lie too close together to be drawn. */
  const steps = $derived.by(() => {
    if (!field) return 0;
    const next = nextMedal(field, score);
    if (!next) return MEDALS.length;
    const held = MEDALS.indexOf(next.medal);
    const from = held > 0 ? medalScores(field)[MEDALS[held - 1]] : 0;
    return held + (score - from) / (next.score - from);
  });

  const land = entrance(() => ({
    keyframes: [{ transform: 'scale(2)', easing: 'ease-out' }, { transform: 'scale(1)' }],
    duration: 500,
  }));
</script>

<div class="gauge">
  {#if isDay(day)}
    <time class="leaf" datetime={day}>
      <span class="unseen">{shownDate(day)}</span>
      <small aria-hidden="true">{shortMonthName(day)}</small>
      <b aria-hidden="true" translate="no">{dayNumber(day)}</b>
    </time>
  {/if}
  <div class="chase grow">
    <div class="track">
      <Meter
        label={t('Medals')}
        value={steps}
        max={MEDALS.length}
        text={chase}
        fill="linear-gradient(calc(90deg * var(--direction)), #2fbf9a, #ffd666)"
      />
      <div class="medals">
        {#each MEDALS as medal, index (medal)}
          {const won = $derived(counts && steps >= index + 1)}
          <span class={{ won }} {@attach won && land}><MedalArt {medal} size="1.5em" /></span>
        {/each}
      </div>
    </div>
    <p>{chase}</p>
  </div>
  <p class={['leaf moves', { urgent: movesLeft <= URGENT_MOVES }]}>
    <small aria-hidden="true">{t('Moves')}</small>
    <span class="unseen">{t('Moves left')}</span>
    <b translate="no">{formatNumber(movesLeft)}</b>
  </p>
</div>

<style>
  /* stylelint-disable color-no-hex, declaration-property-unit-disallowed-list -- a drawing */
  .gauge {
    display: flex;
    gap: 0.35em;
    min-height: 2.6em;
    text-align: center;
  }

  .leaf {
    display: grid;
    grid-template-rows: auto 1fr;
    align-items: center;
    min-width: 2.4em;
    overflow: hidden;
    border: 1px solid #0b0820;
    border-radius: 0.4em;
    background: #f4efe0;
    color: #12302b;
    font-weight: 900;
  }

  small {
    padding-inline: 0.3em;
    background: #b8322f;
    color: #fff;
    font-size: max(0.75rem, 0.5em);
    line-height: 1.3;
    text-transform: uppercase;
  }

  b {
    font-size: 1.55em;
    font-weight: inherit;
    line-height: 1;
  }

  .moves {
    border-color: #4fae9b;
    background: #08211f;
    color: var(--text);
  }

  .moves small {
    background: #17695c;
  }

  .urgent {
    border-color: var(--danger);
    color: var(--danger);
  }

  .chase {
    display: grid;
    align-content: center;
    min-width: 0;
    padding-inline: 0.4em;
    border: 1px solid #4fae9b;
    border-radius: 0.4em;
    background: #08211fe6;
    --meter-height: 0.45em;
  }

  .track {
    position: relative;
    display: grid;
    align-items: center;
    height: 1.5em;
    margin-inline-end: 0.6em;
  }

  .medals {
    position: absolute;
    inset-block: 0;
    inset-inline: 0.75em -0.75em;
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    justify-items: end;
  }

  .medals span {
    display: flex;
    filter: brightness(0.75);
  }

  .medals .won {
    filter: drop-shadow(0 0 0.2em #ffd666);
    scale: 1.2;
  }

  .chase p {
    font-size: max(0.75rem, 0.6em);
    font-weight: 700;
    line-height: 1.15;
  }
</style>
