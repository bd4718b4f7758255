<!-- The streak, the calendar and the day's result to share. -->
<script lang="ts">
  import type { Day } from '../../../engine/calendar';
  import type { RunningApp } from '../../../kit/app';
  import StoneIcon from '../../../kit/art/StoneIcon.svelte';
  import { followDayOffer, streakInWords } from '../../../kit/days/share-day';
  import { NO_FROST, LIT_FLAME, UNLIT_FLAME, FROST } from '../../../kit/days/stones';
  import Button from '../../../kit/parts/Button.svelte';
  import { remembered } from '../../../kit/parts/places.svelte';
  import ShareDialog from '../../../kit/share/ShareDialog.svelte';
  import { countsForStreak, hasDayInHand, streakOn } from '../../../kit/streak';
  import { t } from '../../../platform/language/t';
  import Calendar from './Calendar.svelte';
  import { describeForgiveness, describeToday } from './words';

  const { app, today }: { app: RunningApp; today: Day } = $props();
  const titleId = $props.id();

  const { profile } = $derived(app);
  const streak = $derived(streakOn(profile, today));

  const monthChoice = remembered<boolean>('showsMonth');
  const hasRoom = matchMedia('(min-width: 50rem) and (min-height: 44rem)').matches;
  const showsMonth = $derived(monthChoice.current ?? hasRoom);

  // svelte-ignore state_referenced_locally (a page has one app)
  const offer = $derived.by(followDayOffer(app, () => today));
  let isSharing = $state(false);
</script>

<section class="panel stack" aria-labelledby={titleId}>
  <div class="line row wrap">
    <StoneIcon stones={countsForStreak(profile, today) ? LIT_FLAME : UNLIT_FLAME} size="2.75rem" />
    <div class="words">
      <h2 id={titleId} class={['text-xl', { gold: streak.length > 0 }]}>
        {streak.length > 0 ? streakInWords(streak.length) : t('Start a streak')}
      </h2>
      <p class="soft text-xs">{describeToday(profile, today)}</p>
    </div>
    {#if offer}<Button label={t('Share')} icon="share" onclick={() => (isSharing = true)} />{/if}
  </div>
  <Calendar {profile} {today} {showsMonth} />
  <div class="line row wrap">
    <StoneIcon stones={hasDayInHand(streak) ? FROST : NO_FROST} size="1.5rem" />
    <p class={['words text-xs', hasDayInHand(streak) ? 'text-accent' : 'soft']}>
      {describeForgiveness(streak)}
    </p>
    <Button
      label={showsMonth ? t('Week') : t('Month')}
      icon="calendar"
      onclick={() => (monthChoice.current = !showsMonth)}
    />
  </div>
</section>

{#if isSharing && offer}<ShareDialog {offer} onclose={() => (isSharing = false)} />{/if}

<style>
  /* Seven days of 44 px need more than the narrowest page gives, so it spreads into the margins. */
  section {
    gap: var(--space-3);
    align-content: start;
    --spread: clamp(-11px, (100% - 312px) / 2, 0px);
    margin-inline: var(--spread);
    padding-block: var(--space-5);
  }

  .line {
    gap: var(--space-4);
    padding-inline: var(--space-5-px);
  }

  .line :global(.button) {
    padding-inline: var(--space-5);
    font-size: var(--font-sm);
  }

  .words {
    flex: 1 1 6rem;
    line-height: 1.25;
  }
</style>
