/** A relic, an enemy and an event that exist nowhere but here, added to the shipped content. */
import { expect, it, vi } from 'vitest';
import { playCommand } from '../../../src/engine/play';
import { clearStep, commandStep } from '../../../src/engine/turn';
import { CONTENT } from '../../../src/modes/battle/content';
import { relicText, traitText } from '../../../src/modes/battle/text/entries';
import { intentText } from '../../../src/modes/battle/text/intents';
import { logLine } from '../../../src/modes/battle/text/log';
import { choiceText, encounterCard } from '../../../src/modes/battle/text/offers';
import { battle } from '../../../src/modes/battle/rules/mode';
import { entry } from '../../../src/modes/battle/rules/rulebook';
import { contentProblems } from '../../../src/modes/battle/checks';
import { intentsOf, previewOffer } from '../../../src/modes/battle/view';
import { swap } from '../../engine/drawing';
import { BOARD, FLAME_BOARD } from './rules/arena';
import { scenario, withHero, withRelics, withRoom } from './rules/random-battles';

vi.mock('../../../src/modes/battle/content', async (original) => {
  const { CONTENT: shipped } = await original();
  const { block, damage, gold, maxHealth, status, when, wound } =
    await import('../../../src/modes/battle/content/effects');
  const relic = {
    id: 'tinder-box',
    name: 'Tinder Box',
    triggers: [
      {
        on: 'collect',
        if: { is: 'red', atLeast: 4 },
        counter: { every: 2 },
        effects: [status('burn', 3, 'foes')],
      },
    ],
  };
  const enemy = {
    id: 'crab',
    name: 'Coral Crab',
    advice: 'It shuts its shell when you make a special.',
    health: 40,
    traits: [{ id: 'wary', name: 'Wary', triggers: [when('make', block(4))] }],
    moves: [{ id: 'snip', name: 'Snip', effects: [damage(3), status('chill', 1)] }],
  };
  const event = {
    id: 'toll-bridge',
    name: 'The Toll Bridge',
    story: 'No one has come to collect in years.',
    choices: [
      {
        id: 'force-the-box',
        name: 'Force the box',
        outcome: 'It gives.',
        effects: [wound(2), gold(30)],
      },
      {
        id: 'pay-anyway',
        name: 'Pay anyway',
        outcome: 'You stand taller.',
        effects: [maxHealth(3)],
      },
    ],
  };
  const [first, ...later] = shipped.acts;
  const floors = first.floors.with(0, {
    rooms: ['fight'],
    health: 100,
    power: 100,
    encounters: [...first.floors[0].encounters, 'reef'],
  });
  return {
    CONTENT: {
      ...shipped,
      relics: [...shipped.relics, relic],
      enemies: [...shipped.enemies, enemy],
      encounters: [...shipped.encounters, { id: 'reef', name: 'The Reef', enemies: ['crab'] }],
      events: [...shipped.events, event],
      acts: [{ ...first, floors }, ...later],
    },
  };
});

function entering(wanted, relics: string[] = []) {
  const [{ game, command }] = scenario('new', { depth: 0, ...wanted }, 1);
  return playCommand(battle, withRelics(withHero(game, { health: 30 }), relics), command).game;
}

function logOf(game, command): string[] {
  return playCommand(battle, game, command).events.flatMap((event) => logLine(event) ?? []);
}

it('passes the checks', () => {
  expect(contentProblems(CONTENT)).toEqual([]);
});

it('has a relic with a condition and a counter that works, and has its words', () => {
  expect(relicText('tinder-box')).toBe(
    'When you clear at least 4 red gems at once: Give every enemy 3 Burn. This works once in every 2 times. (Each turn, Burn deals its victim 1 damage per point, then drops by 1 point.)',
  );
  let game = entering({ encounter: 'reef' }, ['tinder-box']);
  const burns = [
    [FLAME_BOARD, 'c2-c1'],
    [BOARD, 'c1-d1'],
    [FLAME_BOARD, 'c2-c1'],
  ].map(([board, move]) => {
    // Only the swap's own clear is played, so that no refill has a say.
    const { game: swapped } = commandStep(
      battle,
      withRoom({ ...game, board }, { fight: { state: 'heroTurn', actor: 0 } }),
      swap(move),
    );
    const step = clearStep(battle, swapped);
    game = step.game;
    return step.events.map(logLine).includes('Coral Crab gets Burn 3.');
  });
  expect(burns).toEqual([false, false, true]);
});

it('has an enemy that fights, and has its words', () => {
  const game = entering({ encounter: 'reef' });
  expect(encounterCard('reef', 0)).toMatchObject({
    name: 'The Reef',
    enemies: [{ name: 'Coral Crab', health: 40 }],
  });
  expect(traitText(entry(CONTENT.enemies, 'crab').traits[0]).text).toBe(
    'When your match makes a special gem: It gains 4 block. (Each point of block stops 1 damage to it, and lasts until its next turn.)',
  );
  expect(intentsOf(game).map(intentText)).toEqual([
    'About to use Snip: It deals 3 damage to you. It gives you Chill for 1 turn. (With Chill, you deal 25% less damage.)',
  ]);
  expect(logOf({ ...game, board: FLAME_BOARD }, swap('c2-c1'))).toEqual(
    expect.arrayContaining(['Coral Crab gains 4 block from Wary.', 'Coral Crab uses Snip.']),
  );
});

it('has an event that can be met, and has its words', () => {
  const game = entering({ room: 'event', event: 'toll-bridge' });
  expect(choiceText(game.state.room.offers[0], 0)).toEqual({
    name: 'Force the box',
    text: 'Lose 2 health. Gain 30 gold.',
  });
  expect(previewOffer(game, 0).hero.health).toBe(28);
  expect(logOf(game, { type: 'take', index: 0 })).toEqual(
    expect.arrayContaining(['It gives.', 'You gain 30 gold.']),
  );
});
