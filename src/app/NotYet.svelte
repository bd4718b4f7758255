<!-- For a link from further east, to a Daily or a Daily Puzzle whose day has not begun here. -->
<script lang="ts">
  import { printRoute } from '../platform/links/routes';
  import { addDays, type Day } from '../engine/calendar';
  import { formatDay } from '../platform/language/dates';
  import Message from '../kit/navigation/Message.svelte';

  const { day, today, isPuzzle }: { day: Day; today: Day; isPuzzle: boolean } = $props();

  const name = $derived(isPuzzle ? 'Daily Puzzle' : 'Daily');
  // The clocks of the world are up to 26 hours apart.
  const night = $derived(day === addDays(today, 1) ? 'tonight' : 'tomorrow night');
  const href = $derived(
    isPuzzle
      ? printRoute({ type: 'mode', mode: 'puzzle', setup: `date=${today}` })
      : printRoute({ type: 'mode', mode: 'daily' }),
  );
</script>

<Message
  title="You’re a little early"
  text="The {name} of {formatDay(
    day,
  )} has begun further east. It opens for you at midnight {night}, with this same link."
>
  <a class="button primary" {href}>Play today’s {name}</a>
</Message>
