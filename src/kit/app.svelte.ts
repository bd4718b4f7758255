import { getContext } from 'svelte';
import type { AppActor, AppSnapshot } from '../../machines/app';
import { createApp } from '../app/create-app';
import type { FetchScreen } from '../app/open-game';
import type { Settings } from '../platform/profile/settings';
import type { Store } from '../platform/storage/store';
import { delayOf } from './animation/timing';
import { viewSession, type Session } from './session/session.svelte';

/** The running app chart as components read it. */
export interface RunningApp {
  readonly actor: AppActor;
  readonly store: Store;
  readonly send: AppActor['send'];

  // All three are reactive.
  readonly snapshot: AppSnapshot;
  readonly settings: Settings;
  /** It stays, stopped, while the next game is being opened, so the screen does not blink. */
  readonly session: Session | null;

  stop(): void;
}

/** The key of the running app in Svelte's context, for parts that lie deep in a screen. */
export const APP = Symbol('app');

export const useApp = (): RunningApp => getContext(APP);

export function startApp(store: Store, fetchScreen: FetchScreen): RunningApp {
  let settings = $state.raw(store.getSnapshot().settings);
  const watching = store.subscribe(() => (settings = store.getSnapshot().settings));

  const actor = createApp(store, (name, turn) => delayOf(name, settings.speed, turn), fetchScreen);
  let snapshot = $state.raw(actor.getSnapshot());
  let session = $state.raw<Session | null>(null);
  actor.subscribe((next) => {
    const playing = next.children.session;
    if (playing !== snapshot.children.session && playing)
      session = viewSession(playing, () => settings);
    else if (!playing && !next.hasTag('opening')) session = null;
    snapshot = next;
  });
  actor.start();

  return {
    actor,
    store,
    send: actor.send,
    get snapshot() {
      return snapshot;
    },
    get settings() {
      return settings;
    },
    get session() {
      return session;
    },
    stop() {
      watching.unsubscribe();
      actor.stop();
    },
  };
}
