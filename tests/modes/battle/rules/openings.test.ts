/** What makes one run start differently from the next: a dealt hand, and the first fight's relics. */
import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../../../src/modes/battle/content';
import { playDraft } from '../../../../src/modes/battle/rules/draft';
import { battle } from '../../../../src/modes/battle/rules/mode';
import { relicsOnOffer } from '../../../../src/modes/battle/rules/relics-on-offer';
import { combosInHand, entry, idsInHand } from '../../../../src/modes/battle/rules/rulebook';
import { signalRun } from '../../../../src/modes/battle/rules/run';
import { seeds } from '../../../engine/drawing';
import { withRelics } from './random-battles';

const starts = (setup) => seeds(60).map((seed) => battle.start(seed, setup));
const handOf = ({ state }) => idsInHand(state.run.hero);

describe.each(CONTENT.classes)("the $id's dealt hand", ({ id }) => {
  const hands = starts(`${id} 0 3`).map(handOf);

  it('is four abilities that make two combos and use every pool', () => {
    for (const hand of hands) {
      expect(new Set(hand).size).toBe(4);
      expect(combosInHand(CONTENT, id, hand).length).toBeGreaterThanOrEqual(2);
      expect(new Set(hand.map((each) => entry(CONTENT.abilities, each).pool)).size).toBe(3);
    }
  });

  it('is the same for one seed, and varies from seed to seed', () => {
    expect(starts(`${id} 0 3`).map(handOf)).toEqual(hands);
    expect(new Set(hands.map((hand) => `${hand.toSorted()}`)).size).toBeGreaterThanOrEqual(10);
  });
});

const spoilsAfter = (game) =>
  playDraft(battle.rules, game, (draft) =>
    signalRun(draft, { type: 'FIGHT_WON' }),
  ).game.state.room.offers.map(({ prize }) => prize);

const effectsOf = (id) => entry(CONTENT.relics, id).triggers.flatMap(({ effects }) => effects);
const removesColour = ({ id }) => effectsOf(id).some(({ type }) => type === 'ban');
const changesBoard = ({ id }) =>
  effectsOf(id).some(({ type, stat }) =>
    /^(ban|plant|starRun|firstReward|pairsFuse|flameReach)$/.test(stat ?? type),
  );

describe.each(CONTENT.classes)("the $id's first reward", ({ id, kits }) => {
  it.each(kits.map((_, kit) => kit + 1))(
    'is three new relics that change the board, with kit %i',
    (kit) => {
      for (const game of starts(`${id} 0 ${kit}`).slice(0, 20)) {
        const prizes = spoilsAfter(game);
        expect(prizes.map(({ type }) => type)).toEqual(['relic', 'relic', 'relic']);
        expect(prizes.filter(changesBoard)).toEqual(prizes);
        expect(prizes.filter(removesColour)).toHaveLength(1);
        expect(prizes.map((prize) => prize.id)).not.toContain(game.state.run.hero.relics[0]);
      }
    },
  );
});

describe('the relics on offer', () => {
  const offered = (setup, relics) =>
    relicsOnOffer(CONTENT, withRelics(battle.start('relics', setup), relics).state).map(
      ({ id }) => id,
    );

  it('are all those that the hero lacks, on a whole board', () => {
    expect(offered('mage', ['hourglass'])).toHaveLength(CONTENT.relics.length - 1);
  });

  it.each([
    ['needs a colour that is gone', 'mage', ['moonless-veil'], 'violet-fang'],
    ['removes a second colour', 'mage', ['jade-sieve'], 'moonless-veil'],
    ['removes the colour of a relic', 'mage', ['violet-fang'], 'moonless-veil'],
    ['removes the colour of an ability', 'rogue', [], 'moonless-veil'],
  ])('leave out one that %s', (_, setup, relics, trap) => {
    expect(offered('mage', [])).toContain(trap);
    expect(offered(setup, relics)).not.toContain(trap);
  });
});
