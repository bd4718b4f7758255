<!-- Whatever is not a fight: a room's offers, the way on, or the end of the run. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { msg, type Message } from '../../../../engine/message';
  import type { GameScreenProps } from '../../../../kit/app';
  import { giveFeedback } from '../../../../kit/board/feedback';
  import { speakOf } from '../../../../kit/board/narration';
  import Arrival from '../../../../kit/input/Arrival.svelte';
  import { markLearnt } from '../../../../kit/lessons';
  import Announcer from '../../../../kit/parts/Announcer.svelte';
  import { joinSentences } from '../../../../platform/language/format';
  import { t } from '../../../../platform/language/t';
  import { CONTENT } from '../../content';
  import type { BattleCommand } from '../../rules/commands';
  import { locate } from '../../rules/rulebook';
  import { floorOf, type BattleState, type Phase } from '../../rules/state';
  import { logLine } from '../../text/log';
  import { battleGameOf } from '../battle-game';
  import type { LogEntry } from '../log.svelte';
  import { narrate } from '../speech';
  import RunResult from './ending/RunResult.svelte';
  import EventOutcome from './EventOutcome.svelte';
  import { useSuspense, withoutSpoilers } from './gambles/suspense.svelte';
  import HeroStrip from './HeroStrip.svelte';
  import MapPage from './map/MapPage.svelte';
  import OfferPage from './OfferPage.svelte';
  import RunPage from './RunPage.svelte';
  import { tipFor } from './tips';

  interface Props extends GameScreenProps {
    log: readonly LogEntry[];
    header: Snippet<[BattleState]>;
    onhero: () => void;
  }

  const { app, session, log, header, onhero }: Props = $props();
  const game = $derived(battleGameOf(session));
  const battle = $derived(game.state);
  const shown = useSuspense(() => battle);
  const { run, room } = $derived(battle);
  const { act } = $derived(locate(CONTENT, floorOf(battle.map)));
  const isOver = $derived(run.phase === 'victory' || run.phase === 'defeat');
  const isResult = $derived(isOver || run.phase === 'choosingReward');
  const tip = $derived(room.decision ? undefined : tipFor(battle, app.settings));

  const LEAVE_LABELS: Partial<Record<Phase, Message>> = {
    choosingReward: msg('Take none'),
    camping: msg('Move on'),
    shopping: msg('Leave', 'go out of a shop'),
    deciding: msg('Walk on'),
  };

  /** The latest line of the log before the player's last choice. */
  let chosenAfter = $state<number | null>(null);
  const news = $derived(log.filter(({ id }) => chosenAfter !== null && id > chosenAfter));
  const showsOutcome = $derived(room.decision !== undefined);
  const leaveLabel = $derived(showsOutcome ? msg('Continue') : LEAVE_LABELS[run.phase]);

  function send(command: BattleCommand): void {
    if (tip) markLearnt(app.store, tip.id);
    chosenAfter = log.at(-1)?.id ?? -1;
    session.send({ type: 'COMMAND', command });
  }

  // In a fight, the board does the sounding and the speaking.
  $effect(() => giveFeedback(session, document.body, withoutSpoilers));
  $effect(() => speakOf(session, (events) => narrate(battleGameOf(session), events)));
</script>

<RunPage place={isResult ? { kind: run.hero.kind, act: act.id } : undefined}>
  {@render header(shown())}
  {#if isOver}
    <RunResult {app} {game} {onhero} />
  {:else}
    <!-- A shop arrives afresh after each sale, since other wares slide under the finger. -->
    {#key `${run.phase} ${room.offers.length} ${showsOutcome}`}
      <Arrival>
        {#snippet children(arriving)}
          {const busy = $derived(arriving || !session.turnSnapshot.hasTag('ready'))}
          {#if room.decision}
            <EventOutcome {game} decision={room.decision} />
          {:else if run.phase === 'choosingRoute'}
            <MapPage
              {battle}
              {busy}
              tip={tip?.text}
              news={joinSentences(news.map(({ event }) => logLine(event)))}
              ontravel={(lane) => send({ type: 'travel', lane })}
            />
          {:else}
            <OfferPage {game} {busy} tip={tip?.text} ontake={send} />
          {/if}
          <div class="foot wrap pinned">
            <HeroStrip battle={shown()} onclick={onhero} />
            {#if leaveLabel}
              <button
                class={['button', { primary: showsOutcome }]}
                aria-disabled={busy}
                data-leave
                onclick={() => busy || send({ type: 'leave' })}
              >
                {t(leaveLabel)}
              </button>
            {/if}
          </div>
        {/snippet}
      </Arrival>
    {/key}
  {/if}
  <Announcer />
</RunPage>

<style>
  .foot {
    gap: var(--space-3-em);
  }

  .button {
    min-width: 6.5em;
    padding: 0 var(--space-4-em);
  }
</style>
