import { delayOf } from '../kit/animation/timing';
import type { RunningApp } from '../kit/app';
import { viewSession, type Session } from '../kit/session/session.svelte';
import type { Store } from '../platform/storage/store';
import { createApp } from './create-app';
import type { FetchScreen } from './open-game';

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
