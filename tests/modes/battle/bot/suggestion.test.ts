import { describe, expect, it } from 'vitest';
import { BATTLE_BOTS, CLASS_IDS, playRun } from '../../../../src/modes/battle/bot';
import { abilityFit, relicFit, upgradeFit } from '../../../../src/modes/battle/bot/fit';
import { suggestOffer } from '../../../../src/modes/battle/bot/suggestion';
import { CONTENT } from '../../../../src/modes/battle/content';
import { battle } from '../../../../src/modes/battle/rules/mode';
import { legalTakes } from '../../../../src/modes/battle/rules/refusal';
import { fitText } from '../../../../src/modes/battle/text/fits';
import { atReward, handOf, withHero, withRoom } from '../ui/positions';
import { atCamp, atEvent, atShop, FULL_HAND, offerOf } from '../ui/rooms';

const BURST = 'fire-bolt ice-shard lightning';
const ONSLAUGHT = 'crushing-blow slash shield-bash';

function heroWith(abilities: string, more = {}) {
  const hand = abilities.split(' ');
  const { id } = CONTENT.classes.find((each) => each.abilities.includes(hand[0]));
  const { hero } = battle.start('fit', id).state.run;
  return { ...hero, hand: handOf(...hand), relics: [], ...more };
}

const said = (fit) => fit && fitText(fit);

describe('the reason', () => {
  it.each([
    ['meteor', BURST, 'Completes Starfall.'],
    ['ignite', 'fire-bolt ice-shard', 'Uses mana you cannot spend yet.'],
    ['ward', BURST, 'None of your abilities gives block.'],
    ['ignite', BURST, 'A step towards Phoenix Veil.'],
    ['ignite', `${BURST} meteor`, null],
  ])('for learning %s with %s is “%s”', (id, hand, reason) => {
    expect(said(abilityFit(CONTENT, id, heroWith(hand), heroWith(`${hand} ${id}`)))).toBe(reason);
  });

  it.each([
    ['lightning', 'Elemental Burst hits harder.'],
    ['fire-bolt', 'Improves a step of Elemental Burst.'],
    ['ward', null],
  ])('for upgrading %s is “%s”', (id, reason) => {
    expect(said(upgradeFit(CONTENT, id, heroWith(`${BURST} ward`)))).toBe(reason);
  });

  it.each([
    ['hourglass', BURST, 'More time to finish Elemental Burst.'],
    ['glass-blade', BURST, 'Elemental Burst hits harder.'],
    ['glass-blade', 'ignite ward', null],
    ['forked-prism', BURST, 'Elemental Burst hits more enemies.'],
    ['forked-prism', 'fire-bolt meteor', null],
    ['powder-horn', 'flint-strike', 'Makes gems that Forge Fire needs.'],
    ['ember-censer', `${BURST} transmute`, 'Transmute makes the gems for it.'],
    ['ember-censer', BURST, 'You match these gems for Fire Bolt.'],
    ['frost-bell', 'frost-nova', 'Makes Frost Nova stronger.'],
    ['tower-shield', ONSLAUGHT, 'Makes Shield Bash stronger.'],
    ['tower-shield', BURST, null],
    ['bramble-ring', 'ward', 'Uses the block from Ward.'],
    ['duelists-clasp', 'shadowstep', 'Shadowstep makes it work more often.'],
    ['echo-shell', BURST, 'Rewards you for Elemental Burst.'],
    ['echo-shell', 'fire-bolt', null],
    ['war-drum', BURST, 'More Surges for Elemental Burst.'],
    ['deep-flask', BURST, 'More mana for Elemental Burst.'],
    ['moonless-veil', BURST, 'More gems for Elemental Burst.'],
    ['moonless-veil', 'twin-daggers venom-dart backstab palm', null],
    ['jade-sieve', BURST, null],
  ])('for taking %s with %s is “%s”', (id, hand, reason) => {
    expect(said(relicFit(CONTENT, id, heroWith(hand)))).toBe(reason);
  });

  it('says that a relic for the hurt works only while it would', () => {
    expect(relicFit(CONTENT, 'cracked-helm', heroWith(BURST))).toBeNull();
    expect(relicFit(CONTENT, 'cracked-helm', heroWith(BURST, { health: 1 }))).not.toBeNull();
  });
});

describe('the mark', () => {
  const suggested = (game, hero, ...offers) =>
    suggestOffer(battle.rules, withRoom(withHero(game, hero), { offers }));
  const METEOR = offerOf('ability', 'meteor');

  it('goes to a rest for the badly hurt, and to an upgrade for the unhurt', () => {
    expect(suggestOffer(battle.rules, atCamp({ health: 1 })).fit.type).toBe('hurt');
    expect(suggestOffer(battle.rules, atCamp()).index).toBeGreaterThan(0);
  });

  it('names the harmless trade for a new combo', () => {
    const hand = handOf(...BURST.split(' '), 'shatter', 'starcall');
    const suggestion = suggested(atReward(), { hand }, offerOf('relic', 'hourglass'), METEOR);
    expect(suggestion).toMatchObject({ index: 1, trade: 'starcall', fit: { type: 'completes' } });
  });

  it('asks for no trade where the hand has room', () => {
    expect(suggested(atReward(), heroWith(BURST), METEOR).trade).toBeUndefined();
  });

  it('is never on what would break a combo for none', () => {
    const hand = handOf(...BURST.split(' '), 'shatter', 'meteor');
    expect(suggested(atReward(), { hand }, offerOf('ability', 'ward'))).toBeNull();
  });

  it('is never on what cannot be afforded', () => {
    const upgrade = offerOf('upgrade', 'lightning', 50);
    expect(suggested(atShop(49), { hand: FULL_HAND }, upgrade)).toBeNull();
    expect(suggested(atShop(50), { hand: FULL_HAND }, upgrade)).not.toBeNull();
  });

  it('leaves an event to the player', () => {
    expect(suggested(atEvent('hermit'), heroWith(BURST), METEOR)).toBeNull();
  });

  it('is on nine in ten of the pages that a newcomer meets', { tags: 'long' }, () => {
    const marks: boolean[] = [];
    for (const classId of CLASS_IDS) {
      for (let seed = 0; seed < 10; seed++) {
        playRun(BATTLE_BOTS.newcomer, classId, `mark ${seed}`, 600, ({ game }) => {
          const hasOffers = legalTakes(CONTENT, game.state).length > 0;
          if (!hasOffers || game.state.room.kind === 'event') return;
          marks.push(suggestOffer(battle.rules, game) !== null);
        });
      }
    }
    expect(marks.filter(Boolean).length / marks.length).toBeGreaterThan(0.9);
  });
});
