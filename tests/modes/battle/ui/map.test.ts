import { screen, within } from '@testing-library/svelte';
import { describe, expect, it } from 'vitest';
import { CONTENT } from '../../../../src/modes/battle/content';
import { encounterCard } from '../../../../src/modes/battle/text/offers';
import { t } from '../../../../src/platform/language/t';
import { arriveAt, dialog, heading } from './between-fights';
import { changed, fightAt } from './positions';
import { button, renderRun, settle } from './render-run';
import { atMap, FIRST_BOSS, HERALDS } from './rooms';

const place = (kind, encounter, ...next) => ({ kind, encounter, next });

/** The hero has come by the left, so the Molehill and what only it leads to are out of reach. */
function forked() {
  const game = atMap(1);
  const { floors } = game.state.map;
  const start = [
    [place('fight', 'cave-mouth', 0, 1)],
    [place('fight', 'quarry', 0, 1), place('fight', 'molehill', 2)],
    [place('elite', 'frozen-quarry', 0), place('shop', null, 0, 1), place('event', null, 2)],
    [place('camp', null, 0), place('camp', null, 0), place('shop', null, 0)],
  ];
  return changed(game, { map: { floors: [...start, ...floors.slice(4)], path: [0, 0] } });
}

const roomsOf = (number) =>
  within(screen.getByRole('group', { name: `Room ${number}` })).getAllByRole('button');
const namesIn = (number) => roomsOf(number).map((room) => room.getAttribute('aria-label'));
const card = () => screen.getByRole('region', { name: 'Room' });

it('names each room, how it stands and where it leads', () => {
  renderRun(forked());
  expect(namesIn(1)[0]).toContain('You came this way.');
  expect(namesIn(2)[0]).toContain('You are here.');
  expect(namesIn(3)).toEqual([
    'Elite: Frozen Quarry, with Basalt Brute and Rime Wisp. The way is open. Leads to Camp 1.',
    'Shop. The way is open. Leads to Camp 1 or Camp 2.',
    'Event. Off your path. Leads to Shop.',
  ]);
  expect(namesIn(4)[1]).toMatch(/^Camp 2. Further on. Leads to Boss: /);
  expect(namesIn(4)[2]).toContain('Off your path.');
});

it("shows a fight's enemies on one press, and goes there on the next", async () => {
  const { session, press } = await arriveAt(forked());
  await press('Elite');
  for (const { name, health, advice } of encounterCard('frozen-quarry', 2).enemies) {
    expect(card()).toHaveTextContent(`${name}, ${health} health. ${advice}`);
  }
  expect(session.game.state.run.phase).toBe('choosingRoute');

  await press('Elite');
  expect(session.game.state.room).toMatchObject({ kind: 'elite', id: 'frozen-quarry' });
});

it('shows a room that is not open, and does not go there', async () => {
  const game = forked();
  const { session, press } = await arriveAt(game);
  await press('Event');
  await press('Event');
  expect(card()).toHaveTextContent('Off your path.');
  expect(within(card()).queryByRole('button')).toBeNull();
  expect(session.game).toBe(game);
});

it('brings Tab to the open ways before any other room', async () => {
  const { user } = await arriveAt(forked());
  for (let tab = 0; tab < CONTENT.acts.length + 2; tab++) await user.tab();
  expect(roomsOf(3)[1]).toHaveFocus();
  await user.keyboard('{Enter}{Enter}');
  await settle();
  expect(heading('Shop')).toHaveFocus();
});

it('names every boss, and shows any act', async () => {
  const game = atMap();
  const { floors } = game.state.map;
  const { press } = await arriveAt(game);
  const [{ name }] = encounterCard(floors.at(-1)[0].encounter, 0).enemies;
  expect(button('Act 3')).toHaveAccessibleName(`Act 3 ${t(CONTENT.acts[2].name)}. Boss: ${name}.`);

  await press('Act 3');
  expect(namesIn(floors.length)[0]).toContain(`with ${name}. Further on. The last room.`);
});

it('tells how to beat the boss once it is next, since one press then goes there', async () => {
  const game = atMap(FIRST_BOSS - 1);
  const [boss] = encounterCard(game.state.map.floors[FIRST_BOSS][0].encounter, FIRST_BOSS).enemies;
  await arriveAt(game);
  expect(card()).toHaveTextContent(`is the ${boss.name}. ${boss.advice}`);
});

describe('heralds', () => {
  const game = atMap(HERALDS - 1);
  const { floors, path } = game.state.map;
  const [boss] = encounterCard(floors[FIRST_BOSS][0].encounter, FIRST_BOSS).enemies;
  const warning = `the ${boss.name}’s tricks.`;

  it('warn of the boss’s tricks, on their floor and no other', async () => {
    const { user } = await arriveAt(game);
    expect(card()).toHaveTextContent('The next enemies use its tricks.');
    expect(screen.getAllByRole('button', { name: /tricks/ })).toEqual(roomsOf(HERALDS + 1));

    await user.click(roomsOf(HERALDS + 1)[0]);
    expect(card()).toHaveTextContent(warning);
  });

  it('are not claimed for an older map that has one of their fights by chance', () => {
    const older = floors[HERALDS].with(0, {
      ...floors[HERALDS][0],
      kind: 'event',
      encounter: null,
    });
    renderRun(changed(game, { map: { floors: floors.with(HERALDS, older), path } }));
    expect(screen.queryAllByRole('button', { name: /tricks/ })).toEqual([]);
    expect(card()).not.toHaveTextContent('tricks');
  });
});

it('goes on with one press where there is only one way', async () => {
  const { session, press } = await arriveAt(atMap(FIRST_BOSS - 1));
  await press('On to Boss');
  expect(session.game.state.room.kind).toBe('boss');
});

it('turns to the next act once a boss is beaten', () => {
  renderRun(atMap(FIRST_BOSS));
  expect(button('Act 2')).toBePressed();
  for (const name of namesIn(FIRST_BOSS + 2)) expect(name).toContain('The way is open.');
});

it('opens in a fight, only to be looked at', async () => {
  const game = fightAt('quarry');
  const { user, session } = renderRun(game);
  await user.click(button('Map'));
  const [way] = within(dialog('Map')).getAllByRole('button', { name: /The way is open/ });
  await user.dblClick(way);
  expect(card()).toHaveTextContent('Room 3.');
  expect(within(card()).queryByRole('button')).toBeNull();
  expect(session.game).toBe(game);
});
