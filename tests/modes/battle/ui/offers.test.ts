import { cleanup, screen, within } from '@testing-library/svelte';
import { parse } from 'valibot';
import { describe, expect, it } from 'vitest';
import { playCommand } from '../../../../src/engine/play';
import { CONTENT } from '../../../../src/modes/battle/content';
import { shortPayoffText } from '../../../../src/modes/battle/text/entries';
import { logLine } from '../../../../src/modes/battle/text/log';
import { battle } from '../../../../src/modes/battle/rules/mode';
import { entry } from '../../../../src/modes/battle/rules/rulebook';
import { battleStateSchema } from '../../../../src/modes/battle/save-schema';
import { relicGist } from '../../../../src/modes/battle/ui/relic-gist';
import { boardChangeOf } from '../../../../src/modes/battle/ui/run/offers/board-change';
import { t } from '../../../../src/platform/language/t';
import { wait } from '../../../support/screen';
import { arriveAt, dialog, heading, offers } from './between-fights';
import { after, atReward, handOf, withHero, withRoom } from './positions';
import { button, renderRun } from './render-run';
import { atBossSpoils, atCamp, atEliteSpoils, atEvent, atShop, offerOf } from './rooms';

const heroOf = ({ game }) => game.state.run.hero;
const handIn = (session) => heroOf(session).hand.map(({ id }) => id);
const offering = (game, ...offers) => withRoom(game, { offers });

describe('spoils', () => {
  const spoils = () => screen.getByRole('region', { name: 'Spoils' });

  it("tell of the gold and an elite's relic with no log to read", async () => {
    const game = atEliteSpoils();
    const { gold, hero } = game.state.run;
    await arriveAt(game);
    expect(spoils()).toHaveTextContent(`+${gold} gold. For winning with 700 points.`);
    expect(spoils()).toHaveTextContent(relicGist(hero.relics[1]));
  });

  it('tell of the health that came back after a boss, and of what its relics cost', async () => {
    const { session } = await arriveAt(atBossSpoils(2));
    expect(spoils()).toHaveTextContent(`+${heroOf(session).health - 2} health.`);
    expect(heading('Act 1 complete')).toHaveAccessibleDescription(/drawback lasts the whole run/);
    for (const offer of offers())
      expect(offer).toHaveTextContent(/Drawback:|But there is a catch\./);
  });

  it('claim no figure for a rest that filled the bar', async () => {
    await arriveAt(atBossSpoils(CONTENT.classes[0].health - 1));
    expect(spoils()).toHaveTextContent('Health is full.');
  });

  it('say what a new combo does, since one press takes its ability', async () => {
    const hand = handOf('fire-bolt', 'ice-shard', 'lightning');
    await arriveAt(offering(withHero(atReward(), { hand }), offerOf('ability', 'meteor')));
    const bonus = shortPayoffText(entry(CONTENT.combos, 'starfall'));
    expect(button('Meteor')).toHaveTextContent(`Completes Starfall. ${bonus}`);
  });

  it('warn of a combo that cannot be finished on a lone enemy', async () => {
    const rogue = { kind: 'rogue', hand: handOf('twin-daggers') };
    await arriveAt(offering(withHero(atReward(), rogue), offerOf('ability', 'ricochet')));
    expect(button('Ricochet')).toHaveTextContent(/Blade Dance\..*It needs two enemies\./);
  });

  it('can be declined', async () => {
    const game = atReward();
    const { session, press } = await arriveAt(game);
    await press('Take none');
    expect(heading('Choose your path')).toHaveFocus();
    expect(heroOf(session)).toEqual(game.state.run.hero);
  });
});

describe('the first reward', () => {
  const atOpening = (...ids) => offering(atReward(0), ...ids.map((id) => offerOf('relic', id)));

  it('has its own heading, and shows what each relic does to the board', async () => {
    const game = atOpening('jade-sieve', 'star-chart', 'lodestone');
    await arriveAt(game, { seen: [] });
    expect(heading('Change the board')).toHaveAccessibleDescription(
      `You won ${game.state.run.gold} gold. Now take one relic, to keep for the whole run.`,
    );
    expect(button('Jade Sieve')).toHaveTextContent(/Drawback: .* Fewer gems give Spark mana./);
    expect(button('Star Chart')).toHaveTextContent('Star Gem: Match it to clear every gem of its');
    expect(button('Lodestone')).toHaveTextContent('Hypercube: Swap it with any gem');
    expect(screen.queryByRole('note', { name: 'Tip' })).toBeNull();
  });

  it('pictures two gems fusing for the Crucible, though it also plants some', async () => {
    await arriveAt(atOpening('crucible'));
    expect(button('Crucible')).toHaveTextContent('Swap two Flame Gems to clear a 5×5 square.');
  });

  it.each(CONTENT.economy.openingRelics.flat())('has a picture for %s', (id) => {
    expect(boardChangeOf(atReward(0).state, id)).toBeDefined();
  });

  it('is a plain reward in a run that an earlier release saved there', async () => {
    await arriveAt(offering(atReward(0), offerOf('ability', 'ward'), offerOf('relic', 'abacus')));
    expect(heading('Choose a reward')).toBeInTheDocument();
  });
});

describe('the offer that suits the hand', () => {
  const marked = () => offers().filter((offer) => offer.textContent.includes('Suits you'));

  it('is the only one marked, and says why', async () => {
    await arriveAt(atCamp({ health: 1 }));
    expect(marked()).toEqual([button('Rest')]);
    expect(button('Rest')).toHaveAccessibleName(/Suits you You are badly hurt.$/);
  });

  it('is marked afresh after each sale', async () => {
    const hand = handOf('fire-bolt', 'ice-shard', 'lightning');
    const wares = [offerOf('ability', 'meteor', 30), offerOf('upgrade', 'lightning', 30)];
    const { press } = await arriveAt(offering(atShop(60, { hand }), ...wares));
    expect(button('Meteor')).toHaveTextContent('Suits you Completes Starfall.');

    await press('Meteor');
    await press('Buy');
    expect(button('Lightning+')).toHaveTextContent('Suits you Elemental Burst hits harder.');
  });
});

describe('a camp', () => {
  it.each([
    ['a deep wound', 1, 0],
    ['a scratch', CONTENT.classes[0].health - 2, 0],
    ['a depth that cuts rest', 1, CONTENT.depths.length],
  ])('shows the health that rest really gives, for %s', async (_, health, depth) => {
    const { session, press } = await arriveAt(atCamp({ health }, depth));
    const promise = button('Rest').textContent;
    await press('Rest');
    const rested = heroOf(session);
    expect(promise).toContain(`Regain ${rested.health - health} health.`);
    expect(promise).toContain(`Leaves you at ${rested.health} of ${rested.maxHealth} health.`);
  });

  it('says why the unhurt cannot rest, and upgrades instead', async () => {
    const game = atCamp();
    const { session, press } = await arriveAt(game);
    await press('Rest');
    expect(button('Rest')).toHaveTextContent('Your health is already full.');
    expect(session.game).toBe(game);

    await press('Ice Shard+');
    expect(heroOf(session).hand[1]).toMatchObject({ id: 'ice-shard', upgraded: true });
  });
});

describe('a shop', () => {
  const WARES = [
    offerOf('relic', 'hourglass', 30),
    offerOf('relic', 'echo-shell', 30),
    offerOf('ability', 'meteor', 60),
  ];
  const shopWith = (gold) => offering(atShop(gold), ...WARES);

  it('sells several things, and says why it will not sell another', async () => {
    const { session, press } = await arriveAt(shopWith(65));
    expect(heading('Shop')).toHaveAccessibleDescription(/Press an item to see it/);
    for (const ware of ['Hourglass', 'Echo Shell']) {
      await press(ware);
      await press('Buy for 30 gold');
    }
    expect(heroOf(session).relics.slice(1)).toEqual(['hourglass', 'echo-shell']);
    expect(heading('Shop')).toHaveFocus();
    expect(heading('Shop')).toHaveAccessibleDescription(
      'You have 5 gold. There is nothing here that you can buy.',
    );
    expect(button('Meteor')).toHaveTextContent(/That costs \d+ gold, and you have 5./);

    await press('Leave');
    expect(heading('Choose your path')).toHaveFocus();
  });

  it('takes an ability in trade, at the lower price', async () => {
    const hand = handOf('fire-bolt', 'ice-shard', 'lightning', 'ward');
    const { session, press } = await arriveAt(withHero(shopWith(59), { hand }));
    await press('Meteor');
    await press('Buy for 60 gold');
    expect(dialog('Meteor')).toHaveTextContent('That costs 60 gold, and you have 59.');

    const trades = within(screen.getByRole('group', { name: 'Trades' }));
    const [price] = trades.getByRole('heading').textContent.match(/\d+/);
    await press('Give up Ward');
    expect(session.game.state.run.gold).toBe(59 - Number(price));
    expect(handIn(session)).toEqual(['fire-bolt', 'ice-shard', 'lightning', 'meteor']);
  });

  it('does not take a second click for the ware that slid into place', async () => {
    const { user, session, press } = await arriveAt(shopWith(200));
    await press('Hourglass');
    await user.click(button('Buy'));
    await wait(200);
    await user.click(offers()[0]);
    await user.click(button('Leave'));
    expect(screen.queryByRole('dialog')).toBeNull();
    expect(session.game.state.run).toMatchObject({ phase: 'shopping', gold: 170 });
  });
});

describe('an event', () => {
  const altar = entry(CONTENT.events, 'red-altar');

  it('tells its story, names its prize, and then tells the outcome', async () => {
    const game = atEvent(altar.id);
    const [{ name, outcome }] = altar.choices;
    const relic = entry(CONTENT.relics, game.state.room.offers[0].prize.id);
    const { session, press } = await arriveAt(game);
    expect(heading(t(altar.name))).toHaveAccessibleDescription(t(altar.story));
    const promise = button(t(name)).textContent;
    expect(promise).toContain(`Relic: ${t(relic.name)}.`);

    await press(t(name));
    const { health, maxHealth } = heroOf(session);
    expect(promise).toContain(`Leaves you at ${health} of ${maxHealth} health.`);
    expect(heading(t(altar.name))).toHaveFocus();
    expect(heading(t(altar.name))).toHaveAccessibleDescription(t(outcome));
    expect(screen.getByRole('list', { name: 'Outcome' })).toHaveTextContent(t(relic.name));

    await press('Continue');
    expect(heading('Choose your path')).toHaveFocus();
  });

  const reloaded = (game) => ({
    ...game,
    state: parse(battleStateSchema, JSON.parse(JSON.stringify(game.state))),
  });
  const CHOICES = CONTENT.events.flatMap(({ id, choices }) => choices.map((each) => [each.id, id]));

  it.each(CHOICES)('tells the outcome of %s after a reload', (choice, event) => {
    const start = atEvent(event, 100, { health: 60 });
    const index = start.state.room.offers.findIndex((offer) => offer.choice === choice);
    const { game, events } = playCommand(battle, start, { type: 'take', index });
    renderRun(reloaded(game));
    for (const each of events) {
      const line = each.type === 'boardChanged' ? 'in the middle of the board' : logLine(each);
      // A gamble's verdict and its story are in different places.
      for (const sentence of line?.split(/(?<=\.) /) ?? [])
        expect(screen.getByRole('main')).toHaveTextContent(sentence);
    }
    expect(button('Continue')).toBeInTheDocument();
  });

  it('does not tell an outcome again once it has been read', async () => {
    const { session, press } = await arriveAt(after(atEvent(altar.id), { type: 'take', index: 0 }));
    await press('Continue');
    cleanup();
    renderRun(reloaded(session.game));
    expect(heading('Choose your path')).toBeInTheDocument();
  });

  it('refuses a choice that would be fatal, and can be walked past', async () => {
    const { session, press } = await arriveAt(atEvent('lost-miner', 0, { health: 1 }));
    await press('Lift the rock');
    expect(button('Lift the rock')).toHaveTextContent(/it costs \d+ health, and you have 1./);
    await press('Walk on');
    expect(heading('Choose your path')).toHaveFocus();
    expect(heroOf(session).health).toBe(1);
  });
});
