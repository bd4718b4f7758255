import { expect, it } from 'vitest';
import { parseCell, printMove } from '../../../../src/engine/notation';
import { playCommand } from '../../../../src/engine/play';
import { seedStreams } from '../../../../src/engine/random';
import { CLASS_IDS, playRun } from '../../../../src/modes/battle/bot';
import { battleHint } from '../../../../src/modes/battle/bot/hint';
import { anyChoice } from '../../../../src/modes/battle/bot/simple';
import { battle } from '../../../../src/modes/battle/rules/mode';
import { afterCasts, atReward, EMPTY_POOLS, fightAt, handOf, withEnemies } from '../ui/positions';
import { withHero, withRoom } from '../ui/positions';
import { FOUR_CHOICES, SWAPS } from './four-choices';

const hintAt = (game) => battleHint(battle.rules, game);
const swapAt = (game) => printMove(hintAt(game).move);

const against = (encounter) =>
  withEnemies({ ...fightAt(encounter), board: FOUR_CHOICES }, { health: 90, maxHealth: 90 });
const withMana = (game, each) => withHero(game, { mana: { ember: each, spark: each, tide: each } });

it.each([
  [['fire-bolt'], SWAPS.blue, 'ice-shard'],
  [['fire-bolt', 'ice-shard'], SWAPS.green, 'lightning'],
])('after %s, gathers the mana for the next step of the combo', (casts, swap, ability) => {
  const game = withMana(afterCasts(against('quarry'), ...casts), 4);
  expect(swapAt(game)).toBe(swap);
  expect(hintAt(game).reason).toMatchObject({ type: 'mana', ability });
});

it('puts out a fuse that is about to go off', () => {
  const fuses = [{ tile: FOUR_CHOICES[parseCell('e6')].id, turns: 1, damage: 9, owner: 1 }];
  const game = withRoom(withMana(afterCasts(against('quarry'), 'fire-bolt'), 4), { fuses });
  expect(swapAt(game)).toBe(SWAPS.purple);
  expect(hintAt(game).reason.type).toBe('defuse');
});

it('takes the purple gems that win the fight', () => {
  const game = withEnemies(withMana(against('quarry'), 4), { health: 3 });
  expect(swapAt(game)).toBe(SWAPS.purple);
  expect(hintAt(game).reason.type).toBe('win');
});

it("keeps off the Toad's green, and says so", () => {
  const game = withHero(against('fen'), { mana: EMPTY_POOLS });
  expect(swapAt(game)).not.toBe(SWAPS.green);
  expect(hintAt(game).avoids).toBe('tainted-green');
});

it('brings up a burrowed Mole with the bottom row', () => {
  const statuses = [{ id: 'burrowed', stacks: 1 }];
  const game = withEnemies(withMana(against('molehill'), 4), { statuses });
  expect(swapAt(game)).toBe(SWAPS.red);
  expect(hintAt(game).reason).toEqual({ type: 'break', status: 'burrowed' });
});

it('names a cast that wins, and none that would kill the hero too', () => {
  const start = withHero(against('tide-pool'), { hand: handOf('meteor') });
  const game = withEnemies(start, { health: 5 });
  expect(hintAt(game).cast).toMatchObject({
    command: { ability: 'meteor' },
    reason: { type: 'win' },
  });
  expect(hintAt(withHero(game, { health: 1 })).cast).toBeNull();
});

it('has nothing to say between fights', () => {
  expect(hintAt(atReward())).toBeNull();
});

/** An event that the real command must cause, for each reason that promises one. */
const PROOFS = {
  win: () => ({ type: 'fightWon' }),
  fell: ({ who }) => ({ type: 'defeated', who }),
  hurt: ({ who }) => ({ type: 'hit', target: who }),
  stun: ({ who }) => ({ type: 'statusApplied', status: 'stun', who }),
  defuse: () => ({ type: 'fuseDefused' }),
  finish: ({ combo }) => ({ type: 'comboCompleted', comboId: combo }),
  advance: ({ combo }) => ({ type: 'comboProgressed', comboId: combo }),
  open: ({ combo }) => ({ type: 'comboStarted', comboId: combo }),
  break: ({ status }) => ({ type: 'statusBroken', status }),
  mana: ({ pool }) => ({ type: 'manaGained', pool }),
  surge: () => ({ type: 'surgeGained' }),
  block: () => ({ type: 'blockGained' }),
};

it(
  'gives legal advice and true reasons through whole runs, whatever the streams hold',
  { tags: 'long' },
  () => {
    const met = new Set();
    function follow(_, game) {
      const hint = hintAt(game);
      expect(hintAt({ ...game, streams: seedStreams('other') })).toEqual(hint);
      const command = hint.cast?.command ?? { type: 'swap', move: hint.move };
      const { reason } = hint.cast ?? hint;
      const proof = PROOFS[reason.type]?.(reason);
      const { events } = playCommand(battle, game, command);
      if (proof) expect(events).toContainEqual(expect.objectContaining(proof));
      met.add(reason.type);
      return command;
    }
    const bot = { mode: battle, inFights: follow, betweenFights: anyChoice };
    for (const classId of CLASS_IDS) playRun(bot, classId, 'hinted', 60);
    expect([...met]).toEqual(expect.arrayContaining(['win', 'fell', 'finish', 'open', 'mana']));
  },
);
