/** Made levels for tests. */
import { autoplay } from '../../../src/coach/bot/autoplay';
import { BOTS } from '../../../src/coach/bot/bots';
import { levelAt } from '../../../src/modes/expedition/content/levels';
import { printCode } from '../../../src/modes/expedition/rules/code';
import { rulesOfLevel } from '../../../src/modes/expedition/rules/level-rules';

/** Level 1, where e4-e5 collects three reds in every deal. */
export function madeLevel(changes = {}) {
  const { version, colours, moves, stars, laws, cave, drawing } = levelAt(1);
  const goals = [{ type: 'gems', colour: 0, count: 3 }];
  return { version, name: 'Mine', colours, goals, moves, stars, laws, cave, drawing, ...changes };
}

export const linkTo = (level) => `#/level?code=${printCode(level)}`;

/** The level with a game in which greedy wins it, and that game's score. */
export function withWin(level, seed = 7) {
  const rules = rulesOfLevel(level);
  const moves = [];
  const { score } = autoplay(rules, rules.start(String(seed)), BOTS.greedy, 99, (_, { move }) =>
    moves.push(move),
  );
  return { level: { ...level, win: { seed, moves } }, score };
}
