<!-- What Classic, Zen, Timed, the Daily and Practice share. Each dresses it as a stage of its own. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { suggestMove } from '../../engine/hint';
  import type { GameRecord } from '../../engine/record';
  import { formatNumber } from '../../platform/language/format';
  import type { GameScreenProps } from '../app';
  import Board from '../board/Board.svelte';
  import type { Heard } from '../board/feedback';
  import { observe } from '../observe';
  import { announce } from '../parts/announcer.svelte';
  import Lazy from '../parts/Lazy.svelte';
  import type { EndingProps } from '../result/result-props';
  import type { ShareOption } from '../share/deliver';
  import Controls from './Controls.svelte';
  import FirstSwap from './FirstSwap.svelte';
  import GameFrame from './GameFrame.svelte';
  import { rivalOf, type Figure } from './header-figures';
  import MenuButton from './MenuButton.svelte';
  import Navigation from './Navigation.svelte';
  import { OVERLAYS } from './overlays';
  import PlayLayout from './PlayLayout.svelte';
  import Recipes from './Recipes.svelte';
  import Scoreboard from './Scoreboard.svelte';

  type Part = 'subtitle' | 'level' | 'logo' | 'gauge' | 'tools' | 'children';
  interface Props extends GameScreenProps, Partial<Record<Part, Snippet>> {
    /** Left of the score, unless there is a rival. */
    benchmark?: Figure;
    /** Right of the score. */
    aside?: Figure;
    /** What the stage shows of its own, in sentences to be read aloud. */
    status: string;
    /** Under the board. It is told while a newcomer is being shown the first swap. */
    footer?: Snippet<[teaching: boolean]>;
    /** In place of the usual result. */
    ending?: Snippet<[EndingProps]>;
    /** What Share offers before the links. */
    offerFor?: (record: GameRecord) => ShareOption | null;
  }

  const { app, session, benchmark, aside, status, offerFor, ...parts }: Props = $props();

  const store = untrack(() => observe(app.store));
  const { game, definition, mode } = $derived(session);
  let dialog = $state<'review' | 'share' | null>(null);

  const isNewcomer = $derived(!app.settings.seen.includes('swap'));
  const lesson = $derived(
    isNewcomer &&
      definition.isSaved &&
      definition.autoHints &&
      game.moves === 0 &&
      suggestMove(mode, game),
  );
  $effect(() => {
    if (!isNewcomer || !definition.isSaved || game.moves === 0) return;
    untrack(() => app.store.changeSettings({ seen: [...app.settings.seen, 'swap'] }));
  });

  /** A stage that shows no level does not announce one. */
  const heard: Heard = (events) => events.filter(({ type }) => parts.level || type !== 'levelled');

  const figures = $derived([rivalOf(session) ?? benchmark, aside] as const);
  function readFigures(): void {
    const beside = figures.map((figure) => (figure ? ` ${figure.label} ${figure.value}.` : ''));
    announce(`Score ${formatNumber(game.score)}. ${status}${beside.join('')}`);
  }
  const shortcuts = [{ key: 'i', label: 'Read the score and what is left', run: readFigures }];

  const endingProps = $derived<EndingProps>({
    session,
    profile: store.current.profile,
    onrestart: () => app.send({ type: 'NEW_GAME' }),
    onreview: () => (dialog = 'review'),
    onshare: () => (dialog = 'share'),
  });
</script>

{#snippet progress()}{@render parts.footer?.(!!lesson)}{/snippet}

<GameFrame {app} {session} {shortcuts}>
  <PlayLayout
    level={parts.level}
    logo={parts.logo}
    gauge={parts.gauge}
    progress={parts.footer && progress}
  >
    {#snippet header()}
      <MenuButton {session} />
      <div class="title">
        <h1>{definition.name}{session.rival ? ' challenge' : ''}</h1>
        <p class="soft">{@render parts.subtitle?.()}</p>
      </div>
    {/snippet}
    {#snippet score()}
      <Scoreboard score={game.score} roll={session.timing.refill} {figures} />
    {/snippet}
    {#snippet board()}
      <Board {session} {heard}>
        {#if lesson}<FirstSwap move={lesson} />{/if}
        {@render parts.children?.()}
        {#if session.turnSnapshot.hasTag('over')}
          {#if parts.ending}
            {@render parts.ending(endingProps)}
          {:else}
            <Lazy load={OVERLAYS.result} props={endingProps} />
          {/if}
        {/if}
      </Board>
    {/snippet}
    {#snippet controls()}<Controls {app} {session} children={parts.tools} />{/snippet}
    {#snippet modes(layout)}<Navigation {layout} current={mode.id} />{/snippet}
    {#snippet recipes()}<Recipes />{/snippet}
  </PlayLayout>
</GameFrame>

{#if dialog}
  <Lazy
    load={() => import('../../coach/ui/Aftermath.svelte')}
    props={{ view: dialog, session, offerFor, onclose: () => (dialog = null) }}
  />
{/if}

<style>
  .title {
    flex: 1 1 4rem;
  }

  h1 {
    font-size: 1.2rem;
    font-weight: 900;
  }

  p {
    font-size: 0.8rem;
    line-height: 1.2;
  }
</style>
