import { getContext } from 'svelte';
import type { AppActor, AppSnapshot } from '../../machines/app';
import type { Profile } from '../platform/profile/profile';
import type { Settings } from '../platform/profile/settings';
import type { Drafts } from '../platform/storage/drafts';
import type { Store } from '../platform/storage/store';
import type { Session } from './session/session.svelte';

/** The running app chart as components read it. */
export interface RunningApp {
  readonly actor: AppActor;
  readonly store: Store;
  readonly send: AppActor['send'];

  // All five are reactive.
  readonly snapshot: AppSnapshot;
  readonly settings: Settings;
  readonly profile: Profile;
  readonly drafts: Drafts;
  /** It stays, stopped, while the next game is being opened, so the screen does not blink. */
  readonly session: Session | null;

  stop(): void;
}

/** The key of the running app in Svelte's context, for parts that lie deep in a screen. */
export const APP = Symbol('app');

export const useApp = (): RunningApp => getContext(APP);

/** Each game gets a screen of its own, so these do not change while it is up. */
export interface GameScreenProps {
  app: RunningApp;
  session: Session;
}
