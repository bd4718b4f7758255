<!-- The Daily's stage: the temple, and the day's date, moves and medals. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { coach } from '../../../coach/ui/reviewer';
  import { isDay } from '../../../engine/calendar';
  import { msg } from '../../../engine/message';
  import type { GameScreenProps } from '../../../kit/app';
  import { CAVE } from '../../../kit/caves/caves';
  import Scenery from '../../../kit/caves/Scenery.svelte';
  import { followDayOffer } from '../../../kit/days/share-day';
  import { reportMissing } from '../../../kit/downloads/missing.svelte';
  import ChallengeResult from '../../../kit/friends/ChallengeResult.svelte';
  import { announce } from '../../../kit/parts/announcer.svelte';
  import Button from '../../../kit/parts/Button.svelte';
  import PlayScreen from '../../../kit/play/PlayScreen.svelte';
  import { inCave, provideSetting } from '../../../kit/result/setting';
  import { DownloadError } from '../../../platform/download';
  import { t } from '../../../platform/language/t';
  import { isDaily, isLateDaily } from '../progress';
  import DailyGauge from './DailyGauge.svelte';
  import DailyResult from './DailyResult.svelte';
  import { followField, retryMedals } from './follow-field.svelte';
  import { announceMedals, describeChase } from './medal-chase.svelte';
  import RaceResult from './RaceResult.svelte';

  const INTRODUCTION = msg(
    'Everyone gets this same board. Score enough to win a medal before your moves run out.',
  );

  const { app, session }: GameScreenProps = $props();
  provideSetting(() => inCave(CAVE.temple));
  const { game, mode, journal, rival } = $derived(session);
  const { today } = $derived(app.snapshot.context);
  const day = untrack(() => game.seed);
  const counts = $derived(journal.origin.ranked);
  const movesLeft = $derived(mode.movesLeft?.(game) ?? 0);

  const followed = followField(day);
  const { field, error } = $derived(followed);
  const isOver = $derived(game.outcome !== null);
  // The Daily plays on without its medals. Its result asks again, and has its own room to say why.
  $effect(() => {
    if (isOver) return untrack(retryMedals);
    if (!(error instanceof DownloadError)) return;
    return reportMissing({
      error,
      get lead() {
        return t('The medals are missing.');
      },
      onretry: retryMedals,
    });
  });
  announceMedals(() => ({ field, score: game.score, counts }));

  /** A day that ended while its game was open. One from the calendar was chosen knowingly. */
  const isStale = $derived(isDaily(journal) && !isLateDaily(journal.origin) && day < today);
  $effect(() => {
    if (isStale) untrack(() => announce(t('It is a new day, and today’s Daily is ready.')));
  });

  // svelte-ignore state_referenced_locally (a screen has one app)
  const dayOffer = followDayOffer(app, () => (isOver && isDay(day) ? day : null));

  const status = $derived(
    t('{moves, plural, one {# move} other {# moves}} left. {medalStatus}.', {
      moves: movesLeft,
      medalStatus: describeChase(field, game.score, counts),
    }),
  );
</script>

<Scenery cave={CAVE.temple} />

<PlayScreen
  {app}
  {session}
  introduction={counts ? INTRODUCTION : undefined}
  offer={dayOffer()}
  reviewer={coach}
  {status}
>
  {#snippet subtitle()}
    {#if !counts}
      {t('Does not count')}
    {:else}
      <span class="text-gold">
        {isLateDaily(journal.origin) ? t('Medal only, no streak') : t('This attempt counts')}
      </span>
    {/if}
  {/snippet}
  {#snippet gauge()}<DailyGauge {day} {field} {movesLeft} {counts} score={game.score} />{/snippet}
  {#snippet tools()}
    {#if isStale}
      <Button
        label={t('Today')}
        icon="play"
        href="#/daily"
        primary={!isOver}
        aria-label={t('Today’s Daily')}
      />
    {/if}
  {/snippet}
  {#snippet result(props)}
    {#if rival && counts}
      <RaceResult {...props} {rival} {field} {today} />
    {:else if rival}
      <ChallengeResult {...props} {rival} />
    {:else}
      <DailyResult {...props} {field} {error} {today} />
    {/if}
  {/snippet}
</PlayScreen>
