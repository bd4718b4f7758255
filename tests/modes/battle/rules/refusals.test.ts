import { describe, expect, it } from 'vitest';
import type { Command } from '../../../../src/engine/commands';
import { InputError } from '../../../../src/engine/input-error';
import { parseCell } from '../../../../src/engine/notation';
import type { Problem } from '../../../../src/engine/problem';
import { COLOUR_IDS } from '../../../../src/engine/tile';
import { BLAST, convertTo, plant, wound } from '../../../../src/modes/battle/content/effects';
import { previewOfOffer } from '../../../../src/modes/battle/rules/offer-preview';
import { legalCasts, legalTakes } from '../../../../src/modes/battle/rules/refusal';
import { draw, swap } from '../../../engine/drawing';
import { ability, arena, foe, monk, type Arena } from './arena';
import { arriving, take } from './journey';

const casting = (ability: string, target?: number): Command => ({ type: 'cast', ability, target });

function expectRefused(fight: Arena, command: Command, reason: Problem): void {
  const before = structuredClone(fight.game);
  expect(() => fight.play(command)).toThrow(new InputError(reason));
  expect(fight.game).toEqual(before);
}

describe('in a fight', () => {
  function midFight() {
    const fight = arena({ enemies: [foe('frail', [[]], [], 10), foe('sturdy')] });
    fight.cast('kick', 1);
    fight.pass();
    return fight;
  }

  it.each<[Command, Problem]>([
    [casting('kick'), { type: 'coolingDown', ability: 'kick', turns: 2 }],
    [casting('jab', 1), { type: 'targetFallen', who: { id: 1, kind: 'frail', twinNumber: null } }],
    [casting('jab', 0), { type: 'needsEnemy' }],
    [casting('jab', 3), { type: 'noSuchEnemy' }],
    [casting('jab', 1.5), { type: 'noSuchEnemy' }],
    [casting('brace', 2), { type: 'onlyOnSelf', ability: 'brace' }],
    [casting('sing'), { type: 'abilityNotHeld', ability: 'sing' }],
    [
      { type: 'target', target: 1 },
      { type: 'targetFallen', who: { id: 1, kind: 'frail', twinNumber: null } },
    ],
    [{ type: 'target', target: 0 }, { type: 'needsEnemy' }],
    [take(0), { type: 'wrongPhase', phase: 'fighting' }],
    [{ type: 'leave' }, { type: 'wrongPhase', phase: 'fighting' }],
    [
      { type: 'travel', lane: 0 },
      { type: 'wrongPhase', phase: 'fighting' },
    ],
    [swap('h8-h7'), { type: 'noMatch' }],
  ])('%j gets its reason and changes nothing', (command, reason) => {
    expectRefused(midFight(), command, reason);
  });

  it('a cast says how much mana is missing', () => {
    const fight = midFight();
    fight.pass();
    fight.pass();
    expectRefused(fight, casting('kick'), {
      type: 'needsMana',
      ability: 'kick',
      pool: 'tide',
      cost: 4,
      have: 0,
    });
  });

  it('a second cast needs a Surge', () => {
    const fight = midFight();
    fight.cast('jab');
    expectRefused(fight, casting('hook'), { type: 'needsSurge' });
    expect(legalCasts(fight.mode.rules, fight.state)).toEqual([]);
  });

  it.each([casting('jab'), swap('c1-d1'), { type: 'target', target: 2 }])(
    '%j waits while the enemies act',
    (command) => {
      const fight = midFight();
      fight.setRoom({ fight: { state: 'enemyTurn', actor: 2 } });
      expectRefused(fight, command, { type: 'enemiesActing' });
    },
  );
});

it.each([
  ['jab', parseCell('a1'), { type: 'takesNoAim', ability: 'jab' }],
  ['dye', undefined, { type: 'needsAim', ability: 'dye', shape: 'colour' }],
  ['dye', 64, { type: 'aimOffBoard' }],
  ['dye', -1, { type: 'aimOffBoard' }],
  ['dye', 0.5, { type: 'aimOffBoard' }],
  ['dye', parseCell('a8'), { type: 'alreadyThatColour', colour: COLOUR_IDS.indexOf('red') }],
  ['tint', parseCell('b8'), { type: 'aimHasNoColour', cell: parseCell('b8') }],
  ['purge', parseCell('b8'), { type: 'aimHasNoColour', cell: parseCell('b8') }],
  ['sow', parseCell('a8'), { type: 'needsPlainGem', ability: 'sow', cell: parseCell('a8') }],
])('%s aimed at %s gets its reason and changes nothing', (id, aim, reason) => {
  const fight = arena({
    abilities: [
      ability('tint', [convertTo('blue')], { aim: 'cell' }),
      ability('purge', [BLAST], { aim: 'colour' }),
      ability('sow', [plant('star')], { aim: 'cell' }),
    ],
  });
  fight.lay(draw('Rf H'));
  expectRefused(fight, { type: 'cast', ability: id, aim }, reason);
});

describe.each([
  ['camp', { type: 'wrongPhase', phase: 'camping' }],
  ['shop', { type: 'wrongPhase', phase: 'shopping' }],
  ['event', { type: 'wrongPhase', phase: 'deciding' }],
  ['fight', { type: 'wrongPhase', phase: 'choosingReward' }],
])('among the offers of a %s', (kind, reason) => {
  function offered() {
    const fight = arriving(kind);
    if (kind === 'fight') fight.cast('jab');
    return fight;
  }

  it.each([
    casting('jab'),
    swap('c1-d1'),
    { type: 'target', target: 1 },
    { type: 'travel', lane: 0 },
  ])('%j must wait', (command) => {
    expectRefused(offered(), command, reason);
  });

  it.each([-1, 0.5, 99])('there is no offer %d', (index) => {
    const fight = offered();
    expectRefused(fight, take(index), { type: 'notOnOffer' });
    expect(previewOfOffer(fight.mode.rules, fight.game, take(index))).toMatchObject({
      refusal: { type: 'notOnOffer' },
      hero: fight.hero,
    });
  });
});

describe('an offer', () => {
  const placeOf = ({ room }: Arena, wanted: string) =>
    room.offers.findIndex(({ prize, choice }) => (choice ?? prize?.type) === wanted);

  it.each([
    ['relic', undefined, 59, { type: 'needsGold', cost: 60, have: 59 }],
    ['ability', 'jab', 19, { type: 'needsGold', cost: 20, have: 19 }],
    ['ability', undefined, 99, { type: 'handFull' }],
    ['ability', 'sing', 99, { type: 'abilityNotHeld', ability: 'sing' }],
    ['relic', 'jab', 99, { type: 'notTradable' }],
    ['tea', undefined, 99, { type: 'healthFull' }],
  ])('of %s, trading %s with %i gold, is refused', (wanted, trade, gold, reason) => {
    const shop = arriving('shop', {
      handSize: 2,
      classes: [monk(['jab', 'kick', 'hook'], ['jab', 'kick'])],
    });
    shop.setRun({ gold });
    const command = take(placeOf(shop, wanted), trade);
    expectRefused(shop, command, reason);
    expect(legalTakes(shop.mode.rules, shop.state)).not.toContainEqual(command);
  });

  it("that would be the hero's death is refused, and one that leaves 1 health is not", () => {
    const bleed = { id: 'bleed', name: 'Bleed', outcome: '', effects: [wound(4), wound(5)] };
    const event = arriving('event', {
      events: [{ id: 'altar', name: 'Altar', story: '', choices: [bleed] }],
    });
    event.setHero({ health: 9 });
    expectRefused(event, take(0), { type: 'needsHealth', cost: 9, have: 9 });
    event.setHero({ health: 10 });
    event.play(take(0));
    expect(event.hero.health).toBe(1);
  });
});

describe('on the map', () => {
  function choosing() {
    const fight = arriving('camp');
    fight.play({ type: 'leave' });
    return fight;
  }

  it.each([-1, 0.5, 1, NaN])('no path leads to lane %d', (lane) => {
    expectRefused(choosing(), { type: 'travel', lane }, { type: 'noPathThere' });
  });

  it.each([casting('jab'), swap('c1-d1'), take(0), { type: 'leave' }])(
    '%j must wait',
    (command) => {
      expectRefused(choosing(), command, { type: 'wrongPhase', phase: 'choosingRoute' });
    },
  );
});

it.each([casting('jab'), swap('c1-d1'), take(0), { type: 'leave' }, { type: 'finish' }])(
  '%j is refused once the run is over',
  (command) => {
    const fight = arena();
    fight.play({ type: 'finish' });
    expectRefused(fight, command, { type: 'gameOver' });
  },
);
