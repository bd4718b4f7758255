<!-- Both scores of a challenge, for either of its players or for somebody who may take it up. -->
<script lang="ts">
  import type { Day } from '../../engine/calendar';
  import type { RunningApp } from '../../kit/app';
  import ModeEmblem from '../../kit/art/ModeEmblem.svelte';
  import SideBySide, { type Side } from '../../kit/friends/SideBySide.svelte';
  import { describeTally, nameOf, verdictOn } from '../../kit/friends/words';
  import Button, { type Action } from '../../kit/parts/Button.svelte';
  import { formatDay } from '../../platform/language/dates';
  import { t } from '../../platform/language/t';
  import type { SharedBoardGame } from '../../platform/links/open';
  import { isPlayer } from '../../platform/links/people';
  import { printRoute } from '../../platform/links/routes';
  import { homeMode, modeOf } from '../../platform/modes';
  import { firstScoreOn } from '../../platform/profile/earnings';
  import PastGameDialog from '../statistics/PastGameDialog.svelte';
  import type { Meeting } from './meeting';

  interface Props {
    app: RunningApp;
    today: Day;
    shared: SharedBoardGame;
    meeting: Meeting | null;
  }

  const { app, today, shared, meeting }: Props = $props();
  const { sender, reply, record, key: query } = $derived(shared);
  const mode = $derived(modeOf(record.mode));
  const isSender = $derived(isPlayer(sender, app.settings));
  const proved = $derived(shared.scores.at(-1) ?? 0);
  let isSharing = $state(false);

  const sides = $derived.by((): [Side, Side] => {
    if (meeting) {
      return [
        { name: t('You'), score: meeting.score },
        { name: nameOf(meeting.rival), score: proved },
      ];
    }
    return [
      { name: reply?.name || t('First player'), score: reply?.score ?? 0 },
      { name: isSender ? t('You') : sender.name || t('Second player'), score: proved },
    ];
  });

  const title = $derived.by(() => {
    if (meeting) return verdictOn(meeting.score, meeting.rival);
    return isSender ? t('You Sent This Back') : t('Can You Beat Them?');
  });

  const fresh = $derived.by((): Action => {
    if (mode.isDated && firstScoreOn(app.profile, mode.id, today) === null) {
      return { label: t('Play today’s {mode}', { mode: mode.name }), href: `#/${mode.id}` };
    }
    const { id, name } = mode.isSaved && !mode.isDated ? mode : homeMode();
    const label = app.store.getSnapshot().inProgress[id]?.moves
      ? t('Go on with your {mode} game', { mode: name })
      : t('New {mode} game', { mode: name });
    return { label, href: `#/${id}` };
  });

  const actions = $derived(
    [
      meeting?.answer &&
        !isSender && { label: t('Send yours back'), onclick: () => (isSharing = true) },
      !meeting &&
        !isSender && {
          label: t('Take the challenge'),
          href: printRoute({ type: 'challenge', query }),
        },
      {
        label: isSender ? t('Watch your moves') : t('Watch their moves'),
        href: printRoute({ type: 'page', page: 'replay', query }),
      },
      fresh,
    ].filter((action) => !!action),
  );
</script>

<section class="panel stack centred">
  <p class="mode row bold">
    <ModeEmblem mode={mode.id} />
    {#if mode.isDated}
      {t('{mode} of {date}', { mode: mode.name, date: formatDay(record.seed) })}
    {:else}
      {t(mode.name)}
    {/if}
  </p>
  <h2>{title}</h2>
  <SideBySide {sides} />
  {#if meeting}<p class="soft text-sm">
      {describeTally(app.profile.challenges, meeting.rival)}
    </p>{/if}
  <div class="buttons">
    {#each actions as action, index (index)}<Button {...action} primary={index === 0} />{/each}
  </div>
</section>

{#if isSharing && meeting?.answer}
  <PastGameDialog
    game={meeting.answer}
    view="share"
    store={app.store}
    rival={meeting.rival}
    onclose={() => (isSharing = false)}
  />
{/if}

<style>
  section {
    gap: min(var(--space-6), 2dvh);
    margin-block-start: max(0dvh, 12dvh - 2 * var(--space-7));
    padding: min(var(--space-7), 3dvh) min(var(--space-7), 4vw);
    font-size: clamp(var(--font-md), 2.6vmin, var(--font-xl));
  }

  .mode {
    gap: var(--space-4);
    justify-content: center;
    --emblem: 1.6em;
  }

  h2 {
    font-size: min(var(--font-4xl-em), 9vmin);
    font-weight: 900;
    line-height: 1.1;
  }

  .buttons {
    font-size: var(--font-md);
  }

  .buttons > :global(*) {
    flex: 1 1 auto;
  }

  .buttons > :global(.primary) {
    flex-basis: 100%;
    font-size: var(--font-lg);
  }

  @container stage (--phone-landscape) {
    .buttons > :global(.button) {
      flex-basis: auto;
      padding-inline: var(--space-4);
      font-size: var(--font-md);
    }
  }
</style>
