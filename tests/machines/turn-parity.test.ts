import fc from 'fast-check';
import { expect, it } from 'vitest';
import { playCommand } from '../../src/engine/play';
import { movesOn } from '../../src/engine/turn';
import { loadRules } from '../../src/platform/modes';
import { driveTurn } from './turn-driver';

const choices = fc.array(fc.record({ index: fc.nat(), flip: fc.boolean(), spent: fc.nat(4000) }), {
  minLength: 40,
  maxLength: 120,
});

it.each(['classic', 'zen', 'timed', 'daily', 'practice'])(
  'the chart and the plain loop give the same games and events in %s',
  async (id) => {
    const mode = await loadRules(id);
    const agree = (seed, moves) => {
      let game = mode.start(seed);
      const turn = driveTurn(mode, game);
      for (const { index, flip, spent } of moves) {
        if (game.outcome) break;
        const legal = movesOn(mode, game);
        const { from, to } = legal[index % legal.length];
        const move = flip ? { from: to, to: from } : { from, to };
        const command = { type: 'swap', move, spent: Math.min(spent, mode.timeLeft?.(game) ?? 0) };

        const looped = playCommand(mode, game, command);
        turn.send({ type: 'COMMAND', command });
        turn.settle();
        expect(turn.reported('rested').at(-1)).toEqual({ type: 'rested', command, ...looped });
        game = looped.game;
      }
      expect(turn.state()).toBe(game.outcome ? 'gameOver' : 'idle');
    };
    fc.assert(fc.property(fc.string(), choices, agree), { seed: 1, numRuns: 10 });
  },
);
