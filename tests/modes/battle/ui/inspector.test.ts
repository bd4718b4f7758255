import { screen, within } from '@testing-library/svelte';
import { flushSync } from 'svelte';
import { describe, expect, it } from 'vitest';
import { aimMachine } from '../../../../machines/battle/aim';
import { suggestMove } from '../../../../src/engine/hint';
import { spawnChart } from '../../../../src/kit/session/spawn-chart';
import { BATTLE_BOTS, playRun } from '../../../../src/modes/battle/bot';
import { CONTENT } from '../../../../src/modes/battle/content';
import { battle, createBattle } from '../../../../src/modes/battle/rules/mode';
import { lanesOnward } from '../../../../src/modes/battle/rules/state';
import { comboWindows } from '../../../../src/modes/battle/ui/inspector-charts';
import { mirrorBattle } from '../../../../src/modes/battle/ui/mirrors';
import { inspect, litLabels, litState, logRows, play, press } from '../../../pages/inspector/open';
import { startAt, view } from '../../../pages/inspector/open';
import { after, atReward, FULL_POOLS, nearlyWon, withHero } from './positions';

/** The shipped Battle, except that every fight is against the boss that has a combo. */
function againstLiches({ health, power }) {
  const encounters = [CONTENT.encounters.find(({ enemies }) => enemies.includes('lich'))!.id];
  const acts = CONTENT.acts.map((act) => ({
    ...act,
    floors: act.floors.map((floor) => ({ ...floor, health, power, encounters })),
  }));
  return createBattle({ ...CONTENT, acts });
}

const sturdy = (game) => withHero(game, { health: 999, maxHealth: 999, mana: FULL_POOLS });
const FIRE_BOLT = { type: 'cast', ability: 'fire-bolt' };
const anySwap = ({ mode, game }) => ({ type: 'swap', move: suggestMove(mode, game) });
const windows = () => within(screen.getByRole('group', { name: 'Combo windows' }));
const chart = (name) => screen.findByRole('button', { name });

/** The log's rows of one chart, oldest first. */
const loggedBy = (name) =>
  logRows()
    .map((row) => row.textContent!.replace(/\s+/g, ' ').trim())
    .filter((text) => text.startsWith(name))
    .reverse();

async function actorNames() {
  await view('Actors');
  const tree = screen.getByRole('list', { name: 'Running actors' });
  return [...tree.querySelectorAll('b')].map(({ textContent }) => textContent);
}

/** As after a reload. */
async function inspectSaved(game) {
  const app = await startAt('#/battle', game);
  inspect(app);
  await chart(`Run ${game.state.run.phase}`);
  return app;
}

describe('a combo window', () => {
  it('is shown though it was opened before the inspector was, and counts down', async () => {
    const app = await startAt('#/battle', sturdy(battle.start('a', 'mage')));
    await play(app, FIRE_BOLT);
    const { combo, name } = comboWindows(app.session!.game.state).find(
      ({ window }) => window.state === 'open',
    )!;
    const named = (turns) =>
      new RegExp(`^${name} open, 1 of ${combo.steps.length} done, ${turns} turns? left`);

    inspect(app);
    await chart('Run fighting');
    await press(named(combo.window));
    expect(litState()).toBe('open');
    await play(app, anySwap(app.session));
    expect(
      windows().getByRole('button', { name: named(combo.window - 1), pressed: true }),
    ).toBeVisible();
  });

  it('is followed for a boss too, in a game that was reloaded', async () => {
    const lichFirst = againstLiches({ health: 1000, power: 100 });
    const app = await inspectSaved(sturdy(lichFirst.start('a', 'warrior')));
    await chart('Combo 0 open');
    for (const progress of ['open, 1 of 3', 'open, 2 of 3', 'completed']) {
      await play(app, anySwap(app.session));
      const name = new RegExp(`^Prism Lich: Prismatic Ruin ${progress}`);
      expect(windows().getByRole('button', { name })).toBeVisible();
    }
    await press(/^Combo/);
    expect(screen.getByRole('group', { name: 'Prism Lich: Prismatic Ruin diagram' })).toBeVisible();
    expect(litState()).toBe('completed');
  });
});

describe('the fight chart', () => {
  it('passes the turn to the enemy and back', async () => {
    const app = await inspectSaved(sturdy(battle.start('a', 'mage')));
    await press('Fight heroTurn');
    await play(app, anySwap(app.session));
    expect(loggedBy('Fight')).toEqual([
      expect.stringMatching(/SWAPPED.*heroTurn → swapped/),
      expect.stringMatching(/NEXT.*swapped → enemyTurn/),
      expect.stringMatching(/NEXT.*enemyTurn → heroTurn/),
    ]);
    expect([litState(), ...litLabels()]).toEqual(['heroTurn', 'NEXT else']);
  });

  it('ends with its fight, goes at the map, and starts afresh with the next', async () => {
    const app = await inspectSaved(nearlyWon(0));
    await play(app, FIRE_BOLT);
    await press('Fight won');
    expect(litState()).toBe('won');

    await play(app, { type: 'leave' });
    await chart('Fight not running');
    expect(await actorNames()).not.toContain('Fight');

    const lane = app.session!.game.state.map.floors[1].findIndex(({ kind }) => kind === 'fight');
    await play(app, { type: 'travel', lane });
    expect([litState(), ...litLabels()]).toEqual(['heroTurn', 'BEGIN']);
    expect(await actorNames()).toEqual(expect.arrayContaining(['Run', 'Fight']));
  });

  it('is found in its final state by a reload at the spoils', async () => {
    await inspectSaved(atReward());
    await press('Fight won');
    expect(litState()).toBe('won');
  });
});

it('shows the run’s map and its way into a room, when opened between rooms', async () => {
  const game = after(atReward(0), { type: 'leave' });
  const app = await inspectSaved(game);
  await chart('Fight not running');
  await press('Run choosingRoute');
  const lane = lanesOnward(game.state.map).at(-1);
  await play(app, { type: 'travel', lane });
  const { phase } = app.session!.game.state.run;
  expect(litState()).toBe(phase);
  expect(loggedBy('Run')).toEqual([
    expect.stringMatching(new RegExp(`TRAVEL.*lane: ${lane}.*choosingRoute → ${phase}`)),
  ]);

  await view('Context');
  const details = screen.getByRole('group', { name: 'Details' });
  expect(details).toHaveTextContent(`path: [0, ${lane}]`);
  expect(details).toHaveTextContent(`encounter: "${game.state.map.floors.at(-1)![0].encounter}"`);
});

it('follows the aim chart for as long as Battle’s screen has one', async () => {
  const app = await inspectSaved(battle.start('a', 'mage'));
  const aim = spawnChart(app.session, aimMachine);
  flushSync();
  await press('Aim idle');
  aim.send({ type: 'PRESS', place: 3, isAtRest: true, takesAim: true });
  aim.send({ type: 'POINT', cell: 0, cells: [0] });
  flushSync();
  expect(litState()).toBe('aiming.aimed');
  expect(loggedBy('Aim').at(-1)).toContain('cell: a8');
  expect(await actorNames()).toContain('Aim');

  app.send({ type: 'NAVIGATE', route: { type: 'page', page: 'help', query: '' } });
  await chart('Aim not running');
});

it.each([
  ['mage', 'defeat', againstLiches({ health: 1000, power: 100 })],
  ['rogue', 'victory', againstLiches({ health: 10, power: 1 })],
  ['warrior 10 2', expect.any(String), battle],
])('keeps every mirror equal to the game’s own record through a run as %s', (hero, end, mode) => {
  const running = new Map();
  const mirrors = mirrorBattle(mode.start('mirrored', hero), (actor, name = actor.logic.id) => {
    expect([...running.keys()]).not.toContain(name);
    running.set(name, actor);
    return () => running.delete(name);
  });
  const { game } = playRun({ ...BATTLE_BOTS.follower, mode }, hero, 'mirrored', 300, (step) => {
    mirrors.hear(step);
    const { run, map, room } = step.game.state;
    const records = [
      ['run', run.phase, map],
      ...comboWindows(step.game.state).map(({ name, combo, window: { state, ...progress } }) => [
        name,
        state,
        { ...progress, combo },
      ]),
    ];
    if (room.turn > 0 && run.phase !== 'choosingRoute') {
      records.push(['fight', room.fight.state, { actor: room.fight.actor }]);
    }
    expect(running.size).toBe(records.length);
    for (const [name, value, context] of records) {
      expect(running.get(name).getSnapshot(), name).toMatchObject({ value, context });
    }
  });
  expect(game.outcome).toEqual(end);
  mirrors.stop();
  expect(running.size).toBe(0);
});
