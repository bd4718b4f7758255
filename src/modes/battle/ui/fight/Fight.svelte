<!--
  One stack for every screen. Upright, the board sits in the middle of it; on a wide stage it stands
  beside it. Everything inside is sized in em, so a large stage has only to raise the font size.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Marquee from '../../../../kit/board/Marquee.svelte';
  import TipRing from '../../../../kit/help/TipRing.svelte';
  import { focusBoard } from '../../../../kit/play/shortcuts';
  import type { Session } from '../../../../kit/session/session.svelte';
  import { t } from '../../../../platform/language/t';
  import type { BattleHint } from '../../bot/hint';
  import { CONTENT } from '../../content';
  import { locate } from '../../rules/rulebook';
  import { floorOf, HERO, isAlive, type CombatantId } from '../../rules/state';
  import { intentsOf, threatsTo } from '../../view';
  import Figure from '../art/Figure.svelte';
  import Scenery from '../art/Scenery.svelte';
  import { battleGameOf } from '../battle-game';
  import type { LogEntry } from '../log.svelte';
  import { isTooTall, useSqueeze } from '../parts/squeeze.svelte';
  import LogLines from '../sheets/LogLines.svelte';
  import type { SheetName } from '../sheets/titles';
  import AbilityCard from './AbilityCard.svelte';
  import type { Aim } from './aim.svelte';
  import AimingBoard from './AimingBoard.svelte';
  import EnemyView from './EnemyView.svelte';
  import FightStrip from './FightStrip.svelte';
  import Hazards from './Hazards.svelte';
  import HeroPanel from './HeroPanel.svelte';
  import Lesson from './Lesson.svelte';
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
  const game = $derived(battleGameOf(session));
  const battle = $derived(game.state);
  const { run, map, room } = $derived(battle);
  const { shown, chosen } = $derived(aim);
  const { lesson, tips } = $derived(teacher);
  // On the settled board, so that tiles falling do not have every intent worked out again.
  const still = $derived({ ...aim.settled, state: battle });
  const intents = $derived(intentsOf(still));
  const threats = $derived(shown?.threats ?? threatsTo(still));
  const act = $derived(locate(CONTENT, floorOf(map)).act.id);
  const heroKind = $derived(run.hero.kind);
  const hasFallen = $derived(!isAlive(run.hero));

  const heading = useSqueeze(2, isTooTall);
  const MOST_LOG_LINES = 4;
  const latest = useSqueeze(MOST_LOG_LINES - 1, isTooTall);

  /** A first press targets it, and a second asks about it. */
  function pressEnemy(id: CombatantId): void {
    if (id !== room.target) aim.target(id);
    else onopen('enemies');
  }

  function dismissTip(): void {
    teacher.dismiss();
    focusBoard();
  }
</script>

<div class="fight grow">
  <div
    class={['header', { tight: heading.step > 0, capped: heading.step < 2 }]}
    {@attach heading.box}
  >
    {@render header()}
  </div>
  <section class="arena" aria-label={t('Enemies')} data-arena>
    <Scenery kind={room.enemies[0].kind} {act} />
    {#each room.enemies as enemy (enemy.id)}
      <EnemyView
        {battle}
        {enemy}
        intent={intents.find((intent) => intent.enemy === enemy.id)}
        threat={threats[enemy.id]}
        preview={shown}
        abreast={room.enemies.length + (lesson ? 1 : 0)}
        onpress={() => pressEnemy(enemy.id)}
      />
    {/each}
    {#if lesson}<Lesson text={lesson} waits={!!tips.current} onskip={dismissTip} />{/if}
  </section>
  <div class="figure" aria-hidden="true">
    <span class="cover" data-combatant={HERO}><Figure kind={heroKind} fallen={hasFallen} /></span>
  </div>
  <div style:grid-area="strip">
    <Marquee {session} scored={false}>
      <FightStrip
        {battle}
        {aim}
        {teacher}
        {hint}
        ondismiss={dismissTip}
        onopen={() => onopen('book')}
      />
    </Marquee>
  </div>
  <div class="board">
    <AimingBoard {session} {aim} hint={hint?.move ?? null}>
      {#if !aim.isAiming}<TipRing {tips} />{/if}
      <Hazards {game} threatened={intents.flatMap(({ columns }) => columns)} />
    </AimingBoard>
  </div>
  <div style:grid-area="hero">
    <HeroPanel {battle} threat={threats[HERO]} preview={shown} onopen={() => onopen('hero')} />
  </div>
  <section class="hand" aria-label={t('Abilities')}>
    {#each aim.previews as unaimed, place (unaimed.ability.id)}
      <AbilityCard
        preview={(place === chosen && !shown?.needsAim && shown) || unaimed}
        digit={place + 1}
        mana={run.hero.mana[unaimed.ability.pool]}
        cooldown={aim.settled.state.run.hero.hand[place].cooldown}
        chosen={place === chosen}
        onpress={() => aim.act({ type: 'PRESS', place })}
        onhover={(isOver) => aim.send(isOver ? { type: 'HOVER', place } : { type: 'UNHOVER' })}
      />
    {/each}
  </section>
  <div class="latest panel" aria-hidden="true" {@attach latest.box}>
    <LogLines entries={log.slice(latest.step - MOST_LOG_LINES)} />
  </div>
</div>

<style>
  .fight {
    display: grid;
    grid-template:
      'header' auto 'arena' minmax(6.1em, 1fr) 'strip' auto 'board' auto 'hero' auto 'hand' auto
      / minmax(0, 1fr);
    gap: var(--space-1-em);
    padding: 0 var(--space-3-px) var(--space-1-em);
    user-select: none;
    --board: min(100cqw - 12px, max(304px, 100cqh - 21.2em));
    --header: 3em;
    --strip: 3.4em;
    /* How tall small text in the strip may grow, before some of it gives way. */
    --strip-text: 4.5em;
    --hero: 3.1em;
    --hero-font: var(--font-2xs-em);
    --portrait: 2.9em;
    --card: 4.05em;
    --figure: 2.75em;
  }

  .header {
    grid-area: header;
  }

  .capped {
    max-height: var(--header);
  }

  /* The act, the room and the gold give way to a long name. */
  .tight :global(.facts:first-child) {
    display: none;
  }

  .arena {
    position: relative;
    display: flex;
    grid-area: arena;
    justify-content: center;
    border-radius: var(--radius-lg);
    box-shadow: 0 0 0 1px var(--line-faint);
  }

  /* The hero stands beside the health bar, or where there is room, in the arena. */
  .figure {
    position: relative;
    grid-area: hero;
    place-self: center start;
    width: var(--figure);
    aspect-ratio: 1;
    /* stylelint-disable-next-line color-no-hex -- a drawing */
    background: radial-gradient(closest-side, #7a62e888, transparent);
    pointer-events: none;
  }

  .figure span {
    will-change: transform;
  }

  /* The hero faces the enemies, on whichever side they stand. */
  .figure span > :global(*) {
    scale: var(--direction) 1;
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

  /* With enlarged text the enemies take a row each, and the screen scrolls. */
  @container stage (--narrow) {
    .fight {
      grid-template: 'header' 'arena' 'board' 'hero' 'strip' 'hand' / minmax(0, 1fr);
      --header: none;
      --strip-text: none;
    }

    .arena {
      display: grid;
      grid-auto-rows: minmax(8em, auto);
      grid-template-columns: 100%;
    }
  }

  @container stage (--taller) {
    .fight {
      gap: var(--space-3-em);
      --board: min(100cqw - 12px, max(304px, 100cqh - 26em));
      --header: 4em;
      --strip-text: 5.6em;
      --hero: 4em;
      --hero-font: var(--font-sm-em);
      --portrait: 3.8em;
      --card: 5.8em;
      --figure: 3.6em;
    }
  }

  @container stage (--tall-tablet) {
    .fight {
      /* stylelint-disable-next-line declaration-property-unit-disallowed-list -- centres a column */
      padding-inline: max(var(--space-6-em), 50cqw - 18em);
      font-size: var(--font-xl-em);
      --board: min(100cqw - 2em, max(304px, 100cqh - 29em));
    }
  }

  @container stage (--two-columns) {
    .fight {
      grid-template:
        'header board' auto 'arena board' minmax(6.4em, 1fr) 'strip board' auto 'hero board' auto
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
        'header header' auto 'arena board' minmax(9em, 1fr) 'strip board' auto 'hero board' auto
        'hand board' 3em 'hand log' auto / minmax(0, 36em) auto;
      gap: var(--space-4-em) var(--space-6-em);
      align-self: center;
      height: min(100cqh, 46em);
      padding: var(--space-4-em) var(--space-6-em) var(--space-6-em);
      font-size: clamp(var(--font-md), min(1.4cqw, 2.3cqh), var(--font-2xl));
      --board: min(100cqh - 9.5em, 50cqw - 1em, 36em);
      --hero: 4.6em;
      --hero-font: var(--font-sm-em);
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

  @container stage (--wider) {
    .fight {
      --portrait: 0em;
      --figure: clamp(4em, 100cqh / 6, 7.4em);
      --headroom: 4.8em;
    }

    .arena {
      padding-inline-start: calc(var(--figure) * 1.25);
    }

    .figure {
      grid-area: arena;
      align-self: end;
      margin-block: 0 var(--space-4-em);
      margin-inline: var(--space-2-em) 0;
      background: none;
    }

    /* In front of the enemies' line, in a pool of light. */
    .figure::before {
      position: absolute;
      inset: 86% 0 -6%;
      border-radius: 50%;
      /* stylelint-disable-next-line color-no-hex -- a drawing */
      background: radial-gradient(closest-side, #8fe3ffb0, #7a62e860 70%, transparent);
      content: '';
    }
  }
</style>
