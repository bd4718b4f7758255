<!-- One day's games: how each went, and the way to it. -->
<script lang="ts">
  import type { Day } from '../../../engine/calendar';
  import StoneIcon from '../../../kit/art/StoneIcon.svelte';
  import type { Report } from '../../../kit/days/reports.svelte';
  import { SOCKET } from '../../../kit/days/stones';
  import Button from '../../../kit/parts/Button.svelte';
  import Dialog from '../../../kit/parts/Dialog.svelte';
  import { formatLongDay } from '../../../platform/language/dates';
  import { t } from '../../../platform/language/t';
  import { printRoute } from '../../../platform/links/routes';
  import type { Profile } from '../../../platform/profile/profile';
  import { describeStanding, standingOf } from './words';

  interface Props {
    day: Day;
    today: Day;
    profile: Profile;
    reports: Report[];
    onclose: () => void;
  }

  const { day, today, profile, reports, onclose }: Props = $props();
  const id = $props.id();
</script>

<Dialog title={formatLongDay(day)} {onclose}>
  <p class="soft text-sm">
    {describeStanding(standingOf(profile, day, today, reports), day < today)}
  </p>
  {#each reports as { game, result, Details }, index (game)}
    <section class="stack" aria-labelledby="{id}-{index}">
      <div class="game row wrap">
        <StoneIcon stones={result?.mark ?? SOCKET} size="2.5rem" />
        <div class="words">
          <h3 id="{id}-{index}">{t(game.name)}</h3>
          <p class="soft text-sm">
            {result?.words ?? (game.isLost?.(profile, day) ? t('Not won yet') : t('No result yet'))}
          </p>
        </div>
        <Button
          label={result ? t('Open') : t('Play')}
          icon="play"
          primary={!result}
          href={printRoute(day === today ? game.route(day) : game.datedRoute(day))}
          aria-describedby="{id}-{index}"
        />
      </div>
      <Details {day} {profile} />
    </section>
  {/each}
</Dialog>

<style>
  section {
    padding-block-start: var(--space-5);
    border-block-start: 1px solid var(--line);
  }

  .game {
    gap: var(--space-4);
  }

  .words {
    flex: 1 1 6rem;
    line-height: 1.25;
  }
</style>
