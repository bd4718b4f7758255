<!-- The streak, in a daily game's result. -->
<script lang="ts">
  import type { Day } from '../../engine/calendar';
  import type { Profile } from '../../platform/profile/profile';
  import StoneIcon from '../art/StoneIcon.svelte';
  import { currentStreak } from '../streak';
  import { streakInWords } from './share-day';
  import { LIT_FLAME } from './stones';

  const { profile, today }: { profile: Profile; today: Day } = $props();
  const streak = $derived(currentStreak(profile, today));
</script>

{#if streak > 0}
  <span class="text-gold bold">
    <StoneIcon stones={LIT_FLAME} size="1.2em" />{streakInWords(streak)}
  </span>
{/if}

<style>
  span {
    display: inline-flex;
    gap: var(--space-2-em);
    align-items: center;
    vertical-align: bottom;
  }
</style>
