/** The arena, for what happens between fights. */
import { damage, gold, maxHealth, when } from '../../../../src/modes/battle/content/effects';
import type { TakeCommand } from '../../../../src/modes/battle/rules/commands';
import { act, arena, floor, foe, listener, monk, type Arena, type Setup } from './arena';

export const FRAIL = foe('frail', [[damage(10)]], [], 5);

const COIN = { id: 'coin', name: 'Take a coin', outcome: 'It is yours.', effects: [gold(7)] };

export const take = (index: number, trade?: string): TakeCommand => ({
  type: 'take',
  index,
  trade,
});

/** A run through these floors, in which one jab wins any fight and there is something to be had. */
export function journey(floors: string[], setup: Setup = {}): Arena {
  return arena({
    acts: [act(...floors.map((rooms) => floor(rooms)))],
    classes: [monk(['jab', 'kick', 'hook'], ['jab', 'kick'])],
    enemies: [FRAIL],
    relics: [listener('heart', when('pickUp', maxHealth(8)))],
    events: [{ id: 'well', name: 'Well', story: '', choices: [COIN] }],
    ...setup,
  });
}

/** Wins the fight, if there is one, declines all offers and takes the first way on. */
export function moveOn(run: Arena): void {
  if (run.state.run.phase === 'fighting') run.casts('jab');
  if (run.state.run.phase !== 'choosingRoute') run.play({ type: 'leave' });
  run.play({ type: 'travel', lane: 0 });
}

/** Just inside the second room of three, which is of this kind. */
export function arriving(kind: string, setup: Setup = {}): Arena {
  const run = journey(['fight', kind, 'fight'], setup);
  moveOn(run);
  return run;
}
