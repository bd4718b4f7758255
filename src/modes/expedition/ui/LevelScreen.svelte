<!-- One attempt at a level, of the Expedition or from the Workshop. A new attempt gets a new screen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameScreenProps } from '../../../kit/app';
  import CellMark from '../../../kit/board/CellMark.svelte';
  import CaveScenery from '../../../kit/caves/CaveScenery.svelte';
  import { followDayOffer } from '../../../kit/days/share-day';
  import TipCard from '../../../kit/help/TipCard.svelte';
  import TipRing from '../../../kit/help/TipRing.svelte';
  import Button, { type Action } from '../../../kit/parts/Button.svelte';
  import FirstSwap from '../../../kit/play/FirstSwap.svelte';
  import GameFrame from '../../../kit/play/GameFrame.svelte';
  import PlayLayout from '../../../kit/play/PlayLayout.svelte';
  import { inCave, provideSetting } from '../../../kit/result/setting';
  import ShareDialog from '../../../kit/share/ShareDialog.svelte';
  import { designActions } from '../../../kit/workshop/design-actions';
  import { formatNumber } from '../../../platform/language/format';
  import { t } from '../../../platform/language/t';
  import { widthInLetters } from '../../../platform/language/width';
  import { levelIn } from '../rules/level-in';
  import { movesLeftIn } from '../rules/spares';
  import LevelBoard from './board/LevelBoard.svelte';
  import DailyLevelResult from './daily/DailyLevelResult.svelte';
  import Celebration from './level/Celebration.svelte';
  import ExpeditionResult from './level/ExpeditionResult.svelte';
  import Flights from './level/Flights.svelte';
  import Goals from './level/Goals.svelte';
  import { headingOf } from './level/heading';
  import { keepWin } from './level/keep-win.svelte';
  import { eventsToShow, type LevelSession } from './level/level-session';
  import MadeResult from './level/MadeResult.svelte';
  import { levelShortcuts, showHint } from './level/shortcuts';
  import StarBar from './level/StarBar.svelte';
  import { teach } from './level/teacher.svelte';
  import { obstaclesIn } from './obstacle-art';
  import ObstacleDefs from './ObstacleDefs.svelte';
  import { caveAt } from './regions';

  const { app: givenApp, session: given }: GameScreenProps = $props();
  const [app, session] = untrack(() => [givenApp, given as LevelSession] as const);

  const { profile } = $derived(app);
  const { game } = $derived(session);
  const isOver = $derived(session.turnSnapshot.hasTag('over'));
  const isCelebrating = $derived(game.state.sparesFired > 0 && !isOver);

  const opening = session.game;
  const heading = $derived(headingOf(opening, profile, session.journal.origin.late));
  const { title, name, subtitle, number, isPreview, isLate } = $derived(heading);
  const design = $derived(opening.state.code ? designActions({ app, session }) : null);
  const obstacles = obstaclesIn(opening);
  const { cave } = levelIn(opening);
  const light = $derived(number ? caveAt(number).light : undefined);
  provideSetting(() => inCave(cave, light));

  const { day = null } = opening.state;
  const offer = $derived.by(followDayOffer(app, () => (isOver ? day : null)));
  let isSharing = $state(false);

  const retry: Action = $derived({
    label: game.outcome === 'victory' ? t('Play again') : t('Try again'),
    icon: 'restart',
    onclick: () => app.send({ type: 'NEW_GAME' }),
  });

  keepWin(app.store, session);

  const teacher = teach(app, session, () => heading);
  const { advice, demonstration, tips } = $derived(teacher);
  /** A hint and a lesson must not point different ways. */
  const hint = $derived(session.hint && (demonstration?.move ?? session.hint));
  const onhint = (): void => showHint(session, () => hint);
  const shortcuts = $derived(levelShortcuts(session, onhint));
</script>

<ObstacleDefs onBoard={obstacles} />
<div class="scenery"><CaveScenery {cave} {light} /></div>

{#snippet tip()}<TipCard {tips} />{/snippet}

<GameFrame {app} {session} {shortcuts} {title}>
  <PlayLayout
    {session}
    tip={tips.current ? tip : undefined}
    heard={(events) => eventsToShow(session, events)}
  >
    {#snippet header()}
      <div class="title">
        <h1 style:--letters={widthInLetters(name)}>
          <span class="unseen">{title}</span><bdi
            class={{ 'two-lines': design }}
            aria-hidden="true"
          >
            {name}
          </bdi>
        </h1>
        <p class={isPreview || isLate || game.state.toBeat ? 'text-gold bold' : 'soft cave'}>
          {subtitle}
        </p>
        <p class="brief">{advice}</p>
      </div>
    {/snippet}
    {#snippet level()}
      {#if number}
        <span class="number row">
          <span class="label" aria-hidden="true">{t('Level')}</span>
          <b translate="no" aria-hidden="true">{formatNumber(number)}</b>
        </span>
      {/if}
    {/snippet}
    {#snippet logo()}
      {#if isCelebrating}
        <Celebration {session} />
      {:else}
        <p class="idea cover" style:--letters={widthInLetters(advice)}>{advice}</p>
      {/if}
    {/snippet}
    {#snippet score()}
      <Goals goals={game.state.goals} movesLeft={movesLeftIn(game)} />
    {/snippet}
    {#snippet board()}
      <LevelBoard {session} {hint}>
        {#if demonstration}
          {#each demonstration.cells as cell (cell)}<CellMark kind="better" from={cell} />{/each}
          <FirstSwap move={demonstration.move} />
        {/if}
        <TipRing {tips} />
        {#if isOver}
          {const ending = $derived({ game, retry, beat: session.timing.act })}
          {#if design}
            <MadeResult {...ending} {design} />
          {:else if day}
            <DailyLevelResult {...ending} {app} {day} onshare={() => (isSharing = true)} />
          {:else if number}
            <ExpeditionResult {...ending} level={number} {profile} />
          {/if}
        {/if}
      </LevelBoard>
    {/snippet}
    {#snippet progress()}
      <StarBar
        score={game.score}
        stars={game.state.stars}
        isOpen={!isPreview}
        roll={session.timing.refill}
      />
    {/snippet}
    {#snippet tools()}
      <Button label={t('Hint')} icon="hint" disabled={isOver} onclick={onhint} />
      {#if design?.editor}
        <Button {...design.editor} />
      {:else if design}
        <Button {...design.keep} />
        <Button {...design.remix} />
      {:else if day}
        <Button label={t('Today')} icon="back" href="#/today" />
      {:else}
        <Button label={t('Map')} icon="back" href="#/expedition" />
      {/if}
    {/snippet}
  </PlayLayout>
  <Flights {session} />
</GameFrame>

{#if isSharing && offer}<ShareDialog {offer} onclose={() => (isSharing = false)} />{/if}

<style>
  /* Out to the screen's edges, past the safe area. */
  .scenery {
    position: fixed;
    inset: 0;
    z-index: -1;
  }

  /* The title and the tabs have no panel of their own. */
  .scenery::after {
    position: absolute;
    inset: 0;
    background: linear-gradient(
      var(--plate),
      transparent 5rem calc(100% - 6rem),
      var(--plate-dense)
    );
    content: '';
  }

  .title {
    flex: 1 1 5rem;
    min-width: 0;
    font-size: var(--font-xs);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .number {
    gap: inherit;
    flex-direction: inherit;
  }

  /* It takes the whole of the room that a logo would have, and more words may be smaller. */
  .idea {
    width: fit-content;
    height: fit-content;
    margin: auto;
    padding: var(--space-2-em) var(--space-5-em);
    border-radius: var(--radius-lg);
    background: var(--plate);
    font-size: clamp(var(--smallest), min(4.2cqw, 26cqh), var(--font-xl));
    --smallest: clamp(var(--font-2xs), 320cqw / var(--letters), var(--font-sm));
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
  }

  .brief {
    display: none;
    font-size: var(--font-2xs);
  }

  /* A second line of the name would push the buttons off the screen. */
  @container stage (--short) and (not (--landscape)) and (not (--narrow)) {
    .title {
      container-type: inline-size;
    }

    .title h1 {
      font-size: clamp(var(--font-sm), 165cqw / var(--letters), var(--font-xl));
    }

    .number {
      flex-direction: column;
      gap: 0;
    }
  }

  /* A shorter phone has no such room, so the idea takes the place of the cave's name. */
  @container stage (--shorter) and (not (--landscape)) {
    .brief {
      display: block;
      padding-inline-end: var(--space-4);
    }

    .idea,
    .cave,
    .label {
      display: none;
    }
  }

  /* At a large text size, the name needs the room. */
  @container stage (--narrow) {
    .label {
      display: none;
    }
  }
</style>
