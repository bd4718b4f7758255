import type { Game } from '../../engine/game';
import { InputError } from '../../engine/input-error';
import type { Mode } from '../../engine/mode';
import { printMove } from '../../engine/notation';
import { playCommand } from '../../engine/play';
import type { GameRecord } from '../../engine/record';
import { objectionTo } from '../../engine/turn';
import { describeProblem } from '../words/problems';

/** The game as dealt, then at rest after each command. Throws at the first that is not legal. */
export function* positionsOf(mode: Mode, { seed, setup, commands }: GameRecord): Generator<Game> {
  let game = mode.start(seed, setup);
  yield game;
  for (const command of commands) {
    const objection = objectionTo(mode, game, command);
    if (objection !== null) {
      const name =
        command.type === 'swap'
          ? `Move ${game.moves + 1} of this link, ${printMove(command.move)},`
          : 'The ending of this link';
      throw new InputError(`${name} is not legal. ${describeProblem(objection)}`);
    }
    game = playCommand(mode, game, command).game;
    yield game;
  }
}
