<!-- Par, streak and calendar, and once the day's attempt is over, the result to share. -->
<script lang="ts">
  import { dailyPar } from '../../bot/par';
  import { daily } from '../../modes/daily';
  import { currentStreak, longestStreak } from '../../progress/streak';
  import { localDay, type Day } from '../../rules/calendar';
  import type { GameRecord } from '../../rules/record';
  import { counted } from '../../rules/words';
  import { percentOfPar, printDailyResult } from '../../share/daily-result';
  import { positionsOf } from '../../share/recount';
  import type { Vault } from '../../storage/vault';
  import Figures from '../coach/Figures.svelte';
  import { formatNumber } from '../format';
  import { observe } from '../observe';
  import { addressOf, type Offer } from '../share/deliver';
  import ShareButtons from '../share/ShareButtons.svelte';
  import Calendar from './Calendar.svelte';

  interface Props {
    day: Day;
    vault: Vault;
    /** The game just finished, if there is one. */
    record?: GameRecord;
  }

  const { day, vault, record }: Props = $props();
  const stored = $derived(observe(vault));
  const { dailyScores } = $derived(stored.current.profile);
  const score = $derived(day in dailyScores ? dailyScores[day] : null);
  const streak = $derived(currentStreak(dailyScores, localDay(new Date())));

  let par = $state<number | null>(null);
  let parFailed = $state(false);
  $effect(() => {
    dailyPar(day).then(
      (value) => (par = value),
      () => (parFailed = true),
    );
  });

  const parNote = $derived.by(() => {
    if (parFailed) return 'Could not be worked out';
    if (par === null || score === null) return "The coach's own score";
    return `Your first try: ${percentOfPar(score, par)}%`;
  });

  function offerOf(score: number): Offer {
    const played = record ? [...positionsOf(daily, record)].slice(1).map((at) => at.score) : [];
    // Only the first attempt counts, and the game at hand may be a later one.
    const scores = played.at(-1) === score ? played : [];
    const text = printDailyResult({ day, score, par, streak, scores });
    const url = addressOf('#/daily');
    return { label: 'Share result', name: 'Your result', text, url, written: `${text}\n${url}` };
  }
</script>

<section aria-label="Daily record">
  <Figures
    figures={[
      { name: 'Par', value: par === null ? '…' : formatNumber(par), note: parNote },
      {
        name: 'Streak',
        value: counted(streak, 'day'),
        note: `Longest: ${formatNumber(longestStreak(dailyScores))}`,
      },
    ]}
  />
  {#if score !== null}<ShareButtons offers={[offerOf(score)]} />{/if}
  <Calendar {day} scores={dailyScores} />
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
  }

  section > :global(*) {
    break-inside: avoid;
  }
</style>
