import { expect, it } from 'vitest';
import { parseCell } from '../../../../src/engine/notation';
import { COLOUR_IDS, COLOURS } from '../../../../src/engine/tile';
import { fetchScreens } from '../../../../src/kit/mode-screens';
import type { Refusal } from '../../../../src/modes/battle/rules/refusal-codes';
import { refusalText } from '../../../../src/modes/battle/text/refusals';
import { describeProblem } from '../../../../src/platform/words/problems';

const ability = 'shatter';
const cell = parseCell('b8');

it.each<[Refusal, string]>([
  [{ type: 'wrongPhase', phase: 'fighting' }, 'Finish the fight first.'],
  [{ type: 'wrongPhase', phase: 'shopping' }, 'Leave the shop first.'],
  [{ type: 'enemiesActing' }, 'Wait for your turn.'],
  [{ type: 'abilityNotHeld', ability: 'sing' }, 'You do not have that ability.'],
  [{ type: 'needsSurge' }, 'Another cast needs a Surge. Swap two gems to end the turn.'],
  [{ type: 'coolingDown', ability, turns: 1 }, 'Shatter is ready in 1 turn.'],
  [{ type: 'coolingDown', ability, turns: 2 }, 'Shatter is ready in 2 turns.'],
  [
    { type: 'needsMana', ability, pool: 'tide', cost: 4, have: 0 },
    'Shatter needs 4 Tide mana, and you have 0.',
  ],
  [{ type: 'onlyOnSelf', ability: 'ward' }, 'Ward can only be cast on yourself.'],
  [{ type: 'needsEnemy' }, 'Choose an enemy as the target.'],
  [{ type: 'noSuchEnemy' }, 'There is no such enemy.'],
  [
    { type: 'targetFallen', who: { id: 1, kind: 'beetle', twinNumber: null } },
    'Shard Beetle has already fallen.',
  ],
  [{ type: 'takesNoAim', ability: 'ward' }, 'Ward is not aimed at the board.'],
  [{ type: 'needsAim', ability, shape: 'cell' }, 'Choose a gem on the board for Shatter.'],
  [{ type: 'aimOffBoard' }, 'That cell is not on the board.'],
  [
    { type: 'needsPlainGem', ability, cell },
    'Shatter needs a plain gem, and b8 holds a special gem.',
  ],
  [{ type: 'aimHasNoColour', cell }, 'The gem on b8 has no colour.'],
  [{ type: 'notOnOffer' }, 'That is not on offer.'],
  [{ type: 'handFull' }, 'Your hand is full. Choose an ability to give up.'],
  [{ type: 'notTradable' }, 'An ability can only be traded for another.'],
  [{ type: 'needsGold', cost: 60, have: 59 }, 'That costs 60 gold, and you have 59.'],
  [
    { type: 'needsHealth', cost: 9, have: 9 },
    'That would kill you: it costs 9 health, and you have 9.',
  ],
  [
    { type: 'risksDeath', cost: 9, have: 9 },
    'That could kill you: it risks 9 health, and you have 9.',
  ],
  [{ type: 'healthFull' }, 'Your health is already full.'],
  [{ type: 'noPathThere' }, 'No path leads there from here.'],
])('words %j', (refusal, words) => {
  expect(refusalText(refusal)).toBe(words);
});

it.each(COLOURS)('names colour %i in a refused aim', (colour) => {
  expect(refusalText({ type: 'alreadyThatColour', colour })).toContain(COLOUR_IDS[colour]);
});

it('gives its words to the shared parts as its screens arrive', async () => {
  await fetchScreens('battle');
  expect(describeProblem({ type: 'wrongPhase', phase: 'shopping' })).toBe('Leave the shop first.');
});
