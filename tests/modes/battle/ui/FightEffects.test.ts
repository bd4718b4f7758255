import { cleanup, screen } from '@testing-library/svelte';
import { expect, it, onTestFinished, vi } from 'vitest';
import { suggestMove } from '../../../../src/engine/hint';
import { printMove } from '../../../../src/engine/notation';
import { timingFor } from '../../../../src/kit/animation/timing';
import { battle } from '../../../../src/modes/battle/rules/mode';
import { previewCast } from '../../../../src/modes/battle/view';
import { swap, wait } from '../../../support/screen';
import { afterCasts, fightAt, withEnemies, withHero } from './positions';
import { A_FRAME, renderRun } from './render-run';

const START = withEnemies(fightAt('quarry'), { health: 90, maxHealth: 90 });
const PRIMED = afterCasts(START, 'fire-bolt', 'ice-shard');

function watchAnimations() {
  const animate = vi.spyOn(Element.prototype, 'animate');
  onTestFinished(() => animate.mockRestore());
  return (selector) => animate.mock.contexts.some((element) => element.matches(selector));
}

it('shows a hit as a number for a while, even with motion off', async () => {
  const { user } = renderRun(START);
  const wasAnimated = watchAnimations();
  await user.keyboard('11');
  const number = `−${previewCast(START, 'fire-bolt').damage.least}`;
  expect(screen.getByText(number)).toBeInTheDocument();
  expect(wasAnimated('*')).toBe(false);
  await wait(2000);
  expect(screen.queryByText(number)).toBeNull();
});

it('makes a heavy hit larger, and shakes the screen for it alone', async () => {
  const strength = (stacks) => ({ statuses: [{ id: 'strength', stacks }] });
  const sturdy = withEnemies(START, { health: 900, maxHealth: 900 });
  const looks = [];
  for (const game of [withHero(sturdy, strength(1)), withHero(sturdy, strength(200))]) {
    const { user } = renderRun(game, { speed: 'normal' });
    const wasAnimated = watchAnimations();
    await user.keyboard('11');
    await wait(A_FRAME);
    const number = screen.getByText(`−${previewCast(game, 'fire-bolt').damage.least}`);
    const weight = Number(number.style.getPropertyValue('--weight'));
    looks.push({ isLarge: weight > 0.8, shakes: wasAnimated('[data-phase]') });
    await wait(2000);
    cleanup();
  }
  expect(looks).toEqual([
    { isLarge: false, shakes: false },
    { isLarge: true, shakes: true },
  ]);
});

it('marks a combo advancing', async () => {
  const { user } = renderRun(afterCasts(START, 'fire-bolt'));
  await user.keyboard('22');
  expect(screen.getByText('Elemental Burst 2/3')).toHaveClass('advanced');
  expect(document.querySelector('[data-finisher]')).toBeNull();
});

it('marks a combo opening', async () => {
  const { user } = renderRun(START);
  await user.keyboard('11');
  expect(screen.getByText('Elemental Burst opened')).toHaveClass('opened');
});

it('marks a combo being lost', async () => {
  const windows = PRIMED.state.run.hero.windows.map((window) => ({ ...window, turnsLeft: 1 }));
  const { user, session } = renderRun(withHero(PRIMED, { windows }));
  await swap(user, printMove(suggestMove(battle, session.game)));
  expect(screen.getByText('Elemental Burst lost')).toHaveClass('lost');
});

it.each([true, false])('shakes and flashes only if the settings say so: %s', async (allowed) => {
  const { user } = renderRun(PRIMED, { speed: 'normal', shake: allowed, flash: allowed });
  // Flashes are rationed by the clock, across tests too.
  await wait(allowed ? 60_000 : 120_000);
  const wasAnimated = watchAnimations();
  await user.keyboard('33');
  await wait(timingFor('normal').buildUp);
  expect(wasAnimated('[data-combatant="1"]')).toBe(true);
  expect(wasAnimated('[data-arena]')).toBe(allowed);
  expect(wasAnimated('[data-flash]')).toBe(allowed);
});

it('speaks of no combo once the last enemy has fallen', async () => {
  const { user } = renderRun(withEnemies(afterCasts(START, 'fire-bolt'), { health: 1 }), {
    speed: 'normal',
  });
  await user.keyboard('22');
  await wait(A_FRAME);
  expect(screen.getByRole('region', { name: 'Combos' })).toHaveTextContent(
    /^You have won the fight!$/,
  );
  expect(screen.getByRole('region', { name: 'Abilities' })).not.toHaveTextContent('Next');
  expect(screen.queryByText('Elemental Burst lost')).toBeNull();
});
