import { describe, expect, it } from 'vitest';
import { parseBoard, parseCell, printCell } from '../../../../src/engine/notation';
import { seedStreams } from '../../../../src/engine/random';
import { BLAST, damage, heal, plant, rolled } from '../../../../src/modes/battle/content/effects';
import { when } from '../../../../src/modes/battle/content/effects';
import { previewText } from '../../../../src/modes/battle/text/preview';
import { breaksAt } from '../../../../src/modes/battle/content/traits';
import { previewOf } from '../../../../src/modes/battle/rules/preview';
import { openCombosOf } from '../../../../src/modes/battle/rules/reach';
import { ability, arena, combo, foe, monk, trait, type Arena, type Setup } from './arena';

const preview = ({ mode, game }: Arena, ability: string, target?: number) =>
  previewOf(mode.rules, game, { type: 'cast', ability, target });

const previewAt = ({ mode, game }: Arena, ability: string, cell: string) =>
  previewOf(mode.rules, game, { type: 'cast', ability, aim: parseCell(cell) });

/** The words name an enemy from the shipped content, so this one borrows a shipped id. */
const beetle = (traits = [], health = 100) => foe('beetle', [[]], traits, health);

function afterJab(setup: Setup) {
  const fight = arena(setup);
  fight.cast('jab', 1);
  fight.pass();
  return fight;
}

it('gives a range for dice, says what may be lethal, and changes nothing', () => {
  const fight = afterJab({
    enemies: [beetle([], 20)],
    combos: [combo('test', 'jab hook', [damage(rolled('2d6+1'))])],
  });
  const before = structuredClone(fight.game);
  expect(previewText(preview(fight, 'hook'))).toBe(
    '10 to 20 damage to Shard Beetle. That may defeat it. Finishes The test.',
  );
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
    refusal: { type: 'needsMana', ability: 'kick', pool: 'tide', cost: 4, have: 1 },
    damage: { least: 10, most: 10 },
  });
});

it('promises nothing on a target that is not there', () => {
  expect(preview(arena(), 'jab', 7)).toMatchObject({
    refusal: { type: 'noSuchEnemy' },
    hits: [],
  });
});

it('shows block, and the cells that would change', () => {
  expect(preview(arena(), 'brace').block).toBe(6);
  expect(previewAt(arena(), 'dye', 'a5').cells.map(printCell)).toEqual(['f7', 'h6', 'a5', 'c5']);
});

it('warns of thorns that would kill the hero', () => {
  const fight = arena({ enemies: [beetle([trait(when('struck', damage(50)))])] });
  expect(previewText(preview(fight, 'jab'))).toContain('You take 50 damage. That kills you.');
});

it('says that a chant may break if that takes a good roll', () => {
  const kind = beetle([trait(breaksAt(16))]);
  const fight = afterJab({
    enemies: [{ ...kind, moves: [{ ...kind.moves[0], chanted: true }] }],
    combos: [combo('test', 'jab hook', [damage(rolled('1d6'))])],
  });
  expect(previewText(preview(fight, 'hook'))).toContain('May break Shard Beetle’s chant.');
});

it('leaves the board out until the cast has an aim that is allowed', () => {
  expect(preview(arena(), 'dye')).toMatchObject({ needsAim: true, refusal: null, cells: [] });
  expect(previewAt(arena(), 'dye', 'b5')).toMatchObject({
    needsAim: true,
    refusal: { type: 'alreadyThatColour', colour: 0 },
    cells: [],
  });
});

it('counts what the cast sets off in enemies: a count of casts, and a burst', () => {
  const watches = trait({ on: 'cast', counter: { every: 2 }, effects: [damage(4)] });
  const fight = afterJab({
    enemies: [foe('a', [[]], [watches]), foe('b', [[]], [trait(when('fall', damage(6)))], 5)],
  });
  const harmToHero = (target: number) =>
    preview(fight, 'jab', target).hits.find(({ who }) => who.id === 0)?.damage.most;
  expect([harmToHero(1), harmToHero(2)]).toEqual([4, 10]);
});

it('shows the Surge that a cast spends, and what Overcharge adds to it', () => {
  const fight = arena({ combos: [combo('test', 'jab kick')], stats: { surgeDiscount: 1 } });
  fight.setHero({ surges: 1, overcharge: 5 });
  fight.cast('jab');
  expect(preview(fight, 'kick')).toMatchObject({
    spendsSurge: true,
    cost: 3,
    overchargePercent: 50,
    damage: { least: 15, most: 15 },
  });
});

describe('the sure cascade', () => {
  const abilities = [ability('quake', [BLAST], { aim: 'row' })];
  // Row 7 goes with its three purple gems, and a8 then falls onto a6 and a5.
  const TWO_CLEARS = parseBoard(
    'PCYBOCBO/YPOPYPCY/PBCYCOBG/PRGBOYCB/CYBOYCOY/BOYCBOYC/YCOBCYBO/RRYROBCY',
  );
  function quaking(setup: Setup = {}) {
    const fight = arena({ abilities, ...setup });
    fight.lay(TWO_CLEARS);
    return fight;
  }

  it.each(['a', 'b', 'c', 'd'])(
    'counts the run that falling gems make, with refills %s',
    (seed) => {
      const fight = quaking();
      fight.game = { ...fight.game, streams: seedStreams(seed) };
      expect(previewAt(fight, 'quake', 'a7')).toMatchObject({
        damage: { least: 6, most: 6 },
        refills: true,
      });
      fight.aim('quake', 'a7');
      expect(fight.healths()[0]).toBeLessThanOrEqual(100 - 6);
    },
  );

  it('counts a feat that it does, and the combo that this finishes', () => {
    const feats = [{ id: 'chain', name: 'Chain', on: 'clear', if: { atLeast: 2 } }];
    const fight = quaking({ feats, combos: [combo('test', 'quake chain:self', [damage(20)])] });
    expect(previewAt(fight, 'quake', 'a7')).toMatchObject({
      feats: ['chain'],
      finishes: [{ id: 'test' }],
      damage: { least: 26 },
    });
  });

  it.each([
    ['a relic plants among the gaps', { charm: [when('clear', plant('hypercube'))] }],
    [
      'a relic blasts the new gems',
      { charm: [{ on: 'clear', counter: { perFight: 1 }, effects: [BLAST] }] },
    ],
    [
      'new gems could heal the enemy',
      { enemies: [beetle([trait({ on: 'collect', if: { is: 'red' }, effects: [heal(9)] })])] },
    ],
  ])('stops at the first clear if %s', (_, setup) => {
    expect(previewAt(quaking(setup), 'quake', 'a7').damage).toEqual({ least: 3, most: 3 });
  });
});

describe('an open combo', () => {
  const obstaclesIn = ({ mode, state }: Arena) =>
    openCombosOf(mode.rules, state).map(({ obstacle }) => obstacle);
  const drained = { mana: { ember: 0, spark: 0, tide: 0 } };

  it('counts on a later swap for mana, but not on this turn', () => {
    const fight = afterJab({
      combos: [combo('long', 'jab kick', [], 3), combo('short', 'jab kick', [], 2)],
      classes: [monk(['jab', 'kick'])],
    });
    fight.setHero(drained);
    expect(obstaclesIn(fight)).toEqual([null, 'time']);
  });

  it('counts on a cast that clears gems for mana and a Surge', () => {
    const fight = afterJab({
      combos: [combo('short', 'jab kick', [], 2)],
      classes: [monk(['jab', 'kick', 'dye'])],
    });
    fight.setHero(drained);
    expect(obstaclesIn(fight)).toEqual([null]);
  });

  it.each([
    ['blasts', BLAST, null],
    ['only plants', plant('flame'), 'time'],
  ])(
    'on its last turn, with a feat and a cast to go, and an ability that %s',
    (_, effect, obstacle) => {
      const fight = afterJab({
        abilities: [ability('poke', [effect], { aim: 'cell' })],
        classes: [monk(['jab', 'hook', 'poke'])],
        feats: [{ id: 'make', name: 'Make', on: 'make' }],
        combos: [combo('test', 'jab make:self hook', [], 2)],
      });
      fight.setHero({ surges: 2 });
      expect(obstaclesIn(fight)).toEqual([obstacle]);
    },
  );

  it.each([
    [[], null],
    [[{ type: 'drain' }], 'time'],
    [[{ type: 'dispel' }], 'reset'],
  ])('needs a Surge next turn, against an enemy that does %j', (effects, obstacle) => {
    const fight = arena({
      classes: [monk(['jab', 'hook', 'brace'])],
      enemies: [foe('a', [effects])],
      combos: [combo('test', 'jab hook brace', [], 2)],
    });
    fight.cast('jab');
    expect(obstaclesIn(fight)).toEqual([obstacle]);
  });
});
