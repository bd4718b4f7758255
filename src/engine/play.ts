/** The turn as a plain loop, for bots, replays and the command line, where the chart is too slow. */
import type { Command } from './commands';
import type { GameEvent } from './events';
import type { Game } from './game';
import { fall } from './gravity';
import { InputError } from './input-error';
import type { Mode } from './mode';
import { reward } from './rewards';
import type { Step } from './step';
import { clearStep, commandStep, endStep, hasClear, isStuck, objectionTo, outcomeOf } from './turn';
import { owesResponse, refillStep, respondStep, shuffleStep } from './turn';

/** Plays one command through to rest. `watch` sees each step on the way. */
export function playCommand<State>(
  mode: Mode<State>,
  start: Game<State>,
  command: Command,
  watch?: (step: Step<State>) => void,
): Step<State> {
  const objection = objectionTo(mode, start, command);
  if (objection !== null) throw new InputError(objection);

  let game = start;
  const events: GameEvent[] = [];
  const take = (step: Step<State>): void => {
    game = step.game;
    for (const event of step.events) events.push(event);
    watch?.(step);
  };

  take(commandStep(mode, game, command));
  for (;;) {
    if (hasClear(game)) {
      take(clearStep(mode, game));
      take(fall(game));
      take(reward(game));
      take(refillStep(mode, game));
    } else if (owesResponse(mode, game)) {
      take(respondStep(mode, game));
    } else if (outcomeOf(mode, game) !== null) {
      take(endStep(mode, game));
      return { game, events };
    } else if (mode.whenStuck === 'reshuffle' && isStuck(mode, game)) {
      take(shuffleStep(mode, game));
    } else {
      return { game, events };
    }
  }
}

export function playCommands<State>(
  mode: Mode<State>,
  start: Game<State>,
  commands: readonly Command[],
): Game<State> {
  return commands.reduce((game, command) => playCommand(mode, game, command).game, start);
}
