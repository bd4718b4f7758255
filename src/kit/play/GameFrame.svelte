<!-- What every game screen shares: its landmark, its keys, the menu and the typed move. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../platform/language/t';
  import type { GameScreenProps } from '../app';
  import { isArrow } from '../board/gesture';
  import Legend from '../help/Legend.svelte';
  import { offerLegend } from '../help/open-legend';
  import { pressOrigin } from '../input/press';
  import { shortcutKeyOf } from '../input/shortcut-key';
  import type { Action } from '../parts/Button.svelte';
  import PageTitle from '../parts/PageTitle.svelte';
  import type { Session } from '../session/session.svelte';
  import Menu from './Menu.svelte';
  import { boardShortcuts, focusBoard, type Shortcut } from './shortcuts';
  import TypedMove from './TypedMove.svelte';

  interface Props extends GameScreenProps {
    /** The screen's own keys. One of h, u, y, r, c, s and m replaces the board's. T and p are taken. */
    shortcuts?: readonly Shortcut[];
    /** The page's title, if that is not the mode's name. */
    title?: string;
    /** More buttons for the menu. */
    actions?: readonly Action[];
    children: Snippet;
  }

  const { app, session, shortcuts = [], title, actions, children }: Props = $props();

  const isPaused = $derived(session.snapshot.hasTag('paused'));
  const isOver = $derived(session.game.outcome !== null);
  /** The game that a move is being typed for, so the dialog cannot outlast it. */
  let typingFor = $state.raw<Session | null>(null);
  let menuOpensOn = $state<'menu' | 'keys' | 'legend'>('menu');

  function openMenu(view: typeof menuOpensOn): void {
    menuOpensOn = view;
    session.send({ type: 'PAUSE' });
  }

  offerLegend(() => openMenu('legend'));

  const menuLabel = $derived(
    session.mode.timeLeft ? t('Pause and open the menu, or resume') : t('Open or close the menu'),
  );
  const allShortcuts = $derived<Shortcut[]>([
    ...shortcuts,
    ...boardShortcuts(session).filter(({ key }) => !shortcuts.some((own) => own.key === key)),
    { key: 't', label: t('Type a move'), run: () => (typingFor = session) },
    { key: 'p', label: menuLabel, run: () => openMenu('menu') },
    { key: '?', label: t('List these keys'), run: () => openMenu('keys') },
  ]);

  function onkeydown(event: KeyboardEvent): void {
    const action = event.defaultPrevented ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  }

  function actionFor(event: KeyboardEvent): (() => void) | undefined {
    const key = shortcutKeyOf(event);
    if (isPaused) return key === 'p' ? resume : undefined;
    const target = event.target as Element;
    const isInGame = target === document.body || target.closest('main');
    if (!isInGame || target.closest('input') || document.querySelector('dialog[open]')) return;
    if (isArrow(event.key) && !event.altKey && !event.metaKey && !isOver) return focusBoard;
    return allShortcuts.find((shortcut) => shortcut.key === key)?.run;
  }

  // A game that the player has just asked for is ready for the arrows. The page's first is left
  // alone, so that it opens with no focus ring, and so is a result or a title that took the focus.
  $effect(() => {
    void session;
    if (pressOrigin() && !document.activeElement?.matches('h1, h2, [role=dialog] *')) focusBoard();
  });

  function resume(): void {
    menuOpensOn = 'menu';
    session.send({ type: 'RESUME' });
  }
</script>

<svelte:window {onkeydown} />
<PageTitle title={title ?? t(session.definition.name)} />

<main>{@render children()}</main>

{#if isPaused && !app.snapshot.hasTag('opening')}
  {#if menuOpensOn === 'legend'}
    <Legend {session} onclose={resume} />
  {:else}
    <Menu
      {app}
      {session}
      {actions}
      shortcuts={allShortcuts}
      opensOn={menuOpensOn}
      onclose={resume}
    />
  {/if}
{:else if typingFor === session && !isOver}
  <TypedMove {session} onclose={() => (typingFor = null)} />
{/if}

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 100%;
  }
</style>
