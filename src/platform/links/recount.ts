import type { Game } from '../../engine/game';
import { InputError } from '../../engine/input-error';
import type { Mode } from '../../engine/mode';
import { playCommand } from '../../engine/play';
import type { GameRecord } from '../../engine/record';
import { objectionTo } from '../../engine/turn';

/** The game as dealt, then at rest after each command. Throws at the first that is not legal. */
export function* positionsOf(mode: Mode, { seed, setup, commands }: GameRecord): Generator<Game> {
  let game = mode.start(seed, setup);
  yield game;
  for (const command of commands) {
    const objection = objectionTo(mode, game, command);
    if (objection !== null) {
      throw new InputError(
        command.type === 'swap'
          ? { type: 'refusedMove', number: game.moves + 1, move: command.move, objection }
          : { type: 'refusedEnding', objection },
      );
    }
    game = playCommand(mode, game, command).game;
    yield game;
  }
}
