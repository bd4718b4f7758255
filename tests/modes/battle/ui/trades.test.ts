import { screen, within } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { TIME_TO_SEE } from '../../../../src/kit/input/Arrival.svelte';
import { CONTENT } from '../../../../src/modes/battle/content';
import { entry } from '../../../../src/modes/battle/rules/rulebook';
import { shortPayoffText } from '../../../../src/modes/battle/text/entries';
import { wait } from '../../../support/screen';
import { arriveAt, dialog, offers } from './between-fights';
import { atReward, withHero, withRoom } from './positions';
import { button } from './render-run';
import { atEvent, atShop, FULL_HAND, offerOf } from './rooms';

const METEOR = offerOf('ability', 'meteor');
const hand = FULL_HAND.map((held) => ({ ...held, upgraded: held.id === 'lightning' }));
const handIn = ({ game }) => game.state.run.hero.hand.map(({ id }) => id);
const group = (name) => screen.getByRole('group', { name });

/** With a full hand, looking at the trades for Meteor. */
async function atTrades(room = atReward(), offer = METEOR) {
  const page = await arriveAt(withRoom(withHero(room, { hand }), { offers: [offer] }));
  await page.user.click(offers()[0]);
  await wait(TIME_TO_SEE);
  return page;
}

it('lists the harmless trades first, and says what each of the others breaks', async () => {
  await atTrades();
  const [first] = within(group('Trades')).getAllByRole('button');
  expect(first).toHaveAccessibleName(/^Give up Ward Breaks no combo. .*Starfall.$/);
  expect(button('Give up Fire Bolt')).toHaveTextContent(/Breaks Elemental Burst.$/);
  expect(button('Give up Lightning+')).toHaveTextContent(
    'Its upgrade is lost. Breaks Elemental Burst. New combo: Starfall.',
  );
});

it('makes a harmless trade at once', async () => {
  const { session, press } = await atTrades();
  await press('Give up Ward');
  expect(handIn(session)).toEqual(['fire-bolt', 'ice-shard', 'lightning', 'shatter', 'meteor']);
  expect(screen.getByRole('region', { name: 'Room' })).toHaveTextContent('in place of Ward');
});

it.each([
  ['a reward', atReward(), METEOR],
  ['a shop', atShop(100), { ...METEOR, gold: 40 }],
  ['an event', atEvent('hermit'), { ...METEOR, choice: 'learn-his-trick' }],
])('asks before a trade in %s breaks a combo, and says what is lost', async (_, room, offer) => {
  const { session, press } = await atTrades(room, offer);
  await press('Give up Lightning+');
  expect(dialog('Break a combo?')).toBeInTheDocument();
  expect(group('You lose')).toHaveTextContent('Lightning and its upgrade');
  expect(group('You lose')).toHaveTextContent(
    `Elemental Burst ${shortPayoffText(entry(CONTENT.combos, 'elemental-burst'))}`,
  );
  expect(group('You gain')).toHaveTextContent('Meteor The combo Starfall');
  expect(handIn(session)).toContain('lightning');

  await press('Trade anyway');
  expect(handIn(session)).toEqual(['fire-bolt', 'ice-shard', 'meteor', 'shatter', 'ward']);
});

it('counts the gold among the losses, and says when no combo is gained', async () => {
  const { session, press } = await atTrades(atShop(100), { ...METEOR, gold: 40 });
  await press('Give up Fire Bolt');
  const [, price] = group('You lose').textContent.match(/(\d+) gold/);
  expect(group('You gain')).toHaveTextContent('No new combo.');
  await press('Trade anyway');
  expect(session.game.state.run.gold).toBe(100 - Number(price));
});

it('keeps the ability if Enter is pressed again, and goes back to its place in the list', async () => {
  const { user, session, press } = await atTrades();
  await press('Give up Fire Bolt');
  expect(button('Keep Fire Bolt')).toHaveFocus();

  await user.keyboard('{Enter}');
  expect(button('Give up Fire Bolt')).toHaveFocus();
  expect(handIn(session)).toContain('fire-bolt');
});

it('takes no yes from the second half of a double tap', async () => {
  const { user, session } = await atTrades();
  await user.click(button('Give up Fire Bolt'));
  await wait(200);
  await user.click(button('Trade anyway'));
  await wait(2000);
  expect(dialog('Break a combo?')).toBeInTheDocument();
  expect(handIn(session)).toContain('fire-bolt');
});
