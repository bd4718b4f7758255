import { delayOf } from '../kit/animation/timing';
import type { RunningApp } from '../kit/app';
import { fetchScreens } from '../kit/mode-screens';
import { observe, select } from '../kit/observe.svelte';
import { viewSession, type Session } from '../kit/session/session.svelte';
import type { Store } from '../platform/storage/store';
import { createApp } from './create-app';

export function startApp(store: Store): RunningApp {
  const settings = select(store, (stored) => stored.settings);
  const profile = select(store, (stored) => stored.profile);
  const drafts = select(store, (stored) => stored.drafts);
  const actor = createApp(
    store,
    (name, turn) => delayOf(name, settings.current.speed, turn),
    fetchScreens,
  );
  const snapshot = observe(actor);
  let session = $state.raw<Session | null>(null);
  actor.subscribe((next) => {
    const playing = next.children.session;
    if (playing && playing !== session?.actor)
      session = viewSession(playing, () => settings.current);
    else if (!playing && !next.hasTag('opening')) session = null;
  });
  actor.start();

  return {
    actor,
    store,
    send: actor.send,
    get snapshot() {
      return snapshot.current;
    },
    get settings() {
      return settings.current;
    },
    get profile() {
      return profile.current;
    },
    get drafts() {
      return drafts.current;
    },
    get session() {
      return session;
    },
    stop: () => void actor.stop(),
  };
}
