<!-- Today's games, and how each went. -->
<script lang="ts">
  import type { Day } from '../../engine/calendar';
  import { msg } from '../../engine/message';
  import ModeEmblem from '../../kit/art/ModeEmblem.svelte';
  import StoneIcon from '../../kit/art/StoneIcon.svelte';
  import { followReports } from '../../kit/days/reports.svelte';
  import Icon from '../../kit/parts/Icon.svelte';
  import { joinSentences } from '../../platform/language/format';
  import { t } from '../../platform/language/t';
  import { printRoute } from '../../platform/links/routes';
  import type { Profile } from '../../platform/profile/profile';
  import type { Overview, Stored } from './overview';

  interface Props extends Pick<Overview, 'todays' | 'next'>, Pick<Stored, 'cards'> {
    day: Day;
    profile: Profile;
  }

  const { todays, next, cards, day, profile }: Props = $props();

  const reportsOn = followReports(
    () => profile,
    () => [day],
  );
  const isAllDone = $derived(todays.every(({ isFinished }) => isFinished));
  const tomorrow = $derived(
    todays.flatMap(({ mode }) => cards[mode]?.describeTomorrow?.(day) ?? []),
  );
</script>

<section class="stack" aria-label={t('Today’s games')}>
  <ul>
    {#each todays as each (each.mode)}
      {const { mode, game, isFinished, isLost, begun, status } = $derived(each)}
      {const result = $derived(reportsOn(day).find((report) => report.game === game)?.result)}
      {const Picture = $derived(cards[mode]?.DayPicture)}
      {const theme = $derived(cards[mode]?.themeOn?.(day))}
      <li>
        <a class={['panel', { next: each === next }]} href={printRoute(game.route(day))}>
          <div class="picture" dir="ltr">
            {#if Picture}
              <Picture {day} {isFinished} {begun} />
            {:else if !result}
              <ModeEmblem {mode} />
            {/if}
            {#if result}<StoneIcon stones={result.mark} size="var(--emblem)" rim={2.5} />{/if}
          </div>
          <div class="words">
            <b class="text-xl">{t(game.name)}</b>
            {#if theme}<span class="text-sm text-accent bold">{theme}</span>{/if}
            <span class={['text-sm', result ? 'text-gold bold' : 'soft']}>
              {result?.words ?? status}
            </span>
          </div>
          {#if result}
            <!-- It stands where the button of a game beside it does. -->
            {#if !isAllDone}
              <span class="action done row bold text-good">
                <Icon name="check" />
                {t(msg('Done', 'one of today’s games has been played'))}
              </span>
            {/if}
          {:else}
            <span class={['action button', { primary: each === next }]}>
              <Icon name="play" />
              {begun ? t('Continue') : isLost ? t('Try again') : t('Play')}
            </span>
          {/if}
        </a>
      </li>
    {/each}
  </ul>
  <p class="soft text-xs centred">
    {joinSentences([
      isAllDone
        ? t('All done for today. New games arrive at midnight.')
        : t('New games arrive at midnight.'),
      ...tomorrow,
    ])}
  </p>
</section>

<style>
  section {
    container: tiles / inline-size;
  }

  ul {
    display: grid;
    gap: var(--space-4);
  }

  p {
    justify-self: center;
    padding: var(--space-1) var(--space-5);
    border-radius: var(--radius-md);
    background: var(--plate);
    text-wrap: balance;
  }

  /* On a phone each game is a row. With large text, its button moves under it. */
  a {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4-px);
    align-items: center;
    height: 100%;
    padding: var(--space-2);
    color: var(--text);
    line-height: 1.2;
    text-decoration: none;
  }

  .next {
    border-color: var(--gold);
    box-shadow: 0 0 1.25rem var(--glow-soft);
  }

  a:hover {
    border-color: var(--text);
  }

  .picture {
    position: relative;
    display: grid;
    place-content: center;
    place-items: center;
    width: clamp(72px, 11.5cqh, 104px);
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: var(--radius-md);
    background: var(--well);
    container-type: size;
    isolation: isolate;
    forced-color-adjust: none;
    --emblem: 62cqmin;
  }

  .words {
    display: grid;
    flex: 100 1 6rem;
    gap: var(--space-1);
    align-content: start;
  }

  .action {
    flex: 1 0 5rem;
    flex-direction: column;
    gap: var(--space-1);
    margin-inline: var(--space-2);
    padding: var(--space-3) var(--space-2);
    font-size: var(--font-sm);
    text-align: center;
  }

  .done {
    justify-content: center;
    min-height: var(--touch);
  }

  @container tiles (width >= 27rem) {
    ul {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
    }

    a {
      flex-flow: column;
      align-items: stretch;
      padding-block-end: var(--space-4);
      text-align: center;
    }

    .picture {
      width: auto;
      height: clamp(88px, var(--picture-height, 18cqh), 260px);
      aspect-ratio: auto;
    }

    .words {
      flex-basis: auto;
    }

    .action {
      flex: none;
      flex-direction: row;
      gap: var(--space-3);
      font-size: inherit;
    }
  }
</style>
