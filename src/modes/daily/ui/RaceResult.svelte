<!-- The end of an attempt that counts, played against a friend: the race, the medal and the streak. -->
<script lang="ts">
  import type { Day } from '../../../engine/calendar';
  import type { Race } from '../../../engine/journal';
  import ChallengeResult from '../../../kit/friends/ChallengeResult.svelte';
  import type { ResultProps } from '../../../kit/result/result-props';
  import { currentStreak } from '../../../kit/streak';
  import { formatFacts } from '../../../platform/language/format';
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
  const medal = $derived(field && medalFor(field, result.session.game.score));
  const streak = $derived(currentStreak(result.profile, today));
  const earned = $derived([
    ...(medal ? [t(MEDAL_WORDS[medal].medal)] : []),
    ...(streak > 0
      ? [t('{streak, plural, one {#-day streak} other {#-day streak}}', { streak })]
      : []),
  ]);
</script>

<ChallengeResult {...result} onward={{ label: t('Today'), icon: 'calendar', href: '#/today' }}>
  <p class="row bold">
    {#if medal}<MedalArt {medal} size="1.5em" />{/if}
    {formatFacts(earned)}
  </p>
</ChallengeResult>

<style>
  p {
    gap: var(--space-3-em);
    justify-content: center;
  }
</style>
