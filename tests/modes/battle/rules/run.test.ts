import { describe, expect, it } from 'vitest';
import { eventsOfType } from '../../../../src/engine/events';
import { always, damage, raise, status, when } from '../../../../src/modes/battle/content/effects';
import { parseSetup, printSetup } from '../../../../src/modes/battle/rules/setup';
import { seeds } from '../../../engine/drawing';
import { complaintOf } from '../../../support/complaints';
import { act, arena, arenaContent, combo, floor, foe, listener, monk, trait } from './arena';
import { typesOf, type Arena, type Setup } from './arena';
import { arriving, FRAIL, journey, moveOn, take } from './journey';

/** One fight is won, at a cost of 10 health, and its spoils are on offer. */
function afterFight(kind = 'fight', setup: Setup = {}) {
  const run = journey([kind, 'fight'], setup);
  run.pass();
  return { run, events: run.cast('kick') };
}

const prizesIn = ({ room }: Arena) => room.offers.map(({ prize }) => prize);
const placeOf = (run: Arena, type: string) =>
  prizesIn(run).findIndex((prize) => prize?.type === type);

describe('a new run', () => {
  const [novice] = monk(['jab']).kits;
  const setup = {
    classes: [
      {
        ...monk(['jab', 'hook']),
        kits: [novice, { name: 'Adept', hand: ['hook'], relic: 'fist' }],
      },
    ],
    relics: [listener('fist', when('fightStart', status('strength', 1, 'self')))],
    depths: [{ ...listener('thirst', always(raise('startMana', -1))), bearer: 'hero' }],
  };
  const content = arenaContent(setup);

  it('opens straight into its first fight, with the first kit, at depth 0', () => {
    const { state, hero } = arena(setup);
    expect(state).toMatchObject({
      run: { phase: 'fighting', depth: 0, kit: 0, gold: 0 },
      map: { path: [0] },
      room: { turn: 1, fight: { state: 'heroTurn' } },
    });
    expect(hero).toMatchObject({ hand: [{ id: 'jab' }], relics: ['charm'], mana: { tide: 4 } });
  });

  it('takes a depth and a kit, whose relic acts as the first fight starts', () => {
    expect(arena({ ...setup, start: 'monk 1 2' }).hero).toMatchObject({
      hand: [{ id: 'hook' }],
      relics: ['fist'],
      mana: { tide: 3 },
      statuses: [{ id: 'strength' }],
    });
  });

  it.each(['monk', 'monk 1 1', 'monk 0 2'])('writes %j as it reads it', (text) => {
    expect(printSetup(parseSetup(content, text))).toBe(text);
  });

  it.each([
    ['', 'A Battle needs a class. Choose monk.'],
    ['nun', '"nun" is not a class. Choose monk.'],
    ['monk 2', '"2" is not a depth. Choose a number from 0 to 1.'],
    ['monk -1', '"-1" is not a depth. Choose a number from 0 to 1.'],
    ['monk 0.5', '"0.5" is not a depth. Choose a number from 0 to 1.'],
    ['monk 0 0', '"0" is not a kit. Choose a number from 1 to 2.'],
    ['monk 0 1 1', '"1 1" is not a kit. Choose a number from 1 to 2.'],
  ])('refuses %j', (text, message) => {
    expect(complaintOf(() => parseSetup(content, text))).toBe(message);
  });
});

describe('a won fight', () => {
  it('ends at the killing blow, with no rest', () => {
    const { run, events } = afterFight();
    expect(eventsOfType(events, 'fightWon')).toMatchObject([{ kind: 'fight', turns: 2 }]);
    expect([run.state.run.phase, run.hero.health]).toEqual(['choosingReward', 40]);
  });

  it('offers rewards of every kind, none twice, and no more than it may', () => {
    const spoils = seeds(12).map((seed) => prizesIn(afterFight('fight', { seed }).run));
    expect(new Set(spoils.flat().map((prize) => prize?.type))).toEqual(
      new Set(['ability', 'relic', 'upgrade']),
    );
    expect(
      spoils.filter((prizes) => new Set(prizes.map((prize) => prize?.id)).size < prizes.length),
    ).toEqual([]);
    expect(afterFight('fight', { stats: { rewardsOffered: 1 } }).run.room.offers).toHaveLength(1);
  });

  it.each([
    [0, 10],
    [2, 16],
    [4, 20],
  ])(
    'pays a purse and gold by its score, up to a limit: %i swaps of 30 points pay %i',
    (swaps, gold) => {
      const run = journey(['fight', 'fight'], { enemies: [foe('idle', [[]], [], 5)] });
      for (let swap = 0; swap < swaps; swap++) run.pass();
      run.cast('jab');
      expect(run.state.run.gold).toBe(gold);
      moveOn(run);
      expect(run.room.points).toBe(0);
    },
  );

  it('offers first an ability that completes a combo', () => {
    const classes = [monk(['jab', 'kick', 'hook', 'brace', 'daze'], ['jab', 'kick'])];
    for (const seed of ['a', 'b', 'c', 'd']) {
      const { run } = afterFight('fight', { seed, classes, combos: [combo('test', 'jab daze')] });
      expect(prizesIn(run)[placeOf(run, 'ability')]?.id).toBe('daze');
    }
  });

  it('offers nothing that the hero already has', () => {
    const run = journey(['fight', 'fight'], { classes: [monk(['jab'])], relics: [] });
    run.setHero({ hand: [{ id: 'jab', upgraded: true, cooldown: 0 }] });
    run.cast('jab');
    expect([run.state.run.phase, run.room.offers]).toEqual(['choosingReward', []]);
    expect(run.refusal({ type: 'leave' })).toBeNull();
  });

  it('leaves a relic if it was an elite', () => {
    expect(afterFight('elite').run.hero.relics).toEqual(['charm', 'heart']);
  });

  it('gives some rest if it was a boss, and only a boss offers a relic with a price', () => {
    const relics = [{ ...listener('pact'), price: [always(raise('poolSize', -1))] }];
    const { run } = afterFight('boss', { relics });
    expect(run.hero.health).toBe(50);
    expect(prizesIn(run)).toContainEqual({ type: 'relic', id: 'pact' });
    expect(placeOf(afterFight('elite', { relics }).run, 'relic')).toBe(-1);
  });

  it('is tallied, with the best hit and combo and the last blow', () => {
    const run = journey(['fight', 'fight'], {
      enemies: [foe('a', [[]], [], 18)],
      combos: [combo('test', 'jab kick', [damage(3)])],
    });
    run.casts('jab kick');
    expect(run.state.run.tally).toEqual({
      turns: 2,
      combos: 1,
      fightsWon: 1,
      bestHit: 10,
      bestCombo: { id: 'test', damage: 13 },
      lastBlow: { cause: { type: 'combo', id: 'test' }, amount: 3 },
    });
  });
});

describe('a reward', () => {
  function taking(type: string, id: string, trade?: string) {
    const { run } = afterFight();
    run.setRoom({ offers: [{ choice: null, prize: { type, id }, gold: 0 }, ...run.room.offers] });
    run.play(take(0, trade));
    expect([run.state.run.phase, run.room.offers]).toEqual(['choosingRoute', []]);
    return run.hero;
  }

  it('adds an ability', () => {
    expect(taking('ability', 'hook').hand.map(({ id }) => id)).toEqual(['jab', 'kick', 'hook']);
  });

  it('takes the place of one that is traded for it, even a starter', () => {
    expect(taking('ability', 'hook', 'JAB').hand.map(({ id }) => id)).toEqual(['hook', 'kick']);
  });

  it('upgrades one', () => {
    expect(taking('upgrade', 'kick').hand.map(({ upgraded }) => upgraded)).toEqual([false, true]);
  });

  it('adds a relic, which acts once as it is taken', () => {
    expect(taking('relic', 'heart')).toMatchObject({
      relics: ['charm', 'heart'],
      health: 48,
      maxHealth: 58,
    });
  });

  it('can be declined', () => {
    const { run } = afterFight();
    const { hero } = run;
    run.play({ type: 'leave' });
    expect([run.state.run.phase, run.room.offers, run.hero]).toEqual(['choosingRoute', [], hero]);
  });

  it('changes what an upgraded ability does', () => {
    const fight = arena();
    fight.setHero({ hand: [{ id: 'kick', upgraded: true, cooldown: 0 }] });
    expect(fight.cast('kick')[0]).toMatchObject({ upgraded: true, cost: 1 });
  });
});

it("carries only health into the next fight, whose enemies have that floor's health", () => {
  const run = journey([], { acts: [act(floor('fight'), floor('fight', { health: 200 }))] });
  run.pass();
  run.setHero({ block: 3, surges: 2, overcharge: 4, statuses: [{ id: 'strength', stacks: 1 }] });
  run.cast('kick');
  moveOn(run);
  expect([run.healths(), run.room.turn, run.state.map.path]).toEqual([[10], 1, [0, 0]]);
  expect(run.hero).toMatchObject({
    health: 40,
    block: 0,
    surges: 0,
    overcharge: 0,
    statuses: [],
    mana: { ember: 0, spark: 0, tide: 4 },
  });
  expect(run.refusal({ type: 'cast', ability: 'kick' })).toBeNull();
});

describe('the end of a run', () => {
  it('is a victory after the last fight', () => {
    expect(journey(['boss']).cast('jab').slice(-2)).toEqual([
      { type: 'runEnded', classId: 'monk', depth: 0, outcome: 'victory', floor: 0 },
      { type: 'ended', outcome: 'victory' },
    ]);
  });

  it('is a defeat as soon as the hero falls, before later enemies act', () => {
    const fight = arena({ enemies: [foe('a', [[damage(50)]]), foe('b', [[damage(1)]])] });
    expect(eventsOfType(fight.pass(), 'enemyActed')).toHaveLength(1);
    expect(fight.game.outcome).toBe('defeat');
    expect(fight.state.run.tally.lastBlow).toEqual({
      cause: { type: 'move', id: 'move-1' },
      amount: 50,
    });
  });

  it('is one defeat, and no fight won, when the killing blow also kills the hero', () => {
    const run = journey(['boss'], {
      enemies: [{ ...FRAIL, traits: [trait(when('struck', damage(50)))] }],
    });
    const events = run.cast('jab');
    expect([run.hero.health, ...run.healths()]).toEqual([0, 0]);
    expect(eventsOfType(events, 'runEnded')).toMatchObject([{ outcome: 'defeat' }]);
    expect(eventsOfType(events, 'ended')).toEqual([{ type: 'ended', outcome: 'defeat' }]);
    expect(typesOf(events)).not.toContain('fightWon');
  });

  it.each(['fight', 'camp', 'shop', 'event'])(
    'is a defeat when the player gives up in a %s',
    (kind) => {
      const run = arriving(kind);
      run.play({ type: 'finish' });
      expect(run.game.outcome).toBe('defeat');
    },
  );
});
