<!--
  One stack for every screen. Upright, the board sits in the middle of it; on a wide stage it stands
  beside it. Everything inside is sized in em, so a large stage has only to raise the font size.
-->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import Marquee from '../../../../kit/board/Marquee.svelte';
  import TipRing from '../../../../kit/help/TipRing.svelte';
  import AfterBoard from '../../../../kit/parts/AfterBoard.svelte';
  import { isTooTall, useSqueeze } from '../../../../kit/parts/squeeze.svelte';
  import type { Session } from '../../../../kit/session/session.svelte';
  import { t } from '../../../../platform/language/t';
  import type { BattleHint } from '../../bot/hint';
  import { CONTENT } from '../../content';
  import { locate } from '../../rules/rulebook';
  import { floorOf, isDecided } from '../../rules/state';
  import { intentsOf } from '../../view';
  import Scenery from '../art/Scenery.svelte';
  import { battleGameOf } from '../battle-game';
  import { watchArrival } from '../drama/arrival.svelte';
  import { poseOf } from '../drama/pose';
  import { motionFirst } from '../effects/motion-first.svelte';
  import type { LogEntry } from '../log.svelte';
  import LogLines from '../sheets/LogLines.svelte';
  import type { SheetName } from '../sheets/titles';
  import AbilityCard from './AbilityCard.svelte';
  import type { Aim } from './aim.svelte';
  import AimingBoard from './AimingBoard.svelte';
  import Arena from './Arena.svelte';
  import FightStrip from './FightStrip.svelte';
  import Hazards from './Hazards.svelte';
  import Stores from './Stores.svelte';
  import type { Teacher } from './teacher.svelte';

  interface Props {
    session: Session;
    aim: Aim;
    teacher: Teacher;
    hint: BattleHint | null;
    onopen: (sheet: SheetName) => void;
    header: Snippet;
    log: readonly LogEntry[];
  }

  const { session, aim, teacher, hint, onopen, header, log }: Props = $props();
  const game = $derived.by(untrack(() => motionFirst(session, () => battleGameOf(session))));
  const battle = $derived(game.state);
  const { run, map, room } = $derived(battle);
  const { shown, chosen } = $derived(aim);
  const { tips, earned } = $derived(teacher);
  // On the settled board, so that tiles falling do not have every intent worked out again.
  const still = $derived({ ...aim.settled, state: battle });
  const intents = $derived(intentsOf(still));
  const act = $derived(locate(CONTENT, floorOf(map)).act.id);
  const pose = $derived(poseOf(battle, session.turnSnapshot));
  watchArrival(() => session);

  const MOST_LOG_LINES = 4;
  const latest = useSqueeze(MOST_LOG_LINES - 1, isTooTall);
</script>

<div class="fight grow">
  <div class="backdrop">
    <AfterBoard urgency="last"><Scenery kind={room.enemies[0].kind} {act} /></AfterBoard>
  </div>
  <div class="header">
    <AfterBoard children={header} />
  </div>
  <AfterBoard><Arena game={still} {intents} {pose} {aim} {teacher} {onopen} /></AfterBoard>
  <div style:grid-area="strip">
    <Marquee {session} scored={false}>
      <AfterBoard>
        <FightStrip {battle} {aim} {teacher} {hint} onopen={() => onopen('book')} />
      </AfterBoard>
    </Marquee>
  </div>
  <div class="board">
    <AimingBoard {session} {aim} hint={hint?.move ?? null}>
      {#if !aim.isAiming}<TipRing {tips} />{/if}
      <AfterBoard>
        <Hazards {game} threatened={intents.flatMap(({ columns }) => columns)} />
      </AfterBoard>
    </AimingBoard>
  </div>
  <Stores {battle} {earned} preview={shown} />
  <section class="hand" aria-label={t('Abilities')}>
    <AfterBoard>
      {#each aim.previews as unaimed, place (unaimed.ability.id)}
        <AbilityCard
          preview={(place === chosen && !shown?.needsAim && shown) || unaimed}
          digit={place + 1}
          mana={run.hero.mana[unaimed.ability.pool]}
          cooldown={aim.settled.state.run.hero.hand[place].cooldown}
          chosen={place === chosen}
          isSpent={isDecided(battle)}
          onpress={() => aim.act({ type: 'PRESS', place })}
          onhover={(isOver) => aim.send(isOver ? { type: 'HOVER', place } : { type: 'UNHOVER' })}
        />
      {/each}
    </AfterBoard>
  </section>
  <div class="latest panel" aria-hidden="true" {@attach latest.box}>
    <LogLines entries={log.slice(latest.step - MOST_LOG_LINES)} />
  </div>
</div>

<style>
  /* Stretched by its parent, it would be laid out twice for every changed word. */
  .fight {
    position: relative;
    display: grid;
    grid-template:
      'header' auto 'arena' minmax(7.8em, 1fr) 'strip' auto 'board' auto 'stores' auto 'hand' auto
      / minmax(0, 1fr);
    gap: var(--space-1-em);
    align-self: start;
    min-height: 100cqh;
    padding: 0 var(--space-3-px) var(--space-1-em);
    user-select: none;
    --board: min(100cqw - 12px, max(304px, 100cqh - 21.2em));
    --strip: 3.4em;
    /* How tall small text in the strip may grow, before some of it gives way. */
    --strip-text: 4.5em;
    --stores-font: var(--font-2xs-em);
    --card: 4.05em;
  }

  /* As tall as its buttons, before they have come. */
  .header {
    position: relative;
    grid-area: header;
    min-height: max(var(--touch), 3.6 * var(--font-2xs-em));
  }

  /* The place runs up behind the header, and out to the edges of a phone. */
  .backdrop {
    position: absolute;
    inset: 0;
    grid-area: header / header / arena / arena;
    margin-inline: calc(var(--space-3-px) * -1);
    mask: linear-gradient(var(--shadow-soft) 1.5em, var(--night) 4em);
  }

  .board {
    grid-area: board;
    place-self: center;
    width: var(--board);
  }

  /* Spare width goes first to the cards whose names need it. */
  .hand {
    display: grid;
    grid-area: hand;
    grid-template-columns: repeat(auto-fit, minmax(3.75em, auto));
    grid-template-rows: minmax(var(--card), auto);
    gap: var(--space-2-em);
    padding-block-start: var(--space-2-em);
  }

  .latest {
    display: none;
    flex-direction: column-reverse;
    grid-area: log;
    overflow: hidden;
    padding: var(--space-4-em) var(--space-6-em);
    font-size: var(--font-2xs-em);
    line-height: 1.35;
  }

  /* With enlarged text the screen scrolls. */
  @container stage (--narrow) {
    .fight {
      grid-template: 'header' 'arena' 'board' 'strip' 'stores' 'hand' / minmax(0, 1fr);
      --strip-text: none;
    }
  }

  @container stage (--taller) {
    .fight {
      gap: var(--space-3-em);
      --board: min(100cqw - 12px, max(304px, 100cqh - 26em));
      --strip-text: 5.6em;
      --card: 6.1em;
    }
  }

  @container stage (--tall-tablet) {
    .fight {
      /* stylelint-disable-next-line declaration-property-unit-disallowed-list -- centres a column */
      padding-inline: max(var(--space-6-em), 50cqw - 18em);
      font-size: var(--font-xl-em);
      --board: min(100cqw - 2em, max(304px, 100cqh - 29em));
      --stores-font: var(--font-sm-em);
    }
  }

  @container stage (--two-columns) {
    .fight {
      grid-template:
        'header board' auto 'arena board' minmax(7.8em, 1fr) 'strip board' auto 'stores board' auto
        'hand board' auto / minmax(0, 40em) auto;
      column-gap: var(--space-4-em);
      justify-content: center;
      padding: var(--space-1-em) var(--space-4-em) var(--space-3-em);
      --board: min(100cqh - 0.5em, 100cqw - 23em);
    }
  }

  @container stage (--desktop) {
    .fight {
      grid-template:
        'header header' auto 'arena board' minmax(9em, 1fr) 'strip board' auto 'stores board' auto
        'hand board' 3em 'hand log' auto / minmax(0, 36em) auto;
      gap: var(--space-4-em) var(--space-6-em);
      align-self: center;
      height: min(100cqh, 46em);
      min-height: 0;
      padding: var(--space-4-em) var(--space-6-em) var(--space-6-em);
      font-size: clamp(var(--font-md), min(1.4cqw, 2.3cqh), var(--font-2xl));
      --board: min(100cqh - 9.5em, 50cqw - 1em, 36em);
      --stores-font: var(--font-sm-em);
      --card: 8em;
    }

    .board {
      align-self: start;
    }

    .latest {
      display: flex;
      contain: size;
    }
  }

  @container stage ((--two-columns) or (--tall-tablet)) {
    .backdrop {
      grid-area: arena;
      margin: 0;
      border-radius: var(--radius-lg);
      box-shadow: 0 0 0 1px var(--line-faint);
      mask: none;
    }
  }
</style>
