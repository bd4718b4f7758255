<!-- Today's games, and how each went. -->
<script lang="ts">
  import type { Day } from '../../engine/calendar';
  import ModeEmblem from '../../kit/art/ModeEmblem.svelte';
  import StoneIcon from '../../kit/art/StoneIcon.svelte';
  import { followReports } from '../../kit/days/reports.svelte';
  import Icon from '../../kit/parts/Icon.svelte';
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
</script>

<section class="stack" aria-label={t('Today’s games')}>
  <ul class="columns">
    {#each todays as each (each.mode)}
      {const { mode, game, isFinished, begun, status } = $derived(each)}
      {const result = $derived(reportsOn(day).find((report) => report.game === game)?.result)}
      {const Picture = $derived(cards[mode]?.DayPicture)}
      <li>
        <a class={['panel centred', { next: each === next }]} href={printRoute(game.route(day))}>
          <div class="picture" dir="ltr">
            {#if Picture}
              <Picture {day} {isFinished} {begun} />
            {:else if !result}
              <ModeEmblem {mode} />
            {/if}
            {#if result}<StoneIcon stones={result.mark} size="var(--emblem)" rim={2.5} />{/if}
          </div>
          <b class="text-xl">{t(game.name)}</b>
          {#if result}
            <span class="text-sm text-gold bold">{result.words}</span>
            <!-- It stands where the button of a game beside it does. -->
            {#if !isAllDone}
              <span class="action done row bold text-good"><Icon name="check" /> {t('Done')}</span>
            {/if}
          {:else}
            <span class="text-sm soft">{status}</span>
            <span class={['action button', { primary: each === next }]}>
              <Icon name="play" />
              {begun ? t('Continue') : t('Play')}
            </span>
          {/if}
        </a>
      </li>
    {/each}
  </ul>
  <p class="soft text-xs centred">
    {isAllDone
      ? t('All done for today. New games arrive at midnight.')
      : t('New games arrive at midnight.')}
  </p>
</section>

<style>
  ul {
    gap: var(--space-4);
    --column: 8.5rem;
  }

  p {
    justify-self: center;
    padding: var(--space-1) var(--space-5);
    border-radius: var(--radius-md);
    background: var(--plate);
  }

  a {
    display: grid;
    grid-template: auto auto 1fr auto / minmax(0, 1fr);
    gap: var(--space-1);
    height: 100%;
    padding-block-end: var(--space-4);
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

  a > :not(.picture, .action) {
    padding-inline: var(--space-3);
  }

  .picture {
    position: relative;
    display: grid;
    place-content: center;
    place-items: center;
    height: clamp(88px, var(--picture-height, 18cqh), 260px);
    margin: var(--space-2) var(--space-2) var(--space-3);
    overflow: hidden;
    border-radius: var(--radius-md);
    background: var(--well);
    container-type: size;
    isolation: isolate;
    forced-color-adjust: none;
    --emblem: 62cqmin;
  }

  .action {
    margin: var(--space-4) var(--space-4) 0;
    padding-inline: var(--space-2);
  }

  .done {
    gap: var(--space-3);
    justify-content: center;
    min-height: var(--touch);
  }
</style>
