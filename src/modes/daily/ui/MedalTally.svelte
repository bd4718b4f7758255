<!-- How many of each medal the player holds. -->
<script lang="ts">
  import { counted } from '../../../engine/words';
  import Failure from '../../../kit/downloads/Failure.svelte';
  import type { Profile } from '../../../platform/profile/profile';
  import { retryMedals } from './follow-field.svelte';
  import { openMedalBook } from './load-medals.svelte';
  import MedalRow from './MedalRow.svelte';
  import { scoredDays } from './scored-days';

  const { profile }: { profile: Profile } = $props();

  const scored = $derived(scoredDays(profile));
  const book = openMedalBook(() => [...scored.keys()]);
  const medals = $derived([...scored].map(([day, score]) => book.medalOn(day, score)));
  const count = (medal: (typeof medals)[number]): number =>
    medals.filter((each) => each === medal).length;
</script>

<MedalRow
  label="Medals won"
  figures={{ bronze: count('bronze'), silver: count('silver'), gold: count('gold') }}
/>
{#if count(undefined) > 0}
  {const days = $derived(counted(count(undefined), 'day'))}
  {#if book.hasFailed}
    <Failure error={book.error} lead="The medals of {days} are missing." onretry={retryMedals} />
  {:else}
    <p class="soft text-xs centred">{days} still to count…</p>
  {/if}
{/if}
