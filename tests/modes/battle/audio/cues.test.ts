import { describe, expect, it } from 'vitest';
import { POOL_EFFECTS } from '../../../../src/modes/battle/audio/ability-effects';
import { cues } from '../../../../src/modes/battle/audio/cues';
import { BATTLE_EFFECTS as BATTLE } from '../../../../src/modes/battle/audio/effects';
import { CHANGE_EFFECTS, comboStepEffect } from '../../../../src/modes/battle/audio/effects';
import { HIT_EFFECTS } from '../../../../src/modes/battle/audio/effects';
import { STATUS_BROKEN_EFFECTS as BROKEN } from '../../../../src/modes/battle/audio/effects';
import { STATUS_EFFECTS } from '../../../../src/modes/battle/audio/effects';
import { voiceOf } from '../../../../src/modes/battle/audio/enemy-voices';
import { PRIZE_EFFECTS, ROOM_EFFECTS } from '../../../../src/modes/battle/audio/run-effects';
import { LUCK_EFFECTS, RUN_EFFECTS as RUN } from '../../../../src/modes/battle/audio/run-effects';
import { CONTENT } from '../../../../src/modes/battle/content';
import { ROOM_KINDS } from '../../../../src/modes/battle/rules/definitions';
import { notesFor } from '../../../../src/platform/audio/cues';
import { motifOf } from '../../../../src/platform/audio/motif';
import { listenWith } from '../../../platform/audio/heard';
import { BUSY_STEP, cast, enemy, fired, hero, hit } from './events';

const timesHeard = listenWith(cues);
const notesOf = (events) => notesFor(events, cues);

const acts = (kind) => ({ type: 'enemyActed', who: { id: 1, kind } });
const entered = (kind, id = null) => ({ type: 'roomEntered', kind, id });

it.each([
  ['opening a combo', BATTLE.comboOpened, { type: 'comboStarted', owner: hero }],
  ['advancing one', comboStepEffect(2), { type: 'comboProgressed', owner: hero, step: 2 }],
  ['finishing one', BATTLE.comboFinished, { type: 'comboCompleted', owner: hero }],
  ['losing one', BATTLE.comboLost, { type: 'comboFailed', owner: hero, reason: 'expired' }],
  ['having one reset', BATTLE.comboLost, { type: 'comboFailed', owner: hero, reason: 'reset' }],
  ['having one refreshed', BATTLE.comboRefreshed, { type: 'comboRefreshed', owner: hero }],
  ["an enemy's combo", BATTLE.threatLands, { type: 'comboCompleted', owner: enemy }],
  ['a hit on an enemy', HIT_EFFECTS.ice, hit(enemy)],
  ['a hit on the hero', BATTLE.hurt, hit(hero)],
  ['a Surge gained', BATTLE.surgeGained, { type: 'surgeGained' }],
  ['a Surge spent', BATTLE.surgeSpent, cast('slash', { spendsSurge: true })],
  ['mana that overflows', BATTLE.overchargeGained, { type: 'manaGained', overflow: 1 }],
  ['Overcharge given', BATTLE.overchargeGained, { type: 'overchargeGained' }],
  ['Overcharge spent', BATTLE.overchargeSpent, { type: 'overchargeSpent' }],
  ['being drained', BATTLE.drained, { type: 'drained' }],
  ['specials dulled', CHANGE_EFFECTS.dull, { type: 'boardChanged', change: 'dull' }],
  ['burrowing', STATUS_EFFECTS.burrowed, { type: 'statusApplied', status: 'burrowed' }],
  ['being dug up', BROKEN.burrowed, { type: 'statusBroken', status: 'burrowed' }],
  ['armour breaking', BROKEN.armour, { type: 'statusBroken', status: 'armour' }],
  ['travel', RUN.travel, entered('camp')],
  ["a boss's entrance", ROOM_EFFECTS.boss, entered('boss')],
  ["a boss's fall", BATTLE.bossFalls, { type: 'fightWon', kind: 'boss' }],
  ['who is in a fight', voiceOf('bat'), { type: 'fightStarted', enemies: ['bat', 'moth', 'bat'] }],
  ['gold gained', RUN.goldGained, { type: 'goldChanged', amount: 5 }],
  ['gold spent', RUN.goldSpent, { type: 'goldChanged', amount: -5 }],
  ['a choice', RUN.choiceMade, { type: 'choiceMade' }],
  ['a gamble won', LUCK_EFFECTS.won, { type: 'choiceMade', luck: 'won' }],
  ['a gamble lost', LUCK_EFFECTS.lost, { type: 'choiceMade', luck: 'lost' }],
  ['an upgrade', PRIZE_EFFECTS.upgrade, { type: 'prizeTaken', prize: { type: 'upgrade' } }],
])('has a sound for %s', (_, effect, event) => {
  expect(timesHeard(effect, event)).toBe(1);
});

it.each(['victory', 'defeat'] as const)('ends its music in a grand %s', (outcome) => {
  expect(notesOf([{ type: 'ended', outcome }])).toEqual(BATTLE[outcome]);
});

it('has none for mana that fits, or for a status that ticks', () => {
  expect(notesOf([{ type: 'manaGained', overflow: 0 }, fired('status', 'burn')])).toEqual([]);
});

describe('the content', () => {
  const idsOf = (entries) => [...new Set(entries.map(({ id }) => id))];
  const traits = CONTENT.enemies.flatMap(({ traits }) => traits);
  const EVENTS = {
    ability: CONTENT.abilities.map(({ id, pool }) => cast(id, { pool })),
    enemy: idsOf(CONTENT.enemies).map(acts),
    feat: idsOf(CONTENT.feats).map((feat) => ({ type: 'featDone', feat })),
    relic: idsOf(CONTENT.relics).map((id) => fired('relic', id)),
    trait: idsOf(traits).map((id) => fired('trait', id)),
    depth: idsOf(CONTENT.depths).map((id) => fired('depth', id)),
    event: idsOf(CONTENT.events).map((id) => entered('event', id)),
    room: ROOM_KINDS.map((kind) => entered(kind)),
  };

  it.each(Object.entries(EVENTS))('gives each %s a sound of its own', (_, events) => {
    const heard = new Map([['[]', 'silence']]);
    for (const event of events) {
      const [name, notes] = [JSON.stringify(event), JSON.stringify(notesOf([event]))];
      expect(heard.get(notes), `what ${name} sounds like`).toBeUndefined();
      heard.set(notes, name);
    }
  });

  it.each(idsOf(CONTENT.statuses))('sounds %s as it is applied', (status) => {
    expect(notesOf([{ type: 'statusApplied', status }])).not.toEqual([]);
  });

  it('needs no sound to be written for a new ability or enemy', () => {
    expect(timesHeard(POOL_EFFECTS.tide, cast('undertow', { pool: 'tide' }))).toBe(1);
    expect(timesHeard(motifOf('enemy', 'newt'), acts('newt'))).toBe(1);
  });

  it('plays a relic’s tune as it is taken, and the same when it fires', () => {
    const taken = { type: 'prizeTaken', prize: { type: 'relic', id: 'abacus' } };
    for (const event of [taken, fired('relic', 'abacus')]) {
      expect(timesHeard(motifOf('relic', 'abacus'), event)).toBe(1);
    }
  });
});

describe('a hit', () => {
  const times = (effects, event) => effects.map((effect) => timesHeard(effect, event));

  it('does not hurt when it is all blocked', () => {
    expect(times([BATTLE.blocked, BATTLE.hurt], hit(hero, { blocked: 5 }))).toEqual([1, 0]);
  });

  it('is as big as what gets past the block', () => {
    const weights = [BATTLE.heavyHit, BATTLE.crushingHit];
    expect(times(weights, hit(enemy, { amount: 500, blocked: 495 }))).toEqual([0, 0]);
    expect(times(weights, hit(enemy, { amount: 50 }))).toEqual([1, 0]);
    expect(times(weights, hit(enemy, { amount: 500 }))).toEqual([0, 1]);
  });

  it('is played again for each blow of a volley', () => {
    const volley = [hit(enemy), hit(enemy), hit(enemy)];
    expect(notesOf(volley)).toHaveLength(3 * HIT_EFFECTS.ice.length);
  });

  it('is played once for three enemies', () => {
    expect(timesHeard(HIT_EFFECTS.ice, hit(enemy), hit({ id: 2 }), hit({ id: 3 }))).toBe(1);
  });
});

describe('a busy step', () => {
  it('plays two relics, one after the other, however many fire', () => {
    const notes = notesOf(CONTENT.relics.map(({ id }) => fired('relic', id)));
    const [first, second] = CONTENT.relics.map(({ id }) => motifOf('relic', id));
    expect(notes.map(({ pitch }) => pitch)).toEqual(
      [...first, ...second].map(({ pitch }) => pitch),
    );
    expect(notes[first.length].at).toBeGreaterThan(notes[first.length - 1].at);
  });

  it('keeps what matters most, though it came last', () => {
    const kept = [BATTLE.comboFinished, BATTLE.crushingHit, BATTLE.surgeGained, BROKEN.armour];
    for (const effect of [...kept, motifOf('feat', 'chain-2')]) {
      expect(timesHeard(effect, ...BUSY_STEP)).toBe(1);
    }
    for (const effect of [BATTLE.comboOpened, comboStepEffect(2), BATTLE.heavyHit, BATTLE.heal]) {
      expect(timesHeard(effect, ...BUSY_STEP)).toBe(0);
    }
  });

  it('does not play two fanfares at once', () => {
    expect(timesHeard(BATTLE.fightWon, { type: 'fightWon' })).toBe(1);
    expect(timesHeard(BATTLE.fightWon, { type: 'fightWon' }, { type: 'runEnded' })).toBe(0);
  });
});
