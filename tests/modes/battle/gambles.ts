/** The shipped gambles, and runs that stand before them. */
import { seedStreams } from '../../../src/engine/random';
import { CONTENT } from '../../../src/modes/battle/content';
import type { TakeCommand } from '../../../src/modes/battle/rules/commands';
import type { BattleGame, Luck } from '../../../src/modes/battle/rules/state';
import { after } from './ui/positions';
import { atEvent } from './ui/rooms';

export const GAMBLES = CONTENT.events.flatMap(({ id: event, choices }) =>
  choices.flatMap((choice) => (choice.gamble ? { ...choice, ...choice.gamble, event } : [])),
);

/** The same position, with other dice to come. */
export const reseeded = (game: BattleGame, seed: number): BattleGame => ({
  ...game,
  streams: { ...game.streams, battle: seedStreams(`${seed}`).battle },
});

/** Rich and a little hurt, so that nothing is refused, and with dice that are about to go this way. */
export function atGamble(id: string, luck: Luck = 'won'): { game: BattleGame; take: TakeCommand } {
  const start = atEvent(GAMBLES.find((each) => each.id === id)!.event, 200, { health: 40 });
  const index = start.state.room.offers.findIndex(({ choice }) => choice === id);
  const take = { type: 'take', index } as const;
  for (let seed = 0; seed < 1000; seed++) {
    const game = reseeded(start, seed);
    if (after(game, take).state.room.decision?.luck === luck) return { game, take };
  }
  throw new Error(`${id} is never ${luck}.`);
}
