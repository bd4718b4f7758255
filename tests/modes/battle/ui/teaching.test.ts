import { screen } from '@testing-library/svelte';
import { describe, expect, it } from 'vitest';
import { TIME_TO_READ } from '../../../../machines/tip';
import { CONTENT } from '../../../../src/modes/battle/content';
import { windowOf } from '../../../../src/modes/battle/rules/combos';
import { POOL_COLOURS, POOLS } from '../../../../src/modes/battle/rules/language';
import { battle } from '../../../../src/modes/battle/rules/mode';
import { entry } from '../../../../src/modes/battle/rules/rulebook';
import { EARNED } from '../../../../src/modes/battle/ui/fight/earned.svelte';
import { LESSON, lessonFor } from '../../../../src/modes/battle/ui/fight/lesson';
import { handOf as abilitiesOf, previewCast } from '../../../../src/modes/battle/view';
import { t } from '../../../../src/platform/language/t';
import { colourName } from '../../../../src/platform/words/tiles';
import { lastSpoken, renderApp, swap, wait } from '../../../support/screen';
import { BOARD, CHAIN_BOARD } from '../rules/arena';
import { afterCasts, EMPTY_POOLS, fightAt, FULL_POOLS, handOf, nearlyWon } from './positions';
import { withEnemies, withHero, withRoom } from './positions';
import { button, region, renderRun, settle, TAUGHT } from './render-run';

const tips = () => screen.queryByRole('region', { name: 'Tips' });
const tip = () => screen.queryByRole('region', { name: 'Tip' });
const sturdy = (game) => withEnemies(game, { health: 900, maxHealth: 900 });

describe('the basics', () => {
  const lessonAt = (game) =>
    lessonFor(
      game,
      abilitiesOf(game.state).map(({ id }) => previewCast(game, id)),
    );
  const firstFight = (classId, mana) => sturdy(withHero(battle.start('a', classId), { mana }));

  it('are prompted through the first fight until the player skips them', async () => {
    const { user, store } = await renderApp('#/battle?class=mage&seed=a');
    expect(tips()).toHaveTextContent('Press Fire Bolt to see what it will do.');
    await user.keyboard('11');
    await settle();
    expect(tips()).toHaveTextContent(/swap/i);

    await user.click(button('Skip tips'));
    expect(tips()).toBeNull();
    expect(store.getSnapshot().settings.seen).toContain(LESSON);
  });

  it.each([
    ['won', nearlyWon(0), [[{ seen: [LESSON] }]]],
    ['still going', sturdy(nearlyWon(0)), []],
  ])('end for good only with a win: %s', async (_, game, stored) => {
    const { user, app } = renderRun(withHero(game, { surges: 1 }), { seen: [EARNED.surge] });
    expect(tips()).toBeInTheDocument();
    expect(tip()).toBeNull();
    await user.keyboard('11');
    await settle();
    expect(app.store.changeSettings.mock.calls).toEqual(stored);
  });

  it.each(CONTENT.classes)('walk the $id through a first combo', ({ id }) => {
    const [{ steps }] = CONTENT.combos.filter(({ classes }) => classes.includes(id));
    const abilities = steps.map(({ ability }) => ability);
    const second = entry(CONTENT.abilities, abilities[1]);
    const start = firstFight(id, FULL_POOLS);
    const opened = afterCasts(start, abilities[0]);
    const drained = withHero(opened, { mana: EMPTY_POOLS });

    expect(lessonAt(drained)).toMatch(`${t(second.name)} needs ${second.cost}`);
    expect(lessonAt(opened)).toMatch(`Cast ${t(second.name)} to carry on`);
    expect(lessonAt(afterCasts(start, ...abilities.slice(0, -1)))).toMatch('to finish your combo');
    expect(lessonAt(withRoom(withHero(opened, { surges: 1 }), { casts: 1 }))).toMatch('Your Surge');
    expect(lessonAt(afterCasts(start, ...abilities))).toMatch('Now win the fight.');
  });

  it.each([
    ['mage', 'fire-bolt', 'Ice Shard needs 7'],
    ['warrior', 'crushing-blow', 'Slash needs 7'],
    ['rogue', 'twin-daggers', 'for less mana. Cast Venom Dart.'],
  ])('ask for the full cost unless a Surge covers the cast: %s', (id, opener, lesson) => {
    const opened = afterCasts(firstFight(id, FULL_POOLS), opener);
    const drained = withRoom(withHero(opened, { mana: EMPTY_POOLS, surges: 1 }), { casts: 1 });
    expect(lessonAt(drained)).toMatch(lesson);
  });

  it('ask for gems only if a swap can match them', () => {
    const open = { ...firstFight('mage', EMPTY_POOLS), board: BOARD };
    const locks = [0, 1, 2, 3, 4, 5].map((column) => ({ column, turns: 2, owner: 1 }));
    expect(lessonAt(open)).toMatch('Fire Bolt needs 7 Ember mana. Match red or orange gems.');
    expect(lessonAt(withRoom(open, { locks }))).toMatch('No swap matches red or orange yet');
  });

  it.each(POOLS)('name the colours that give %s mana', (pool) => {
    const { id } = CONTENT.abilities.find((ability) => ability.pool === pool);
    const game = withHero(
      { ...firstFight('mage', EMPTY_POOLS), board: BOARD },
      { hand: handOf(id) },
    );
    expect(lessonAt(game)).toMatch(POOL_COLOURS[pool].map(colourName).join(' or '));
  });

  it('do not urge the player on with a combo that cannot be finished', () => {
    const opened = afterCasts(firstFight('mage', FULL_POOLS), 'fire-bolt');
    const windows = opened.state.run.hero.windows.map((window) => ({ ...window, turnsLeft: 1 }));
    const hand = handOf('fire-bolt', 'ice-shard', 'lightning');
    expect(lessonAt(withHero(opened, { windows, hand }))).not.toMatch('Ice Shard');
  });
});

describe('Surges and Overcharge', () => {
  const CALM = sturdy(fightAt('quarry'));
  const shown = () => ['Surges', 'Overcharge'].filter((name) => region('Mana').queryByText(name));

  it('are neither shown nor spoken on a newcomer’s first screen', async () => {
    await renderApp('#/battle?class=mage&seed=a');
    expect(shown()).toEqual([]);
    expect(button('Mage')).not.toHaveAccessibleName(/Surge|Overcharge/);
  });

  it.each([
    ['Surges', { surges: 1 }, EARNED.surge],
    ['Overcharge', { overcharge: 1 }, EARNED.overcharge],
  ])('appear one at a time, as they are first held: %s', (name, held, stored) => {
    const { app } = renderRun(withHero(CALM, held), { seen: [] });
    expect(shown()).toEqual([name]);
    expect(app.store.changeSettings).toHaveBeenCalledExactlyOnceWith({ seen: [stored] });
  });

  it('stay from then on, with none held', () => {
    renderRun(CALM, { seen: Object.values(EARNED) });
    expect(shown()).toEqual(['Surges', 'Overcharge']);
  });
});

describe('a new idea', () => {
  const PLAIN = withHero(sturdy(fightAt('quarry')), { hand: handOf('fire-bolt', 'ice-shard') });
  const AIMED = withHero(PLAIN, { hand: handOf('shatter') });
  const window = { state: 'open', step: 1, turnsLeft: 2, lastTarget: 1, targets: [1], began: 1 };
  const IDEAS = [
    ['battle-surge', withHero(PLAIN, { surges: 1 }), 'A Surge is one extra cast'],
    ['battle-overcharge', withHero(PLAIN, { overcharge: 2 }), 'becomes Overcharge'],
    ['battle-aim', AIMED, 'Shatter is aimed'],
    [
      'battle-feat',
      withHero(PLAIN, { windows: [{ ...window, combo: 'resonance' }] }),
      'In Resonance: Make a chain of 2.',
    ],
  ];

  const allBut = (id) => ({ seen: TAUGHT.filter((lesson) => lesson !== id) });

  it('is not taught before it comes up', () => {
    renderRun(PLAIN, { seen: [LESSON] });
    expect(tip()).toBeNull();
  });

  it.each(IDEAS)('is shown, spoken and then stored as seen: %s', async (id, game, words) => {
    const { user, app } = renderRun(game, allBut(id));
    expect(tip()).toHaveTextContent(words);
    expect(lastSpoken()).toMatch(words);
    await user.click(button('Got it'));
    expect(tip()).toBeNull();
    expect(app.store.changeSettings).toHaveBeenCalledExactlyOnceWith({ seen: [id] });
  });

  it.each(IDEAS)('is not taught twice: %s', (id, game) => {
    renderRun(game, { seen: [LESSON, id] });
    expect(tip()).toBeNull();
  });

  it('outlasts a move until it has been in sight for long enough to read', async () => {
    const { user, app } = renderRun({ ...PLAIN, board: CHAIN_BOARD }, allBut('battle-chain'));
    await swap(user, 'c1-d1');
    await user.keyboard('11');
    await settle();
    expect(tip()).toHaveTextContent('are a chain');
    expect(app.store.changeSettings).not.toHaveBeenCalled();

    await wait(TIME_TO_READ);
    expect(app.store.changeSettings).toHaveBeenCalledWith({ seen: ['battle-chain'] });
  });

  it('makes way for a hint, and is not learnt by that', async () => {
    const { user, app } = renderRun(AIMED, allBut('battle-aim'));
    await user.click(button('Hint'));
    await wait(TIME_TO_READ * 2);
    expect(tip()).toBeNull();
    expect(app.store.changeSettings).not.toHaveBeenCalled();
  });

  it('has the open combos in brief beside it, which open the book', async () => {
    const game = withHero(afterCasts(PLAIN, 'ice-shard', 'fire-bolt'), {
      hand: handOf('fire-bolt', 'ice-shard', 'lightning'),
      surges: 1,
    });
    const { user } = renderRun(game, allBut('battle-surge'));
    const { turnsLeft } = windowOf(game.state.run.hero, 'elemental-burst');
    expect(button('Elemental Burst').textContent.trim()).toBe(`${turnsLeft}`);
    await user.click(button('Elemental Burst'));
    expect(screen.getByRole('dialog', { name: 'Combo book' })).toBeInTheDocument();
  });

  it('lets the next one wait for a move', async () => {
    const { user } = renderRun(withHero(PLAIN, { surges: 1, overcharge: 2 }), { seen: [LESSON] });
    await user.click(button('Got it'));
    await wait(TIME_TO_READ);
    expect(tip()).toBeNull();
  });
});
