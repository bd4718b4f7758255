<!-- The end of a Daily: its medal and status, the streak, and the way to tomorrow's. -->
<script lang="ts">
  import type { Day } from '../../../engine/calendar';
  import ModeEmblem from '../../../kit/art/ModeEmblem.svelte';
  import StreakLine from '../../../kit/days/StreakLine.svelte';
  import { wayOn } from '../../../kit/days/way-on';
  import Failure from '../../../kit/downloads/Failure.svelte';
  import { isNearMiss } from '../../../kit/result/comparison';
  import Result from '../../../kit/result/Result.svelte';
  import type { ResultProps } from '../../../kit/result/result-props';
  import { t } from '../../../platform/language/t';
  import { medalFor, medalScores, type Field } from '../medals';
  import { dailyScoreOn, isLateDaily } from '../progress';
  import Countdown from './Countdown.svelte';
  import { retryMedals } from './follow-field.svelte';
  import { describeStanding, MEDAL_WORDS } from './medal-words';
  import MedalArt from './MedalArt.svelte';

  interface Props extends ResultProps {
    /** Undefined while the bot plays, and null if it could not. */
    field: Field | null | undefined;
    /** Why it could not. */
    error: unknown;
    today: Day;
  }

  const { session, profile, field, error, today, review, onrestart, onshare }: Props = $props();
  const { seed: day, score } = $derived(session.game);
  const { origin } = $derived(session.journal);
  const firstScore = $derived(dailyScoreOn(profile, day));
  const counts = $derived(origin.ranked && firstScore === score);
  const medal = $derived(field ? medalFor(field, score) : null);
  const isTodayOpen = $derived(dailyScoreOn(profile, today) === null);

  const mayRepeat = $derived(!isTodayOpen && (day === today || isLateDaily(origin)));

  const tone = $derived.by(() => {
    if (!counts || !field) return 'ordinary';
    if (medal) return 'success';
    return isNearMiss(score, medalScores(field).bronze) ? 'near' : 'ordinary';
  });
  const headline = $derived.by(() => {
    if (!field) return undefined;
    if (!medal) return t('No Medal');
    return t(counts ? MEDAL_WORDS[medal].headline : MEDAL_WORDS[medal].worth);
  });
</script>

<Result
  layout="card"
  title={t('Daily Complete')}
  {headline}
  {score}
  {tone}
  actions={[
    wayOn(profile, today),
    { label: t('Share'), icon: 'share', onclick: onshare },
    mayRepeat && { label: t('Play again'), icon: 'restart', onclick: onrestart },
  ]}
  footer={review}
>
  {#snippet emblem()}
    {#if counts && medal}
      <MedalArt {medal} size="var(--emblem)" />
    {:else}
      <ModeEmblem mode="daily" />
    {/if}
  {/snippet}
  {#if field}
    <strong>{describeStanding(field, score)}</strong>
  {:else if error}
    <Failure {error} lead={t('Your medal could not be worked out.')} onretry={retryMedals} />
  {/if}
  {#if !counts && firstScore !== null}
    <p>{t('Only your first score counts: {score, number}', { score: firstScore })}</p>
  {/if}
  <!-- A failure needs its room. -->
  <p class="soft" hidden={!field && !!error}>
    <StreakLine {profile} {today} />
    <span>
      {#if isTodayOpen}{t('Today’s Daily is ready')}{:else}<Countdown />{/if}
    </span>
  </p>
</Result>

<style>
  .soft {
    font-size: var(--font-sm-em);
  }

  /* It moves to the next line whole. */
  span {
    display: inline-block;
    margin-inline: var(--space-3-em);
  }
</style>
