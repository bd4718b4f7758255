import { describe, expect, it } from 'vitest';
import type { Command } from '../../../../src/engine/commands';
import { InputError } from '../../../../src/engine/input-error';
import { parseCell } from '../../../../src/engine/notation';
import { BLAST, convertTo, plant, wound } from '../../../../src/modes/battle/content/effects';
import { previewOfOffer } from '../../../../src/modes/battle/rules/offer-preview';
import { legalCasts, legalTakes } from '../../../../src/modes/battle/rules/refusal';
import { draw, swap } from '../../../engine/drawing';
import { ability, arena, foe, monk, type Arena } from './arena';
import { arriving, take } from './journey';

const casting = (ability: string, target?: number): Command => ({ type: 'cast', ability, target });

function expectRefused(fight: Arena, command: Command, reason: string): void {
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

  it.each<[Command, string]>([
    [casting('kick'), 'KICK is ready in 2 turns.'],
    [casting('jab', 1), 'frail has already fallen.'],
    [casting('jab', 0), 'Choose an enemy as the target.'],
    [casting('jab', 3), 'There is no such enemy.'],
    [casting('jab', 1.5), 'There is no such enemy.'],
    [casting('brace', 2), 'BRACE can only be cast on yourself.'],
    [casting('sing'), 'You have no ability called "sing".'],
    [{ type: 'target', target: 1 }, 'frail has already fallen.'],
    [{ type: 'target', target: 0 }, 'Choose an enemy as the target.'],
    [take(0), 'Finish the fight first.'],
    [{ type: 'leave' }, 'Finish the fight first.'],
    [{ type: 'travel', lane: 0 }, 'Finish the fight first.'],
    [swap('h8-h7'), 'That swap makes no run.'],
  ])('%j gets its reason and changes nothing', (command, reason) => {
    expectRefused(midFight(), command, reason);
  });

  it('a cast says how much mana is missing', () => {
    const fight = midFight();
    fight.pass();
    fight.pass();
    expectRefused(fight, casting('kick'), 'KICK needs 4 Tide mana, and you have 0.');
  });

  it('a second cast needs a Surge', () => {
    const fight = midFight();
    fight.cast('jab');
    expectRefused(
      fight,
      casting('hook'),
      'Another cast needs a Surge. Swap two gems to end the turn.',
    );
    expect(legalCasts(fight.mode.rules, fight.state)).toEqual([]);
  });

  it.each([casting('jab'), swap('c1-d1'), { type: 'target', target: 2 }])(
    '%j waits while the enemies act',
    (command) => {
      const fight = midFight();
      fight.setRoom({ fight: { state: 'enemyTurn', actor: 2 } });
      expectRefused(fight, command, 'Wait for your turn.');
    },
  );
});

it.each([
  ['jab', parseCell('a1'), 'JAB is not aimed at the board.'],
  ['dye', undefined, 'Choose a colour on the board for DYE.'],
  ['dye', 64, 'That cell is not on the board.'],
  ['dye', -1, 'That cell is not on the board.'],
  ['dye', 0.5, 'That cell is not on the board.'],
  ['dye', parseCell('a8'), 'That gem is already red.'],
  ['tint', parseCell('b8'), 'The tile on b8 has no colour to change.'],
  ['purge', parseCell('b8'), 'The tile on b8 has no colour.'],
  ['sow', parseCell('a8'), 'SOW needs a plain gem, and a8 holds a special.'],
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
  ['camp', 'Rest, upgrade or leave the camp first.'],
  ['shop', 'Leave the shop first.'],
  ['event', 'Make your choice or walk on first.'],
  ['fight', 'Take a reward or decline first.'],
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
    expectRefused(fight, take(index), 'That is not on offer.');
    expect(previewOfOffer(fight.mode.rules, fight.game, take(index))).toMatchObject({
      refusal: 'That is not on offer.',
      hero: fight.hero,
    });
  });
});

describe('an offer', () => {
  const placeOf = ({ room }: Arena, wanted: string) =>
    room.offers.findIndex(({ prize, choice }) => (choice ?? prize?.type) === wanted);

  it.each([
    ['relic', undefined, 59, 'That costs 60 gold, and you have 59.'],
    ['ability', 'jab', 19, 'That costs 20 gold, and you have 19.'],
    ['ability', undefined, 99, 'Your hand is full. Choose an ability to give up.'],
    ['ability', 'sing', 99, 'You have no ability called "sing".'],
    ['relic', 'jab', 99, 'An ability can only be traded for another.'],
    ['tea', undefined, 99, 'Your health is already full.'],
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
    expectRefused(event, take(0), 'That costs 9 health, and you have 9.');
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
    expectRefused(choosing(), { type: 'travel', lane }, 'No path leads there from here.');
  });

  it.each([casting('jab'), swap('c1-d1'), take(0), { type: 'leave' }])(
    '%j must wait',
    (command) => {
      expectRefused(choosing(), command, 'Choose the next room first.');
    },
  );
});

it.each([casting('jab'), swap('c1-d1'), take(0), { type: 'leave' }, { type: 'finish' }])(
  '%j is refused once the run is over',
  (command) => {
    const fight = arena();
    fight.play({ type: 'finish' });
    expectRefused(fight, command, 'The game is over.');
  },
);
