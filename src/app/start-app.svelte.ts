import { delayOf } from '../kit/animation/timing';
import type { RunningApp } from '../kit/app';
import { fetchScreens } from '../kit/mode-screens';
import { viewSession, type Session } from '../kit/session/session.svelte';
import type { Store } from '../platform/storage/store';
import { createApp } from './create-app';

export function startApp(store: Store): RunningApp {
  let settings = $state.raw(store.getSnapshot().settings);
  let profile = $state.raw(store.getSnapshot().profile);
  const watching = store.subscribe(() => ({ settings, profile } = store.getSnapshot()));

  const actor = createApp(store, (name, turn) => delayOf(name, settings.speed, turn), fetchScreens);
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
    get profile() {
      return profile;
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
