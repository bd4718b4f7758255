import { screen } from '@testing-library/svelte';
import { flushSync } from 'svelte';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { eventsOfType } from '../../../../src/engine/events';
import { suggestMove } from '../../../../src/engine/hint';
import { timingFor } from '../../../../src/kit/animation/timing';
import { CONTENT } from '../../../../src/modes/battle/content';
import { battle } from '../../../../src/modes/battle/rules/mode';
import { entry } from '../../../../src/modes/battle/rules/rulebook';
import { POSES } from '../../../../src/modes/battle/ui/art/figures/heroes';
import { ENTRANCE } from '../../../../src/modes/battle/ui/drama/arrival.svelte';
import { attack, DAMAGE_COLOURS } from '../../../../src/modes/battle/ui/effects/attacks';
import { nameOf } from '../../../../src/modes/battle/view';
import { wait } from '../../../support/screen';
import { after, afterCasts, fightAt, handOf, withEnemies, withHero } from './positions';
import { A_FRAME, renderRun } from './render-run';
import { atMap, FIRST_BOSS } from './rooms';

vi.mock('../../../../src/modes/battle/ui/effects/attacks', { spy: true });

const MOVING = { speed: 'normal' };
const poseNow = () => document.querySelector('[data-pose]')?.getAttribute('data-pose');

/** Each pose in turn, until the fight is at rest or gone. */
async function posesSeen() {
  const seen = [poseNow()];
  for (let time = 0; time < 8000; time += 50) {
    await wait(50);
    if (poseNow() && poseNow() !== seen.at(-1)) seen.push(poseNow());
  }
  return seen;
}

/** The Mage against a boss, whose next move is its first blow. */
function bossFight(health) {
  const { moves } = entry(CONTENT.enemies, 'colossus');
  const move = moves.findIndex(({ effects }) => effects.some(({ type }) => type === 'damage'));
  const game = fightAt('geode-heart', { floor: FIRST_BOSS });
  return withHero(withEnemies(game, { health, maxHealth: 900, move }), {
    hand: handOf('fire-bolt'),
  });
}

function swapIn(session) {
  const move = suggestMove(battle, session.game);
  session.send({ type: 'COMMAND', command: { type: 'swap', move } });
}

describe('a hero', () => {
  it.each(CONTENT.classes.map(({ id }) => id))('has five different drawings: %s', (id) => {
    const drawings = Object.values(POSES[id]!).map((drawing) => JSON.stringify(drawing));
    expect(new Set(drawings).size).toBe(5);
  });

  it('casts, and then stands again', async () => {
    const { user } = renderRun(bossFight(900), MOVING);
    await user.keyboard('11');
    expect(await posesSeen()).toEqual(['cast', 'stand']);
  });

  it('starts a cast a frame before the numbers change', async () => {
    const { user, session } = renderRun(bossFight(900), MOVING);
    const mana = screen.getByRole('progressbar', { name: /^Ember mana/ });
    const before = session.game.state.run.hero.mana.ember;
    await user.keyboard('1');
    session.send({ type: 'COMMAND', command: { type: 'cast', ability: 'fire-bolt' } });
    flushSync();
    expect([poseNow(), mana.ariaValueNow]).toEqual(['cast', `${before}`]);
    await wait(A_FRAME);
    const left = session.game.state.run.hero.mana.ember;
    expect(left).toBeLessThan(before);
    expect(mana.ariaValueNow).toBe(`${left}`);
  });

  it('flinches at a blow', async () => {
    swapIn(renderRun(bossFight(900), MOVING).session);
    expect(await posesSeen()).toEqual(['stand', 'flinch', 'stand']);
  });

  it('cheers a win before the fight is gone', async () => {
    const { user } = renderRun(bossFight(1), MOVING);
    await user.keyboard('11');
    expect(await posesSeen()).toEqual(['cast', 'victory']);
  });

  it('kneels at the last blow', async () => {
    swapIn(renderRun(withHero(bossFight(900), { health: 1 }), MOVING).session);
    expect(await posesSeen()).toEqual(['stand', 'defeat']);
  });
});

describe('a boss', () => {
  const OUTSIDE = atMap(FIRST_BOSS - 1);
  const TRAVEL = { type: 'travel', lane: 0 } as const;
  const title = () => screen.queryByText('The boss of act 1');

  it('is announced for a moment, in which the player can already act', async () => {
    const { session } = renderRun(OUTSIDE, MOVING);
    session.send({ type: 'COMMAND', command: TRAVEL });
    await wait(500);
    expect(title()?.parentElement).toHaveTextContent(nameOf(session.game.state, 1));
    expect(session.turnSnapshot.hasTag('ready')).toBe(true);
    await wait(ENTRANCE);
    expect(title()).toBeNull();
  });

  it('is not announced again when its fight is resumed', () => {
    renderRun(after(OUTSIDE, TRAVEL), MOVING);
    expect(screen.getByRole('grid')).toBeInTheDocument();
    expect(title()).toBeNull();
  });

  it.each([
    ['watched', '33'],
    ['skipped', '33{Shift}'],
  ])('falls before the reward is offered, to a finisher that is %s', async (_, keys) => {
    const hand = handOf('fire-bolt', 'ice-shard', 'lightning');
    const primed = afterCasts(withHero(bossFight(900), { hand }), 'fire-bolt', 'ice-shard');
    const { user, session } = renderRun(withEnemies(primed, { health: 1 }), MOVING);
    await user.keyboard(keys);
    while (session.game.state.run.phase === 'fighting') await wait(50);
    session.send({ type: 'HURRY' });
    await wait(timingFor('normal').finale - 200);
    expect(screen.getByText('The Geode Colossus lies in shards.')).toBeInTheDocument();
    await wait(400);
    expect(screen.getByRole('heading', { name: 'Act 1 complete' })).toBeInTheDocument();
  });
});

describe('an attack', () => {
  const stones = () => document.querySelectorAll('i.stone');

  it('strikes as often as it hits, within 700 ms, and leaves nothing behind', async () => {
    const hand = [{ ...handOf('twin-daggers')[0], upgraded: true }];
    const start = withEnemies(fightAt('quarry', { classId: 'rogue' }), { health: 900 });
    const { user, session } = renderRun(withHero(start, { hand }), MOVING);
    vi.mocked(attack).mockClear();
    await user.keyboard('11');

    const hits = eventsOfType(session.turnSnapshot.context.events, 'hit');
    const ends = vi
      .mocked(attack)
      .mock.calls.map(([, , , { delay = 0, duration }]) => delay + duration);
    expect(hits.length).toBeGreaterThan(1);
    expect(new Set(ends).size).toBe(hits.length);
    expect(Math.max(...ends)).toBeLessThan(700);
    expect(stones()).not.toHaveLength(0);
    await wait(3000);
    expect(stones()).toHaveLength(0);
  });

  it('moves in a way of its own for each kind of damage', () => {
    const animate = vi.spyOn(Element.prototype, 'animate');
    onTestFinished(() => animate.mockRestore());
    const motions = Object.keys(DAMAGE_COLOURS).map((type) => {
      animate.mockClear();
      attack(
        document.createElement('div'),
        type,
        [
          [0, 0],
          [200, 0],
        ],
        { duration: 600 },
      );
      return JSON.stringify(animate.mock.calls);
    });
    expect(new Set(motions).size).toBe(6);
    expect(motions.join()).not.toMatch(/NaN|null/);
  });

  it('is named in its place with motion off', async () => {
    const { user } = renderRun(bossFight(900));
    await user.keyboard('11');
    expect(screen.getByText('Fire')).toBeInTheDocument();
    expect(stones()).toHaveLength(0);
  });
});
