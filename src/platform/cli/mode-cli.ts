/** What a mode adds to the `gemmatch` command, as the default export of its cli/index.ts. */
import type { ModeId } from '../../engine/game';

export interface ModeCli {
  readonly mode: ModeId;
  readonly subcommands?: Readonly<Record<string, Subcommand>>;
  /** Left out, the usual bots play the mode and report the usual figures. */
  readonly simulation?: Simulation;
  /** For a mode that no bot plays: what `simulate` says in refusing it. */
  readonly whyNoBots?: string;
}

export interface Subcommand {
  readonly help: string;
  /** Takes the arguments after its name. It throws on bad input, or sets `process.exitCode`. */
  run(args: string[]): unknown;
}

export interface Simulation {
  /** Each flag of its own, with the word that stands for the value in the help. */
  readonly flags?: Readonly<Record<string, string>>;
  readonly help: readonly string[];
  /** Its own rows of the table, which follow the usual ones. */
  readonly rows: readonly Row[];
  /** Loads and checks all that it needs first, so that only the play is timed. */
  prepare(options: SimulateOptions): Promise<() => Figures>;
}

export interface SimulateOptions {
  readonly mode: ModeId;
  readonly games: number;
  readonly seed: string;
  readonly maxMoves: number;
  /** As typed, since only the mode knows what `--bot` and its own flags may be. */
  readonly flags: Readonly<Record<string, string | undefined>>;
}

/** A share is from 0 to 1, and is printed as a percentage. */
export type Row = readonly [figure: string, label: string, kind?: 'share'];

/** Its other fields are the figures that the rows name. */
interface Figures {
  readonly moves: number;
  /** Named groups of figures that are worked out after the timing has stopped. */
  untimed?(): Readonly<Record<string, object>>;
}
