import { screen, within } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { BATTLE_BOTS, playRun } from '../../../src/bot/battle';
import { battle, createBattle } from '../../../src/modes/battle';
import { comboWindows } from '../../../src/modes/battle-charts';
import { CONTENT } from '../../../src/content/battle';
import { suggestMove } from '../../../src/bot/hint';
import { mirrorBattle } from '../../../src/ui/inspector/mirrors';
import { inspect, litState, play, press, startAt } from './open';

/** The shipped Battle, except that its first fight is against the boss that has a combo. */
const lichFirst = createBattle({
  ...CONTENT,
  stages: CONTENT.stages.with(0, {
    ...CONTENT.stages[0],
    encounters: CONTENT.encounters
      .filter(({ enemies }) => enemies.includes('lich'))
      .map(({ id }) => id),
  }),
});

const anySwap = ({ mode, game }) => ({ type: 'swap', move: suggestMove(mode, game) });
const windows = () => within(screen.getByRole('group', { name: 'Combo windows' }));

it('shows a window that was opened before the inspector was, and counts it down', async () => {
  const app = await startAt('#/battle?class=mage&seed=a');
  await play(app, { type: 'cast', ability: 'fire-bolt' });
  const { combo, owner } = comboWindows(app.session!.game.state).find(
    ({ window }) => window.state === 'open',
  )!;
  const named = (turns) =>
    `${owner.name}: ${combo.name} open, 1 of ${combo.steps.length} cast, ${turns} turns left`;

  inspect(app);
  expect(await screen.findByRole('button', { name: 'Run fighting' })).toBeVisible();
  await press(named(combo.window));
  expect(litState()).toBe('open');
  await play(app, anySwap(app.session));
  expect(
    windows().getByRole('button', { name: named(combo.window - 1), pressed: true }),
  ).toBeVisible();
});

it('follows a boss’s combo in a game that was reloaded', async () => {
  const app = await startAt('#/battle', lichFirst.start('a', 'warrior'));
  inspect(app);
  await screen.findByRole('button', { name: 'Combo 0 open' });
  for (const progress of ['open, 1 of 3', 'open, 2 of 3', 'completed']) {
    await play(app, anySwap(app.session));
    const name = new RegExp(`^Prism Lich: Prismatic Ruin ${progress}`);
    expect(windows().getByRole('button', { name })).toBeVisible();
  }
  await press(/^Combo/);
  expect(screen.getByRole('group', { name: 'Prism Lich: Prismatic Ruin diagram' })).toBeVisible();
  expect(litState()).toBe('completed');
});

it.each([
  ['mage', battle],
  ['rogue', battle],
  ['warrior', lichFirst],
])('keeps every mirror equal to the game’s own record through a %s run', (hero, mode) => {
  const running = new Set();
  const mirrors = mirrorBattle(mode.start('mirrored', hero), (actor) => {
    running.add(actor);
    return () => running.delete(actor);
  });
  const { game } = playRun({ ...BATTLE_BOTS.greedy, mode }, hero, 'mirrored', 300, (step) => {
    mirrors.hear(step);
    const { state } = step.game;
    const { phase, ...run } = state.run;
    expect([...running].map((actor) => actor.getSnapshot())).toMatchObject([
      { value: phase, context: run },
      ...comboWindows(state).map(({ combo, window: { state, ...progress } }) => ({
        value: state,
        context: { ...progress, combo },
      })),
    ]);
  });
  expect(game.outcome).not.toBeNull();
  mirrors.stop();
  expect(running.size).toBe(0);
});
