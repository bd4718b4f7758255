import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../../src/content/battle';
import { damage } from '../../../src/content/effects';
import type { Relic } from '../../../src/rules/combat/definitions';
import { eventsOfType } from '../../../src/rules/events';
import { parseMove } from '../../../src/rules/notation';
import { arena, arenaContent, foe, typesOf } from './arena';

const frail = foe('frail', [[damage(10)]], [], 5);
const stage = (encounters: string[], health = 100) => ({
  encounters,
  health,
  power: 100,
  rest: 50,
});
const heart: Relic = {
  id: 'heart',
  name: 'Heart',
  rule: { type: 'raises', stat: 'maxHealth', amount: 8 },
};

/** One fight is won, at a cost of 10 health, and a reward is on offer. */
function afterFirstFight(first = 'ring', handSize = 3) {
  const [monk] = arenaContent().classes;
  const fight = arena({
    handSize,
    classes: [{ ...monk, hand: ['jab', 'kick'], learns: ['hook'] }],
    enemies: [frail],
    relics: [heart],
    encounters: [
      { id: 'ring', name: 'Ring', rank: 'normal', enemies: ['frail'] },
      { id: 'yard', name: 'Yard', rank: 'normal', enemies: ['frail'] },
      { id: 'pit', name: 'Pit', rank: 'elite', enemies: ['frail', 'frail'] },
    ],
    stages: [stage([first]), stage(['pit', 'ring', 'yard'], 200)],
  });
  fight.pass();
  return { fight, events: fight.cast('kick') };
}

describe('a won fight', () => {
  it('ends at the killing blow, with some rest and one reward of each kind', () => {
    const { fight, events } = afterFirstFight();
    expect(eventsOfType(events, 'fightWon')).toMatchObject([{ fight: 1, turns: 2, health: 40 }]);
    expect(fight.state.hero.health).toBe(45);
    expect(fight.state.rewards.map(({ type }) => type)).toEqual(['ability', 'upgrade', 'relic']);
  });

  it('offers no ability to a full hand', () => {
    const { fight } = afterFirstFight('ring', 2);
    expect(fight.state.rewards.map(({ type }) => type)).not.toContain('ability');
  });

  it('leaves a relic if it was an elite', () => {
    const { fight } = afterFirstFight('pit');
    fight.casts('jab');
    expect(fight.state.hero.relics).toEqual(['pebble', 'heart']);
  });

  it('takes nothing but a reward that is on offer', () => {
    const { fight } = afterFirstFight();
    expect(fight.refusal({ type: 'swap', move: parseMove('c1-d1') })).toBe(
      'Choose a reward first.',
    );
    expect(fight.refusal({ type: 'cast', ability: 'jab' })).toBe('Choose a reward first.');
    expect(fight.refusal({ type: 'chooseEncounter', index: 0 })).toBe('Choose a reward first.');
    for (const index of [-1, 0.5, 3]) {
      expect(fight.refusal({ type: 'takeReward', index })).toBe('That reward is not on offer.');
    }
  });
});

describe('a reward', () => {
  const taking = (index: number) => {
    const { fight } = afterFirstFight();
    const reward = fight.state.rewards[index];
    fight.play({ type: 'takeReward', index });
    return { hero: fight.state.hero, reward };
  };

  it('adds an ability', () => {
    expect(taking(0).hero.hand.map(({ id }) => id)).toEqual(['jab', 'kick', 'hook']);
  });

  it('upgrades one', () => {
    const { hero, reward } = taking(1);
    expect(hero.hand.filter(({ upgraded }) => upgraded)).toMatchObject([{ id: reward.id }]);
  });

  it('adds a relic', () => {
    expect(taking(2).hero).toMatchObject({
      relics: ['pebble', 'heart'],
      health: 53,
      maxHealth: 58,
    });
  });

  it('changes what an upgraded ability does', () => {
    const fight = arena();
    fight.setHero({ hand: [{ id: 'kick', upgraded: true, cooldown: 0 }] });
    expect(fight.cast('kick')[0]).toMatchObject({ name: 'KICK+', cost: 1 });
  });
});

it('offers two new encounters, and carries only health into the one chosen', () => {
  const { fight } = afterFirstFight();
  fight.play({ type: 'takeReward', index: 0 });
  expect(fight.state.encounters).toEqual(['yard', 'pit']);
  fight.play({ type: 'chooseEncounter', index: 1 });
  expect(fight.healths()).toEqual([10, 10]);
  expect(fight.state).toMatchObject({
    run: { phase: 'fighting', fight: 2 },
    turn: 1,
    hero: { health: 45, mana: { ember: 0, spark: 0, tide: 4 } },
  });
  expect(fight.refusal({ type: 'cast', ability: 'kick' })).toBeNull();
});

it('lets a relic act as each fight starts', () => {
  const [monk] = arenaContent().classes;
  const fight = arena({ relics: CONTENT.relics, classes: [{ ...monk, relic: 'whetstone' }] });
  expect(fight.state.hero.statuses).toMatchObject([{ id: 'strength' }]);
});

describe('the end of a run', () => {
  const oneFight = (enemy = frail) => arena({ enemies: [enemy], stages: [stage(['ring'])] });

  it('is a victory after the last fight', () => {
    const fight = oneFight();
    expect(fight.cast('jab').slice(-2)).toEqual([
      { type: 'runEnded', classId: 'monk', outcome: 'victory', fight: 1 },
      { type: 'ended', outcome: 'victory' },
    ]);
    expect(fight.refusal({ type: 'finish' })).toBe('The game is over.');
  });

  it('is a defeat as soon as the hero falls, before later enemies act', () => {
    const fight = arena({ enemies: [foe('a', [[damage(50)]]), foe('b', [[damage(1)]])] });
    expect(eventsOfType(fight.pass(), 'enemyActed')).toHaveLength(1);
    expect(fight.game.outcome).toBe('defeat');
  });

  it('is one defeat, and no fight won, when the killing blow also kills the hero', () => {
    const fight = oneFight({ ...frail, traits: [{ type: 'thorns', amount: 50 }] });
    const events = fight.cast('jab');
    expect([fight.state.hero.health, ...fight.healths()]).toEqual([0, 0]);
    expect(eventsOfType(events, 'runEnded')).toMatchObject([{ outcome: 'defeat' }]);
    expect(eventsOfType(events, 'ended')).toEqual([{ type: 'ended', outcome: 'defeat' }]);
    expect(typesOf(events)).not.toContain('fightWon');
  });

  it('is a defeat when the player gives up', () => {
    const { fight } = afterFirstFight();
    fight.play({ type: 'finish' });
    expect(fight.game.outcome).toBe('defeat');
  });
});
