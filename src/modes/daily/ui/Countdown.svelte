<!-- The time to the player's own midnight, to the minute, so that the page can rest in between. -->
<script lang="ts">
  import { untilMidnight } from '../../../engine/calendar';
  import { t } from '../../../platform/language/t';

  const MINUTE = 60_000;

  let now = $state(Date.now());
  const minutes = $derived(Math.ceil(untilMidnight(now) / MINUTE));
  const hours = $derived(Math.floor(minutes / 60));

  $effect(() => {
    const timer = setTimeout(() => (now = Date.now()), MINUTE - (now % MINUTE));
    return () => clearTimeout(timer);
  });
</script>

{hours > 0
  ? t('Next Daily in {hours, number} h {minutes, number} min', { hours, minutes: minutes % 60 })
  : t('Next Daily in {minutes, number} min', { minutes })}
