/** What a mode shows in the inspector, as the default export of its inspector.ts. */
import type { AnyActorRef, AnyMachineSnapshot } from 'xstate';
import type { Game, ModeId } from '../engine/game';
import type { Step } from '../engine/step';

export interface ModeCharts {
  readonly mode: ModeId;
  /** The name of each of its charts, by the machine's id. */
  readonly names: Readonly<Record<string, string>>;
  /** For charts that the rules step with `transition()`, which makes no actor to watch. */
  loadMirrors?(): Promise<(game: Game, follow: Follow) => Mirrors>;
}

/** Read-only actors that copy what a game's rules do with their charts. */
export interface Mirrors {
  /** Passes on the signals that moved the charts in one step of the game. */
  hear(step: Step): void;
  stop(): void;
}

/** Starts watching an actor and all below it, and returns the way to stop. */
export type Follow = (root: AnyActorRef, name?: string, group?: ChartGroup) => () => void;

/** Many actors of one chart, each of which gets a button of its own. */
export interface ChartGroup {
  readonly label: string;
  /** Actors in this state are counted, and stand out. */
  readonly activeState: string;
  /** Null for one that is not worth listing yet. */
  describe(snapshot: AnyMachineSnapshot): string | null;
}
