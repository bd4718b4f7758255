<!-- For a link from further east, to a game whose day has not begun here. -->
<script lang="ts">
  import { addDays, type Day } from '../engine/calendar';
  import type { ModeId } from '../engine/game';
  import { msg } from '../engine/message';
  import { definitionOf, type GameOfTheDay } from '../kit/define-mode';
  import Message from '../kit/navigation/Message.svelte';
  import { formatDay } from '../platform/language/dates';
  import { joinSentences } from '../platform/language/format';
  import { t } from '../platform/language/t';
  import { printRoute } from '../platform/links/routes';

  const { day, today, mode }: { day: Day; today: Day; mode: ModeId } = $props();

  const usual: Pick<GameOfTheDay, 'begunElsewhere' | 'playToday' | 'route'> = {
    begunElsewhere: msg('The game of {date} has begun in another time zone.'),
    playToday: msg('Play today’s game'),
    route: () => ({ type: 'mode', mode }),
  };
  const { begunElsewhere, playToday, route } = $derived(definitionOf(mode).gameOfTheDay ?? usual);
  // The clocks of the world are up to 26 hours apart.
  const opening = $derived(
    day === addDays(today, 1)
      ? t('This link will work for you from midnight tonight.')
      : t('This link will work for you from midnight tomorrow night.'),
  );
</script>

<Message
  title={t('You’re a little early')}
  text={joinSentences([t(begunElsewhere, { date: formatDay(day) }), opening])}
>
  <a class="button primary" href={printRoute(route(today))}>{t(playToday)}</a>
</Message>
