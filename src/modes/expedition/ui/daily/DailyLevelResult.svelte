<!-- The end of a Daily Level: its stars, the streak, and what tomorrow brings. -->
<script lang="ts">
  import type { Day } from '../../../../engine/calendar';
  import type { RunningApp } from '../../../../kit/app';
  import StreakLine from '../../../../kit/days/StreakLine.svelte';
  import { wayOn } from '../../../../kit/days/way-on';
  import type { Action } from '../../../../kit/parts/Button.svelte';
  import { countsForStreak } from '../../../../kit/streak';
  import { t } from '../../../../platform/language/t';
  import { starsOnDay } from '../../progress';
  import { starsFor } from '../../rules/level';
  import LevelResult, { type Ending } from '../level/LevelResult.svelte';
  import { describeTomorrow } from './themes';

  interface Props extends Ending {
    app: RunningApp;
    day: Day;
    onshare: () => void;
  }

  const { app, day, onshare, ...ending }: Props = $props();
  const { game, retry } = $derived(ending);
  const { profile } = $derived(app);
  const { today } = $derived(app.snapshot.context);
  const isWon = $derived(game.outcome === 'victory');

  const count = $derived(starsOnDay(profile, day));
  const lead = $derived(
    count > starsFor(game.score, game.state.stars)
      ? t('The calendar keeps your best, {count, plural, one {# star} other {# stars}}.', { count })
      : t('{count, plural, one {Your star is} other {Your stars are}} on the calendar.', { count }),
  );
  const share: Action = $derived({ label: t('Share'), icon: 'share', onclick: onshare });
  const back: Action = $derived({ label: t('Back to Today'), icon: 'calendar', href: '#/today' });
</script>

<LevelResult
  {...ending}
  {lead}
  actions={isWon ? [wayOn(profile, today), share, retry] : [retry, back]}
>
  <p class="soft">
    {#if isWon}
      <StreakLine {profile} {today} />
    {:else if day === today && !countsForStreak(profile, today)}
      <span class="text-gold">{t('Only a win counts for your streak.')}</span>
    {/if}
    <span>{describeTomorrow(today)}</span>
  </p>
</LevelResult>

<style>
  p {
    font-size: var(--font-sm-em);
  }

  /* It moves to the next line whole. */
  span {
    display: inline-block;
    margin-inline: var(--space-3-em);
  }
</style>
