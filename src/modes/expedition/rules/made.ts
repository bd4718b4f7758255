/** Playing a level that a player made. Its setup is its code. */
import type { Move } from '../../../engine/board';
import { InputError } from '../../../engine/input-error';
import { playCommand } from '../../../engine/play';
import { objectionTo } from '../../../engine/turn';
import { checkLevel } from './check';
import { readCode } from './code';
import type { LevelGame, MadeLevel } from './level';
import { levelRules, rulesOfLevel } from './level-rules';
import { startLevel } from './start';

/** Throws an InputError that names the cause, unless the code holds a level that can be played. */
export function readPlayable(code: string): MadeLevel {
  const level = readCode(code);
  const problems = checkLevel(level);
  if (problems.length === 0) return level;
  throw new InputError({ type: 'unplayableLevel', problems });
}

/** Plays the moves again, so a score is never the sender's word. Null unless they win. */
function scoreOf(level: MadeLevel, seed: number, moves: readonly Move[]): number | null {
  const rules = rulesOfLevel(level);
  let game: LevelGame = rules.start(String(seed));
  for (const move of moves) {
    const command = { type: 'swap', move } as const;
    if (objectionTo(rules, game, command)) return null;
    game = playCommand(rules, game, command).game;
  }
  return game.outcome === 'victory' ? game.score : null;
}

/** Undefined if the level holds no game of its author's, and null if that game does not win. */
export const scoreToBeat = (level: MadeLevel): number | null | undefined =>
  level.win && scoreOf(level, level.win.seed, level.win.moves);

/** A seed deals it as it would deal the same level in the Expedition. */
export const madeLevel = levelRules('level', (seed, code = '') => {
  const level = readPlayable(code);
  const toBeat = scoreToBeat(level);
  if (toBeat === null) throw new InputError({ type: 'falseWin' });
  return { ...startLevel(level, seed, { code, ...(toBeat && { toBeat }) }), mode: 'level' };
});
