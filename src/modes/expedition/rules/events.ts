import type { Cell } from '../../../engine/board';

/** `goal` is a place in the level's list of goals. */
export type LevelEvent =
  | {
      readonly type: 'goalAdvanced';
      readonly goal: number;
      readonly amount: number;
      /** Where it was collected. */
      readonly cells: readonly Cell[];
    }
  | { readonly type: 'goalMet'; readonly goal: number }
  | { readonly type: 'mossGrew'; readonly cell: Cell }
  | { readonly type: 'sparesLit'; readonly cells: readonly Cell[] };

declare module '../../../engine/events' {
  interface EventKinds {
    expedition: LevelEvent;
  }
}
