<!-- The end of an attempt that counts, played against a friend: the race, the medal and the streak. -->
<script lang="ts">
  import type { Day } from '../../../engine/calendar';
  import type { Race } from '../../../engine/journal';
  import StreakLine from '../../../kit/days/StreakLine.svelte';
  import ChallengeResult from '../../../kit/friends/ChallengeResult.svelte';
  import type { ResultProps } from '../../../kit/result/result-props';
  import { t } from '../../../platform/language/t';
  import { medalFor, type Field } from '../medals';
  import { MEDAL_WORDS } from './medal-words';
  import MedalArt from './MedalArt.svelte';

  interface Props extends ResultProps {
    rival: Race;
    field: Field | null | undefined;
    today: Day;
  }

  const { field, today, ...result }: Props = $props();
  const medal = $derived(field ? medalFor(field, result.session.game.score) : null);
</script>

{#snippet emblem()}<MedalArt {medal} size="var(--emblem)" />{/snippet}

<ChallengeResult
  {...result}
  emblem={medal ? emblem : undefined}
  onward={{ label: t('Today'), icon: 'calendar', href: '#/today' }}
>
  <p class="wrap">
    {#if medal}<strong>{t(MEDAL_WORDS[medal].medal)}</strong>{/if}
    <StreakLine profile={result.profile} {today} />
  </p>
</ChallengeResult>

<style>
  p {
    gap: 0 var(--space-6-em);
    justify-content: center;
  }
</style>
