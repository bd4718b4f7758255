import { describe, expect, it } from 'vitest';
import { playCommand } from '../../../../src/engine/play';
import { always, gold, maxHealth, overcharge } from '../../../../src/modes/battle/content/effects';
import { raise, status, surge, when, wound } from '../../../../src/modes/battle/content/effects';
import { previewOfOffer } from '../../../../src/modes/battle/rules/offer-preview';
import { combo, listener, type Arena, type Setup } from './arena';
import { arriving, journey, moveOn, take } from './journey';

/** Each by its choice, or else by the sort of its prize. */
const offersIn = ({ room }: Arena) => room.offers.map(({ choice, prize }) => choice ?? prize?.type);
const taking = (run: Arena, wanted: string, trade?: string) =>
  run.play(take(offersIn(run).indexOf(wanted), trade));

describe('a camp', () => {
  it('offers rest, or the upgrade of any ability that has none', () => {
    const camp = arriving('camp');
    expect(camp.room.offers).toEqual([
      { choice: 'nap', prize: null, gold: 0 },
      { choice: null, prize: { type: 'upgrade', id: 'jab' }, gold: 0 },
      { choice: null, prize: { type: 'upgrade', id: 'kick' }, gold: 0 },
    ]);
    camp.play(take(2));
    expect(camp.hero.hand.map(({ upgraded }) => upgraded)).toEqual([false, true]);
    expect(camp.state.run.phase).toBe('choosingRoute');
  });

  it.each([
    [20, 0, 30],
    [20, -50, 25],
    [45, 0, 50],
  ])(
    'heals by a share of full health: from %i, with rest changed by %i%%, to %i',
    (health, change, healed) => {
      const camp = arriving('camp', { charm: [always(raise('restPercent', change))] });
      camp.setHero({ health });
      taking(camp, 'nap');
      expect([camp.hero.health, camp.state.run.phase]).toEqual([healed, 'choosingRoute']);
    },
  );
});

describe('a shop', () => {
  function shopping(setup: Setup = {}) {
    const shop = arriving('shop', setup);
    shop.setRun({ gold: 200 });
    return shop;
  }
  const pricesIn = (shop: Arena) =>
    Object.fromEntries(offersIn(shop).map((ware, index) => [ware, shop.room.offers[index].gold]));

  it('prices each ware by its sort, and a depth or a relic can raise them all', () => {
    expect(pricesIn(shopping())).toEqual({ relic: 60, ability: 40, upgrade: 30, tea: 10 });
    expect(pricesIn(shopping({ charm: [always(raise('pricePercent', 25))] }))).toEqual({
      relic: 75,
      ability: 50,
      upgrade: 38,
      tea: 13,
    });
  });

  it('sells each ware once, and stays open until it is left', () => {
    const shop = shopping();
    taking(shop, 'relic');
    taking(shop, 'ability');
    expect(shop.state.run).toMatchObject({ phase: 'shopping', gold: 100 });
    expect(offersIn(shop)).toEqual(['upgrade', 'tea']);
    shop.play({ type: 'leave' });
    expect([shop.state.run.phase, shop.room.offers]).toEqual(['choosingRoute', []]);
  });

  it('sells to a hero who has just enough', () => {
    const shop = shopping();
    shop.setRun({ gold: 60 });
    taking(shop, 'relic');
    expect([shop.state.run.gold, shop.hero.relics]).toEqual([0, ['charm', 'heart']]);
  });

  it('takes an ability in part exchange, and no longer sells its upgrade', () => {
    const shop = shopping();
    const { id } = shop.room.offers[offersIn(shop).indexOf('upgrade')].prize!;
    taking(shop, 'ability', id);
    expect(shop.state.run.gold).toBe(180);
    expect(shop.hero.hand.map((held) => held.id)).not.toContain(id);
    expect(offersIn(shop)).toEqual(['relic', 'tea']);
  });

  it('shows which combos a trade would complete and break, and changes nothing', () => {
    const shop = shopping({
      combos: [combo('old', 'jab kick'), combo('new', 'jab hook'), combo('both', 'kick hook')],
    });
    const before = structuredClone(shop.game);
    const shown = (trade?: string) => {
      const { price, completes, breaks } = previewOfOffer(
        shop.mode.rules,
        shop.game,
        take(offersIn(shop).indexOf('ability'), trade),
      );
      return [price, completes.map(({ id }) => id), breaks.map(({ id }) => id)];
    };
    expect(shown()).toEqual([40, ['new', 'both'], []]);
    expect(shown('kick')).toEqual([20, ['new'], ['old']]);
    expect(shop.game).toEqual(before);
  });
});

describe('an event', () => {
  const event = (id: string, ...choices) => ({
    id,
    name: id,
    story: '',
    choices: choices.map((choice, index) => ({
      id: `${id}-${index}`,
      name: '',
      outcome: '',
      effects: [],
      ...choice,
    })),
  });
  const meeting = (choice, setup: Setup = {}) =>
    arriving('event', { events: [event('well', choice, { effects: [gold(1)] })], ...setup });

  it('names its prize beforehand, takes its price, and allows one choice', () => {
    const run = meeting({ gold: 4, prize: 'relic', effects: [wound(3)] });
    expect(run.room.offers[0]).toEqual({
      choice: 'well-0',
      prize: { type: 'relic', id: 'heart' },
      gold: 4,
    });
    run.play(take(0));
    expect(run.state.run).toMatchObject({
      phase: 'choosingRoute',
      gold: 6,
      hero: { health: 55, relics: ['charm', 'heart'] },
    });
  });

  it('leaves out a choice whose prize has run out', () => {
    expect(offersIn(meeting({ prize: 'relic' }, { relics: [] }))).toEqual(['well-1']);
  });

  it('never takes gold below nothing, or maximum health below 1', () => {
    const run = meeting({ effects: [gold(-99), maxHealth(-99)] });
    run.play(take(0));
    expect(run.state.run).toMatchObject({ gold: 0, hero: { health: 1, maxHealth: 1 } });
  });

  it('is heard by relics', () => {
    const run = meeting({ effects: [wound(3)] }, { charm: [when('hurt', gold(5))] });
    run.play(take(0));
    expect(run.state.run.gold).toBe(15);
  });

  it('gives boons that wait for the next fight, and end with it', () => {
    const boons = event('storm', {
      effects: [status('strength', 2, 'self'), surge(1), overcharge(9)],
    });
    const run = journey(['fight', 'event', 'camp', 'fight', 'fight'], { events: [boons] });
    moveOn(run);
    run.play(take(0));
    moveOn(run);
    moveOn(run);
    expect(run.hero).toMatchObject({ statuses: [{ id: 'strength' }], surges: 1, overcharge: 9 });
    moveOn(run);
    expect(run.hero).toMatchObject({ statuses: [], surges: 0, overcharge: 0 });
  });

  it('does not come twice until all have been met', () => {
    const events = ['a', 'b', 'c'].map((id) => event(id, { effects: [gold(1)] }));
    const run = journey(['fight', 'event', 'event', 'event', 'event', 'fight'], { events });
    const met = [1, 2, 3, 4].map(() => (moveOn(run), run.room.id));
    expect(met.slice(0, 3).sort()).toEqual(['a', 'b', 'c']);
    expect(['a', 'b', 'c']).toContain(met[3]);
  });
});

it('draws the same offers again from a save, and others from another seed', () => {
  const relics = [...'abcdefgh'].map((id) => listener(id));
  const stocks = ['a', 'b'].map((seed) => {
    const run = journey(['fight', 'shop', 'fight'], { seed, relics });
    run.cast('jab');
    run.play({ type: 'leave' });
    const saved = JSON.parse(JSON.stringify(run.game));
    moveOn(run);
    expect(playCommand(run.mode, saved, { type: 'travel', lane: 0 }).game).toEqual(run.game);
    return run.room.offers;
  });
  expect(stocks[0]).not.toEqual(stocks[1]);
});
