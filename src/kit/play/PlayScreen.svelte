<!-- The screen of a game that is played for its score. Each mode adds its own figures, tools and result. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { suggestMove } from '../../engine/hint';
  import type { Message } from '../../engine/message';
  import type { GameRecord } from '../../engine/record';
  import { joinSentences } from '../../platform/language/format';
  import { t } from '../../platform/language/t';
  import { gameRecordOf } from '../../platform/session/game-record';
  import { describeError } from '../../platform/words/problems';
  import type { GameScreenProps } from '../app';
  import Board from '../board/Board.svelte';
  import type { Heard } from '../board/feedback';
  import TipCard from '../help/TipCard.svelte';
  import TipRing from '../help/TipRing.svelte';
  import { giveTips } from '../help/tips.svelte';
  import { isDue, markLearnt, SWAP_LESSON } from '../lessons';
  import { announce } from '../parts/announcer.svelte';
  import Button from '../parts/Button.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import Lazy from '../parts/Lazy.svelte';
  import type { ResultProps } from '../result/result-props';
  import type { ShareOption } from '../share/deliver';
  import FirstSwap from './FirstSwap.svelte';
  import GameFrame from './GameFrame.svelte';
  import { rivalOf, type Figure } from './header-figures';
  import PlayLayout from './PlayLayout.svelte';
  import type { Reviewer } from './reviewer';
  import Scoreboard from './Scoreboard.svelte';
  import Sender from './Sender.svelte';
  import { askForHint } from './shortcuts';

  type Part = 'subtitle' | 'level' | 'gauge' | 'tools' | 'children';
  interface Props extends GameScreenProps, Partial<Record<Part, Snippet>> {
    logo?: Snippet<[isCovered: boolean]>;
    /** Before the score, unless there is a rival. */
    benchmark?: Figure;
    /** After the score. */
    aside?: Figure;
    /** What the mode shows of its own, in sentences to be read aloud. */
    status: string;
    /** The goal and what counts, for a player who is new to the mode. */
    introduction?: Message;
    /** Under the board. It is told while a newcomer is being shown the first swap. */
    footer?: Snippet<[teaching: boolean]>;
    result: Snippet<[ResultProps]>;
    reviewer: Reviewer;
    /** What Share offers before the links. */
    offer?: ShareOption | null;
  }

  const { app, session, benchmark, aside, status, reviewer, offer, ...parts }: Props = $props();

  const { game, definition, mode } = $derived(session);

  const lesson = $derived(
    isDue(app.settings, SWAP_LESSON) &&
      definition.isSaved &&
      definition.autoHints &&
      game.moves === 0 &&
      suggestMove(mode, game),
  );
  $effect(() => {
    if (definition.isSaved && game.moves > 0) markLearnt(app.store, SWAP_LESSON);
  });
  const tips = untrack(() =>
    giveTips(
      { app, session },
      { introduction: () => parts.introduction, mustWait: () => !!lesson },
    ),
  );

  /** A mode that shows no level does not announce one. */
  const heard: Heard = (events) => events.filter(({ type }) => parts.level || type !== 'levelled');

  const figures = $derived([rivalOf(session) ?? benchmark, aside] as const);
  function readFigures(): void {
    const beside = figures.flatMap((figure) =>
      figure
        ? [t('{label}: {value}.', { label: figure.label, value: figure.value }), figure.note]
        : [],
    );
    announce(
      joinSentences([t('Score {score, number}.', { score: game.score }), status, ...beside]),
    );
  }
  const shortcuts = $derived([
    { key: 'i', label: t('Read the score and your progress'), run: readFigures },
  ]);

  /** Both dialogs work from the game's record, whose earlier moves are read from the store. */
  let dialog = $state.raw<{ name: 'review' | 'share'; record: Promise<GameRecord> }>();
  function open(name: 'review' | 'share'): void {
    dialog = { name, record: gameRecordOf(session.journal) };
  }
  const onclose = (): void => (dialog = undefined);
</script>

{#snippet review(disabled: boolean)}
  {#if game.moves > 0}
    <reviewer.Teaser journal={session.journal} {disabled} onopen={() => open('review')} />
  {/if}
{/snippet}

{#snippet progress()}{@render parts.footer?.(!!lesson)}{/snippet}

{#snippet tip()}<TipCard {tips} />{/snippet}

<GameFrame {app} {session} {shortcuts}>
  <PlayLayout
    {session}
    {heard}
    level={parts.level}
    logo={parts.logo}
    tip={tips.current ? tip : undefined}
    gauge={parts.gauge}
    progress={parts.footer && progress}
  >
    {#snippet header()}
      <!-- A race in the player's own game of the day is still that game, and has its subtitle. -->
      {const isApart = $derived(session.journal.origin.challenge !== undefined)}
      <div class="title wrap" style:--sender-width={isApart ? '100%' : '5em'}>
        <h1>{isApart ? t('{mode} challenge', { mode: definition.name }) : t(definition.name)}</h1>
        {#if session.rival}<Sender rival={session.rival} />{/if}
        {#if !isApart}<p class="soft">{@render parts.subtitle?.()}</p>{/if}
      </div>
    {/snippet}
    {#snippet score()}
      <Scoreboard score={game.score} roll={session.timing.refill} {figures} />
    {/snippet}
    {#snippet board()}
      <Board {session} {heard}>
        {#if lesson}<FirstSwap move={lesson} />{/if}
        <TipRing {tips} />
        {@render parts.children?.()}
        {#if session.turnSnapshot.hasTag('over')}
          {@render parts.result({
            session,
            profile: app.profile,
            review,
            onrestart: () => app.send({ type: 'NEW_GAME' }),
            onshare: () => open('share'),
          })}
        {/if}
      </Board>
    {/snippet}
    {#snippet tools()}
      <Button
        label={t('Hint')}
        icon="hint"
        disabled={!!game.outcome}
        onclick={() => askForHint(session)}
      />
      {@render parts.tools?.()}
      {#if mode.timeLeft}
        <Button label={t('Pause')} icon="pause" onclick={() => session.send({ type: 'PAUSE' })} />
      {/if}
    {/snippet}
  </PlayLayout>
</GameFrame>

{#if dialog}
  {#await dialog.record then record}
    {#if dialog.name === 'review'}
      <reviewer.Review {record} {onclose} />
    {:else}
      <Lazy
        load={() => import('../share/Share.svelte')}
        props={{ record, store: app.store, rival: session.rival, own: offer, onclose }}
      />
    {/if}
  {:catch error}
    <Dialog title={t('Not available')} {onclose}><p>{describeError(error)}</p></Dialog>
  {/await}
{/if}

<style>
  .title {
    flex: 1 1 4rem;
    column-gap: var(--space-4);
    align-items: baseline;
  }

  .title p {
    width: 100%;
    font-size: var(--font-xs);
    line-height: 1.2;
  }
</style>
