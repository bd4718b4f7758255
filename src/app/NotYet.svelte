<!-- For a link from further east, to a game whose day has not begun here. -->
<script lang="ts">
  import { addDays, type Day } from '../engine/calendar';
  import type { ModeId } from '../engine/game';
  import { definitionOf } from '../kit/define-mode';
  import Message from '../kit/navigation/Message.svelte';
  import { formatDay } from '../platform/language/dates';
  import { printRoute } from '../platform/links/routes';

  const { day, today, mode }: { day: Day; today: Day; mode: ModeId } = $props();

  const { name, route } = $derived(
    definitionOf(mode).gameOfTheDay ?? {
      name: 'game',
      route: () => ({ type: 'mode', mode }) as const,
    },
  );
  // The clocks of the world are up to 26 hours apart.
  const night = $derived(day === addDays(today, 1) ? 'tonight' : 'tomorrow night');
</script>

<Message
  title="You’re a little early"
  text="The {name} of {formatDay(
    day,
  )} has begun further east. It opens for you at midnight {night}, with this same link."
>
  <a class="button primary" href={printRoute(route(today))}>Play today’s {name}</a>
</Message>
