import { screen } from '@testing-library/svelte';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { playCommand } from '../../../../src/engine/play';
import { motion } from '../../../../src/kit/animation/motion.svelte';
import { timingFor } from '../../../../src/kit/animation/timing';
import * as soundLink from '../../../../src/kit/session/sound-link';
import { CONTENT } from '../../../../src/modes/battle/content';
import { battle } from '../../../../src/modes/battle/rules/mode';
import { finisherOf } from '../../../../src/modes/battle/ui/finisher/finisher';
import { cell, grid, wait } from '../../../support/screen';
import { BOARD } from '../rules/arena';
import { fightAt, handOf, primedFor, withEnemies, withHero } from './positions';
import { A_FRAME, button, region, renderRun, settle } from './render-run';

const { buildUp, act, respond } = timingFor('normal');
const NORMAL = { speed: 'normal' };

const sturdy = (game) => withEnemies(game, { health: 900, maxHealth: 900 });
const START = withHero(sturdy(fightAt('quarry')), {
  hand: handOf('lightning', 'ward'),
  overcharge: 10,
});
const PRIMED = primedFor(START, 'elemental-burst');
const { events } = playCommand(battle, PRIMED, { type: 'cast', ability: 'lightning' });
const { parts, total } = finisherOf(CONTENT, events)!;
const [base, combo, overcharge] = parts.map(({ amount }) => amount);
const WHOLE = `Elemental Burst Base ${base} Combo +${combo} Overcharge +${overcharge} ${total}`;

/** What can be read of the finisher now. It is hidden from roles, since it is spoken in a sentence. */
function shown() {
  const copy = document.querySelector('[data-finisher]')?.cloneNode(true) as Element | undefined;
  copy?.querySelectorAll('.hidden').forEach((waiting) => waiting.remove());
  copy?.querySelectorAll('span, b').forEach((part) => part.before(' '));
  return copy?.textContent.trim().replace(/\s+/g, ' ');
}

const expectHealth = (health) =>
  expect(region('Enemies').getByRole('button')).toHaveAccessibleName(
    new RegExp(`, ${health} of 900 health`),
  );

it('counts up from its parts, and takes the health with its last blow', async () => {
  const { user } = renderRun(PRIMED, NORMAL);
  await user.keyboard('11');
  expect(shown()).toBe('Elemental Burst');
  await wait(buildUp * 0.4);
  expect(shown()).toBe(`Elemental Burst Base ${base} ${base}`);
  await wait(buildUp * 0.6 - 1);
  expectHealth(900);
  await wait(1);
  expect(shown()).toBe(WHOLE);
  expectHealth(900 - total);
  await wait(act);
  expect(grid()).toHaveAttribute('data-state', 'idle');
  await wait(2000);
  expect(shown()).toBeUndefined();
});

it('tells a screen reader the parts', async () => {
  const { user } = renderRun(PRIMED);
  await user.keyboard('11');
  await settle();
  expect(screen.getByRole('log')).toHaveTextContent(
    `Elemental Burst: ${total} damage in all. ${base} is base damage. The combo adds ${combo}. Overcharge adds ${overcharge}.`,
  );
});

it('sounds each step, but none that was skipped', async () => {
  const cue = vi.fn();
  const sound = vi.spyOn(soundLink, 'loadedSound').mockReturnValue({ cue, play() {} });
  onTestFinished(() => sound.mockRestore());
  const { user } = renderRun(PRIMED, NORMAL);
  await user.keyboard('11');
  await wait((buildUp * 2) / 3);
  expect(cue).toHaveBeenCalledTimes(2);
  await user.keyboard('x');
  await wait(buildUp);
  expect(cue).toHaveBeenCalledTimes(2);
});

describe('skips to its end for', () => {
  it('a tap, which still selects its gem', async () => {
    const { user } = renderRun(PRIMED, NORMAL);
    await user.keyboard('11');
    await wait(A_FRAME);
    await user.click(cell('a1'));
    expect(shown()).toBe(WHOLE);
    expectHealth(900 - total);
    expect(cell('a1')).toHaveAttribute('aria-selected', 'true');
  });

  it('a key, which still previews its ability', async () => {
    const { user } = renderRun(PRIMED, NORMAL);
    await user.keyboard('11');
    await wait(A_FRAME);
    await user.keyboard('2');
    expect(shown()).toBe(WHOLE);
    expect(button('Ward')).toHaveAttribute('aria-pressed', 'true');
  });
});

it('is over at once when motion is instant, and can still be read', async () => {
  const { user } = renderRun(PRIMED);
  await user.keyboard('11');
  await wait(5);
  expect([grid().dataset.state, shown()]).toEqual(['idle', WHOLE]);
});

it('shows all its facts from the start, with nothing moving, under reduced motion', async () => {
  const spies = [
    vi.spyOn(motion, 'reduced', 'get').mockReturnValue(true),
    vi.spyOn(Element.prototype, 'animate'),
  ];
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
  const { user } = renderRun(PRIMED, NORMAL);
  spies[1].mockClear();
  await user.keyboard('11');
  expect(shown()).toBe(WHOLE);
  await wait(buildUp + act);
  expect(shown()).toBe(WHOLE);
  expect(spies[1]).not.toHaveBeenCalled();
});

it('is seen to its end before the reward, when it wins the fight', async () => {
  const { user } = renderRun(withEnemies(PRIMED, { health: 1 }), NORMAL);
  await user.keyboard('11');
  await wait(buildUp - 1);
  expectHealth(1);
  await wait(act + respond);
  expect(shown()).toBe(WHOLE);
  await wait(2000);
  expect(screen.getByRole('heading', { name: 'Choose a reward' })).toBeInTheDocument();
});

it('plays in mid-cascade for a feat, and says what a combo with no damage does', async () => {
  const rogue = withHero(sturdy(fightAt('quarry', { classId: 'rogue' })), { hand: handOf('palm') });
  const { user } = renderRun({ ...primedFor(rogue, 'nightshade'), board: BOARD }, NORMAL);
  await user.click(cell('c8'));
  await user.click(cell('d8'));
  await wait(buildUp);
  expect(shown()).toMatch(/^Nightshade .*Poison \d+$/);
});

it('plays for an enemy’s combo too', async () => {
  const lich = withEnemies(primedFor(fightAt('prism-crypt'), 'prismatic-ruin'), { move: 2 });
  const { user } = renderRun({ ...lich, board: BOARD });
  await user.click(cell('c1'));
  await user.click(cell('d1'));
  await settle();
  expect(shown()).toMatch(/^Prismatic Ruin Base \d+ Combo \+\d+ \d+$/);
});
