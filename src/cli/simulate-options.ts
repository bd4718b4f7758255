import { parseArgs } from 'node:util';
import type { Trial } from '../coach/bot/simulation';
import type { ModeId } from '../engine/game';
import { InputError, messageOf, quote } from '../engine/input-error';
import { parseSeed } from '../engine/notation';
import { allModes } from '../platform/modes';

const MOST_GAMES = 10_000_000;
const MOST_MOVES = 1_000_000_000;
const PLAYED_BY_BOTS = allModes()
  .map(({ id }) => id)
  .filter((id) => id !== 'puzzle');

export interface SimulateOptions extends Trial {
  readonly mode: ModeId;
  readonly bot: string | undefined;
  /** As typed. What they may be depends on Battle's content, which is loaded only if it is played. */
  readonly run: Readonly<Record<'class' | 'depth' | 'kit', string | undefined>>;
  /** As typed, for the same reason. */
  readonly level: string | undefined;
  readonly json: boolean;
}

export function oneOf<Name extends string>(
  flag: string,
  text: string | undefined,
  names: readonly Name[],
): Name {
  const name = names.find((candidate) => candidate === text?.toLowerCase());
  if (name !== undefined) return name;
  const cause = text === undefined ? 'is missing' : `cannot be ${quote(text)} here`;
  throw new InputError(`--${flag} ${cause}. Choose one of: ${names.join(', ')}.`);
}

export function wholeNumber(
  flag: string,
  text: string | undefined,
  least: number,
  most: number,
): number {
  const wanted = `a whole number from ${least} to ${most.toLocaleString('en')}`;
  if (text === undefined) throw new InputError(`--${flag} is missing. Give ${wanted}.`);
  const value = /^\d+$/.test(text) ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  throw new InputError(`--${flag} must be ${wanted}, not ${quote(text)}.`);
}

const FLAGS = {
  mode: { type: 'string' },
  bot: { type: 'string' },
  games: { type: 'string' },
  class: { type: 'string' },
  depth: { type: 'string' },
  kit: { type: 'string' },
  level: { type: 'string' },
  seed: { type: 'string', default: '' },
  'max-moves': { type: 'string', default: '1000' },
  json: { type: 'boolean', default: false },
} as const;

export function parseSimulateOptions(args: string[]): SimulateOptions {
  try {
    const { values } = parseArgs({ args, options: FLAGS });
    if (values.mode?.toLowerCase() === 'puzzle') {
      throw new InputError('Bots do not play puzzles. Use "gemmatch solve BOARD".');
    }
    return {
      mode: oneOf('mode', values.mode, PLAYED_BY_BOTS),
      bot: values.bot,
      run: { class: values.class, depth: values.depth, kit: values.kit },
      level: values.level,
      games: wholeNumber('games', values.games, 1, MOST_GAMES),
      seed: parseSeed(values.seed),
      maxMoves: wholeNumber('max-moves', values['max-moves'], 1, MOST_MOVES),
      json: values.json,
    };
  } catch (error) {
    throw new InputError(messageOf(error));
  }
}
