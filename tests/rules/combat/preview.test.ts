import { expect, it } from 'vitest';
import { previewLines } from '../../../src/content/text/preview';
import { previewOf } from '../../../src/rules/combat/preview';
import { parseBoard, printCell } from '../../../src/rules/notation';
import { playCommand } from '../../../src/rules/play';
import { seedStreams } from '../../../src/rules/random';
import { ability, arena, combo, foe } from './arena';

const preview = ({ mode, game }: ReturnType<typeof arena>, ability: string, target?: number) =>
  previewOf(mode.rules, game, { type: 'cast', ability, target });

function afterJab(setup: Parameters<typeof arena>[0]) {
  const fight = arena(setup);
  fight.cast('jab', 1);
  fight.pass();
  return fight;
}

it('gives a range for dice, says what may be lethal, and changes nothing', () => {
  const fight = afterJab({
    enemies: [foe('a', [[]], [], 20)],
    combos: [combo('test', 'jab hook', [{ type: 'extraDamage', dice: '2d6+1', on: 'lastTarget' }])],
  });
  const before = structuredClone(fight.game);
  expect(previewLines(preview(fight, 'hook'))).toEqual([
    '10 to 20 damage to a, which may be lethal.',
    'Finishes The test.',
  ]);
  expect(fight.game).toEqual(before);
});

it('names the combos that a cast would open, advance, finish and miss', () => {
  const fight = afterJab({
    combos: [
      combo('opened', 'hook kick'),
      combo('advanced', 'jab hook kick'),
      combo('finished', 'jab hook:different'),
      combo('missed', 'jab hook:same'),
      combo('unrelated', 'jab kick'),
    ],
  });
  expect(preview(fight, 'hook', 2)).toMatchObject({
    refusal: null,
    opens: [{ id: 'opened' }],
    advances: [{ id: 'advanced' }],
    finishes: [{ id: 'finished' }],
    misses: [{ id: 'missed', rule: 'same' }],
  });
});

it('says why an ability cannot be cast, and what it would do', () => {
  const fight = arena();
  fight.setHero({ mana: { ember: 0, spark: 0, tide: 1 } });
  expect(preview(fight, 'kick')).toMatchObject({
    refusal: 'KICK needs 4 tide mana, and you have 1.',
    damage: { least: 10, most: 10 },
  });
});

it('promises nothing on a target that is not there', () => {
  expect(preview(arena(), 'jab', 7)).toMatchObject({
    refusal: 'There is no such enemy.',
    hits: [],
  });
});

it('shows block, and the cells that would change', () => {
  expect(preview(arena(), 'brace').block).toBe(6);
  expect(preview(arena(), 'dye').cells.map(printCell)).toEqual(['f7', 'h6', 'a5', 'c5']);
});

it('warns of thorns that would kill the hero', () => {
  const fight = arena({ enemies: [foe('a', [[]], [{ type: 'thorns', amount: 50 }])] });
  expect(previewLines(preview(fight, 'jab'))).toContain('You take 50 damage, which is lethal.');
});

it('says that a chant may break if that takes a good roll', () => {
  const kind = foe('a', [[]], [{ type: 'chants', breaksAt: 16 }]);
  const fight = afterJab({
    enemies: [{ ...kind, moves: [{ ...kind.moves[0], chanted: true }] }],
    combos: [combo('test', 'jab hook', [{ type: 'extraDamage', dice: '1d6', on: 'lastTarget' }])],
  });
  expect(previewLines(preview(fight, 'hook'))).toContain("May break a's chant.");
});

it('counts the run that falling gems make, whatever new gems come in', () => {
  const fight = arena({ abilities: [ability('quake', [{ type: 'blast', line: 'row' }])] });
  // Row 7 goes with its three purple gems, and a8 then falls onto a6 and a5.
  const board = parseBoard(
    'PCYBOCBO/YPOPYPCY/PBCYCOBG/PRGBOYCB/CYBOYCOY/BOYCBOYC/YCOBCYBO/RRYROBCY',
  );
  for (const seed of ['a', 'b', 'c', 'd']) {
    const game = { ...fight.game, board, streams: seedStreams(seed) };
    const shown = previewOf(fight.mode.rules, game, { type: 'cast', ability: 'quake' });
    expect(shown).toMatchObject({ damage: { least: 6, most: 6 }, refills: true });
    const after = playCommand(fight.mode, game, { type: 'cast', ability: 'quake' }).game;
    expect(after.state.enemies[0].health).toBeLessThanOrEqual(100 - 6);
  }
});
