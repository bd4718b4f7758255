<!-- What every game screen shares: its landmark, its keys, the pause menu and the typed move. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isArrow } from '../board/gesture';
  import type { Session } from '../session/session.svelte';
  import type { RunningApp } from '../shell/app.svelte';
  import Menu from './Menu.svelte';
  import { boardShortcuts, focusBoard, type Shortcut } from './shortcuts';
  import TypedMove from './TypedMove.svelte';

  interface Props {
    app: RunningApp;
    session: Session;
    /** The screen's own keys. The letters h, u, y, r, c, s, m, t and p are taken. */
    shortcuts?: readonly Shortcut[];
    children: Snippet;
  }

  const { app, session, shortcuts = [], children }: Props = $props();

  let typing = $state(false);
  let menuOpensOn = $state<'menu' | 'keys'>('menu');

  function openMenu(view: typeof menuOpensOn): void {
    menuOpensOn = view;
    app.actor.send({ type: 'PAUSE' });
  }

  const allShortcuts = $derived<Shortcut[]>([
    ...shortcuts,
    ...boardShortcuts(session),
    { key: 't', label: 'Type a move', run: () => (typing = true) },
    { key: 'p', label: 'Pause and open the menu', run: () => openMenu('menu') },
    { key: '?', label: 'List these keys', run: () => openMenu('keys') },
  ]);

  function onkeydown(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (session.paused || document.querySelector('dialog[open]')) return;
    const isLoose = target === document.body;
    if (!isLoose && (!target.closest('main') || target.closest('input, textarea, select'))) return;

    const shortcut = allShortcuts.find(({ key }) => key === event.key.toLowerCase());
    if (shortcut) shortcut.run();
    else if (isLoose && isArrow(event.key)) focusBoard();
    else return;
    event.preventDefault();
  }

  function resume(): void {
    menuOpensOn = 'menu';
    app.actor.send({ type: 'RESUME' });
  }
</script>

<svelte:window {onkeydown} />
<svelte:head><title>{session.entry.name} · GemMatch</title></svelte:head>

<main>{@render children()}</main>

{#if app.snapshot.matches({ playing: 'paused' })}
  <Menu {app} {session} shortcuts={allShortcuts} opensOn={menuOpensOn} onclose={resume} />
{:else if typing}
  <TypedMove {session} onclose={() => (typing = false)} />
{/if}

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 100%;
  }
</style>
