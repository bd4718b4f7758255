import type { Achievement } from '../../platform/profile/achievements';

interface Action {
  readonly label: string;
  run(): void;
}

export type Notice = {
  readonly id: string;
  /** A notice that has this stays until it is answered, and its owner takes it away. */
  readonly ondismiss?: () => void;
} & (
  | { readonly type: 'achievement'; readonly achievement: Achievement }
  | { readonly type: 'news' | 'trouble'; readonly text: string; readonly action?: Action }
  | { readonly type: 'failure'; readonly lead: string; readonly error: unknown }
);

/** Milliseconds on the screen. */
export const STAY = { achievement: 3500, news: 10_000, trouble: 10_000, failure: 10_000 };
