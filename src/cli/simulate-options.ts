import { parseArgs } from 'node:util';
import { parseSeed } from '../engine/notation';
import { oneOf, wholeNumber } from '../platform/cli/flags';
import type { SimulateOptions } from '../platform/cli/mode-cli';
import { UsageError } from '../platform/cli/usage-error';
import { MODE_FLAGS, MODES, PLAYED_BY_BOTS } from './modes';

const MOST_GAMES = 10_000_000;
const MOST_MOVES = 1_000_000_000;
const MODE_IDS = PLAYED_BY_BOTS.map(({ mode }) => mode);

const FLAGS = {
  ...Object.fromEntries(MODE_FLAGS.map(({ flag }) => [flag, { type: 'string' }])),
  mode: { type: 'string' },
  bot: { type: 'string' },
  games: { type: 'string' },
  seed: { type: 'string', default: '' },
  'max-moves': { type: 'string', default: '1000' },
  json: { type: 'boolean', default: false },
} as const;

export function parseSimulateOptions(args: string[]): SimulateOptions & { json: boolean } {
  const { json, ...values } = parseArgs({ args, options: FLAGS }).values;
  const refusal = MODES.find(({ mode }) => mode === values.mode?.toLowerCase())?.whyNoBots;
  if (refusal) throw new UsageError(refusal);
  const options = {
    mode: oneOf('mode', values.mode, MODE_IDS),
    games: wholeNumber('games', values.games, 1, MOST_GAMES),
    seed: parseSeed(values.seed),
    maxMoves: wholeNumber('max-moves', values['max-moves'], 1, MOST_MOVES),
  };
  const stray = MODE_FLAGS.find(({ mode, flag }) => flag in values && mode !== options.mode);
  if (stray) throw new UsageError(`--${stray.flag} is only for --mode ${stray.mode}.`);
  return { ...options, flags: values, json };
}
