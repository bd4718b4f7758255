<!-- Timed's stage: the mine, and a clock as wide as the board. -->
<script lang="ts">
  import type { GameScreenProps } from '../../../kit/app';
  import Scenery from '../../../kit/caves/Scenery.svelte';
  import { introduce } from '../../../kit/parts/announcer.svelte';
  import { inCave, provideSetting } from '../../../kit/result/setting';
  import { formatClock } from '../../../platform/language/format';
  import { t } from '../../../platform/language/t';
  import Alarm from './Alarm.svelte';
  import ArcadeScreen from './ArcadeScreen.svelte';
  import { STAGE_CAVES } from './caves';
  import Clock from './Clock.svelte';
  import { URGENT_TIME, warnOfTime } from './clock-warnings.svelte';
  import { bestComboOf, bestOf, movesLeftOf } from './figures';
  import TimeWon from './TimeWon.svelte';

  const { app, session }: GameScreenProps = $props();
  provideSetting(() => inCave(STAGE_CAVES.timed));
  const timeLeft = $derived(session.timeLeft ?? 0);
  const urgent = $derived(timeLeft <= URGENT_TIME && session.game.outcome === null);
  const isUnstarted = $derived(session.snapshot.hasTag('unstarted'));
  const note = $derived(isUnstarted ? t('Press a gem to start the clock.') : null);

  warnOfTime(() => timeLeft);
  $effect(() => (note ? introduce(note) : undefined));
</script>

<Scenery cave={STAGE_CAVES.timed} dimmed={urgent} />

<ArcadeScreen
  {app}
  {session}
  benchmark={bestOf(session, app.profile)}
  aside={movesLeftOf(session) ?? bestComboOf(session)}
  status={t('Time left: {time}.', { time: formatClock(timeLeft) })}
>
  {#snippet subtitle()}{t('Big moves add time')}{/snippet}
  {#snippet gauge()}<Clock {timeLeft} {urgent} {note}><TimeWon {session} /></Clock>{/snippet}
  {#if urgent}<Alarm beat={1000} />{/if}
</ArcadeScreen>
