import { createActor, fromPromise, type SnapshotFrom } from 'xstate';
import { appMachine, type AppActor, type AppContext, type Opened } from '../../../machines/app';
import type { Settings } from '../../progress/settings';
import { messageOf } from '../../rules/input-error';
import type { OnLost, Vault } from '../../storage/contract';
import { rewriteAddress } from '../input/back-button';
import { startSession, type Session } from '../session/session.svelte';
import { openGame } from './open-game';
import { parseRoute } from './routes';

/** The running app chart, tied to the address bar, the vault and the game on screen. */
export interface RunningApp {
  readonly actor: AppActor;
  readonly vault: Vault;

  // All three are reactive.
  readonly snapshot: SnapshotFrom<AppActor>;
  readonly settings: Settings;
  /** It stays, stopped, while the next game is being opened, so the screen does not blink. */
  readonly session: Session | null;

  /** Starts afresh in the mode on screen, without asking. */
  newGame(): void;
  crash(error: unknown): void;
  stop(): void;
}

export function startApp(vault: Vault): RunningApp {
  let session = $state.raw<Session | null>(null);
  let settings = $state.raw(vault.getSnapshot().settings);
  const watching = vault.subscribe(() => (settings = vault.getSnapshot().settings));

  function crash(error: unknown): void {
    console.error(error);
    actor.send({ type: 'CRASH', message: messageOf(error) });
  }

  const open = fromPromise<Opened, Pick<AppContext, 'route' | 'answers'>>(
    async ({ input: { route, answers }, signal }) => {
      const onLost: OnLost = (cause) =>
        actor.send(cause === 'recovered' ? { type: 'NAVIGATE', route } : { type: 'LOST' });
      const result = await openGame(route, { vault, answers, signal, onLost });
      signal.throwIfAborted();
      if (result.type !== 'ready') return result;
      session = startSession({ ...result, settings: () => settings, onError: crash });
      // The address named another game, and would ask about it again on a reload.
      if (answers.conflict === 'keep') rewriteAddress('#/');
      return { type: 'ready' };
    },
  );

  const actor: AppActor = createActor(
    appMachine.provide({
      actors: { openGame: open },
      actions: {
        pauseGame: () => session?.pause(true),
        resumeGame: () => session?.pause(false),
        stopGame: () => session?.stop(),
        releaseGame: () => vault.release(),
      },
    }),
    { input: { route: parseRoute(location.hash) } },
  );
  let snapshot = $state.raw(actor.getSnapshot());
  actor.subscribe((next) => {
    snapshot = next;
    if (!next.matches('playing') && !next.matches('opening')) session = null;
    pauseIfUnseen();
  });

  /** A clock must not run in a tab that has been left, or that was opened in the background. */
  function pauseIfUnseen(): void {
    const isOnTheClock = session?.mode.timeLeft && session.game.outcome === null;
    if (document.hidden && isOnTheClock && snapshot.matches({ playing: 'active' }))
      actor.send({ type: 'PAUSE' });
  }

  const listening = new AbortController();
  const { signal } = listening;
  const navigate = (): void => actor.send({ type: 'NAVIGATE', route: parseRoute(location.hash) });
  addEventListener('hashchange', navigate, { signal });
  // A link to the address already showing fires no hashchange, yet must work: after midnight
  // "Daily" is another game, and after a fault "Classic" is the way on.
  addEventListener(
    'click',
    (event) => {
      const link = event.target instanceof Element ? event.target.closest('a') : null;
      if (link?.href !== location.href) return;
      event.preventDefault();
      navigate();
    },
    { signal },
  );
  document.addEventListener('visibilitychange', pauseIfUnseen, { signal });
  actor.start();

  return {
    actor,
    vault,
    get snapshot() {
      return snapshot;
    },
    get settings() {
      return settings;
    },
    get session() {
      return session;
    },
    newGame() {
      const { route } = snapshot.context;
      const query = session?.journal.origin.challenge;
      if (query !== undefined) {
        return actor.send({ type: 'NEW_GAME', route: { type: 'challenge', query } });
      }
      if (route.type === 'mode' && session && !session.entry.kept) {
        return actor.send({ type: 'NEW_GAME', route });
      }
      const mode = session?.mode.id ?? (route.type === 'mode' ? route.mode : 'classic');
      // A seed left in the address would ask to replace the new game on a reload.
      rewriteAddress(`#/${mode}`);
      actor.send({ type: 'NEW_GAME', route: { type: 'mode', mode } });
    },
    crash,
    stop() {
      listening.abort();
      watching.unsubscribe();
      actor.stop();
      session?.stop();
      vault.release();
    },
  };
}
