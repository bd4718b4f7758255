<!-- One puzzle: its position, what is left of it, its hint and its result. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { msg } from '../../../engine/message';
  import type { GameScreenProps } from '../../../kit/app';
  import ModeEmblem from '../../../kit/art/ModeEmblem.svelte';
  import Board from '../../../kit/board/Board.svelte';
  import BoardFrame from '../../../kit/board/BoardFrame.svelte';
  import { followDayOffer } from '../../../kit/days/share-day';
  import TipCard from '../../../kit/help/TipCard.svelte';
  import TipRing from '../../../kit/help/TipRing.svelte';
  import { giveTips } from '../../../kit/help/tips.svelte';
  import { announce, introduce } from '../../../kit/parts/announcer.svelte';
  import Button, { type Action } from '../../../kit/parts/Button.svelte';
  import Meter from '../../../kit/parts/Meter.svelte';
  import GameFrame from '../../../kit/play/GameFrame.svelte';
  import PlayLayout from '../../../kit/play/PlayLayout.svelte';
  import { focusBoard, reader } from '../../../kit/play/shortcuts';
  import Result from '../../../kit/result/Result.svelte';
  import { provideSetting } from '../../../kit/result/setting';
  import ShareDialog from '../../../kit/share/ShareDialog.svelte';
  import { designActions } from '../../../kit/workshop/design-actions';
  import { formatNumber, joinSentences } from '../../../platform/language/format';
  import { t } from '../../../platform/language/t';
  import { markOn, puzzleIn } from '../progress';
  import { identify, puzzleAfter, subtitleOf, titleOf } from './catalogue';
  import { emptyRowsOf, figuresInWords, goalInWords, lossOf, statusOf, tilesOn } from './figures';
  import { createHint, undoMoves } from './hint.svelte';
  import HintPanel from './HintPanel.svelte';
  import { underSky } from './night-setting';
  import NightSky from './NightSky.svelte';
  import PuzzleFigures from './PuzzleFigures.svelte';
  import Rules from './Rules.svelte';
  import Solved from './Solved.svelte';
  import { offerOf } from './solved-words';

  const props: GameScreenProps = $props();
  // The shell mounts this afresh for each session, and the solver may outlive its hold on it.
  const { app, session } = untrack(() => ({ ...props }));

  /** How many rows at the top of the board the banner of a loss covers. */
  const BANNER_ROWS = 3;
  /** A name of more characters than this takes a second line on a phone. */
  const LONG_TITLE = 18;

  const start = session.mode.start(session.journal.game.seed, session.journal.origin.setup);
  const { name, moveLimit } = puzzleIn(start) ?? { name: '', moveLimit: 0 };
  const identity = identify(name);
  provideSetting(() => underSky(identity));
  const allTiles = tilesOn(start.board);
  const title = $derived(titleOf(identity));
  const rule = $derived(joinSentences([goalInWords(moveLimit), t('No new gems fall.')]));

  const hint = createHint(session);
  const tips = giveTips({ app, session }, { mustWait: () => hint.words !== null });
  const { profile } = $derived(app);
  const { game, timing } = $derived(session);
  const isOver = $derived(session.turnSnapshot.hasTag('over'));
  const loss = $derived(lossOf(game));
  /** A loss that would hide tiles from over the board is told beside it. */
  const hasRoomForLoss = $derived(emptyRowsOf(game.board) >= BANNER_ROWS);
  const mark = $derived(markOn(profile, name));
  const solving = $derived({ name, identity, mark, moves: moveLimit, hadHint: hint.wasTaken });
  const dayOffer = followDayOffer(app, () =>
    isOver && identity.type === 'daily' ? identity.day : null,
  );
  const offer = $derived(dayOffer() ?? offerOf(solving));
  const design = $derived(identity.type === 'link' ? designActions({ app, session }) : null);
  let isSharing = $state(false);

  function askForHint(): void {
    // A tip would cover its words.
    if (tips.current) tips.dismiss();
    hint.send({ type: 'HINT' });
  }
  const undoOne = (): void => undoMoves(session, 1);
  const undo: Action = $derived({ label: t('Undo'), icon: 'undo', onclick: undoOne });
  const redo = (): void => session.send({ type: 'REDO' });
  const canRedo = $derived(!isOver && session.snapshot.context.journal.nextRedo !== null);
  /** By undoing, so that Redo can bring the moves back. */
  const undoAll = (): void => undoMoves(session, game.moves);
  const restart: Action = $derived({ label: t('Restart'), icon: 'restart', onclick: undoAll });

  /** The turn tells of its rest before `session.game` has caught up with it. */
  const readStatus = (): string => statusOf(session.turn.getSnapshot().context.game);

  const shortcuts = $derived([
    { key: 'h', label: t('Hint, which gives up the crown'), run: askForHint },
    { key: 'x', label: t('Restart'), run: undoAll },
    reader('i', t('Read the moves and gems left'), readStatus),
  ]);

  $effect(() =>
    untrack(() =>
      introduce(
        joinSentences([t('{title}. {rule}', { title, rule }), game.moves > 0 && readStatus()]),
      ),
    ),
  );

  // The board speaks of moves, but not of undoing one, which may also take the focus with a result.
  let movesMade = start.moves;
  $effect(() => {
    const isUndone = game.moves < movesMade;
    movesMade = game.moves;
    if (!isUndone) return;
    const what = movesMade === 0 ? t('Back at the start.') : t('Undone.');
    announce(joinSentences([what, figuresInWords(game)]));
    if (document.activeElement === document.body) focusBoard();
  });
</script>

{#snippet tip()}<TipCard {tips} />{/snippet}

<GameFrame
  {app}
  {session}
  {shortcuts}
  {title}
  actions={design?.keep && [design.keep, design.remix]}
>
  <PlayLayout {session} scored={false} tip={tips.current ? tip : undefined}>
    {#snippet header()}
      <div class="title">
        <h1>
          <bdi class={{ 'two-lines': design, 'text-xs-em': design && title.length > LONG_TITLE }}>
            {title}
          </bdi>
        </h1>
        <p class="label">{subtitleOf(identity)}</p>
      </div>
    {/snippet}
    {#snippet level()}
      {#if identity.type === 'numbered'}
        <span class="label kind">{t('Puzzle')}</span>
        <b translate="no">{formatNumber(identity.number)}</b>
      {/if}
    {/snippet}
    {#snippet score()}
      <PuzzleFigures {game} />
    {/snippet}
    {#snippet board()}
      <Board
        {session}
        scored={false}
        hint={hint.move}
        coordinates={!!hint.move}
        narrate={readStatus}
      >
        {#snippet frame(tiles)}
          <BoardFrame><NightSky start={start.board} {identity} />{@render tiles()}</BoardFrame>
        {/snippet}
        <TipRing {tips} />
        {#if isOver && !loss}
          <Solved
            {solving}
            {design}
            {profile}
            today={app.snapshot.context.today}
            next={puzzleAfter(profile, identity)}
            duration={timing.refill}
            onretry={() => app.send({ type: 'NEW_GAME' })}
            onshare={offer ? () => (isSharing = true) : undefined}
          />
        {:else if isOver && loss && hasRoomForLoss}
          <Result
            layout="banner"
            title={loss.title}
            duration={timing.refill}
            actions={[undo, restart]}
          >
            <p class="lead">{loss.text}</p>
          </Result>
        {/if}
      </Board>
    {/snippet}
    {#snippet progress()}
      {const cleared = $derived(allTiles - tilesOn(game.board))}
      <Meter
        label={t('Gems cleared')}
        value={cleared}
        max={allTiles}
        text={t('{count, number} of {total, number}', { count: cleared, total: allTiles })}
        duration={timing.refill}
      />
    {/snippet}
    {#snippet note()}
      <HintPanel
        {hint}
        text={loss && !hasRoomForLoss
          ? joinSentences([statusOf(game), t('Undo or restart.')])
          : rule}
        mark={identity.type === 'link' ? null : mark}
      />
    {/snippet}
    {#snippet tools()}
      <Button
        label={t('Hint')}
        icon="hint"
        disabled={game.outcome === 'victory'}
        aria-describedby="hint-cost"
        onclick={askForHint}
      />
      <Button {...undo} disabled={game.moves === 0} />
      <Button label={t('Redo')} icon="redo" disabled={!canRedo} onclick={redo} />
      <Button {...restart} disabled={game.moves === 0} />
      {#if design?.editor}
        <Button {...design.editor} label={t('Editor')} aria-label={design.editor.label} />
      {:else}
        <a class="button" href="#/puzzles" aria-label={t('List of puzzles')}>
          <ModeEmblem mode="puzzle" />
          {t(msg('List', 'of puzzles'))}
        </a>
      {/if}
    {/snippet}
    {#snippet rules()}<Rules />{/snippet}
  </PlayLayout>
</GameFrame>

{#if isSharing && offer}<ShareDialog {offer} onclose={() => (isSharing = false)} />{/if}

<style>
  .title {
    flex: 1 1 5rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  a {
    --emblem: 1.3rem;
  }

  @container stage (--narrow) {
    .kind {
      display: none;
    }
  }
</style>
