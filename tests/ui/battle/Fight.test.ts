import { screen, within } from '@testing-library/svelte';
import { describe, expect, it } from 'vitest';
import { suggestMove } from '../../../src/bot/hint';
import { battle } from '../../../src/modes/battle';
import { comboHints, intentsOf, previewCast } from '../../../src/modes/battle-view';
import { printMove } from '../../../src/rules/notation';
import { cell, grid, lastSpoken, swap } from '../../support/screen';
import { afterCasts, changed, fightAt, handOf, withEnemies, withHero } from './positions';
import { button, region, renderRun, settle } from './render-run';

const PAIR = withEnemies(fightAt('frozen-quarry'), { health: 90, maxHealth: 90 });
const preview = () => screen.queryByRole('region', { name: 'Cast preview' });
const endTurn = (user, { game }) => swap(user, printMove(suggestMove(battle, game)));

describe('enemies', () => {
  it('shows the health and the exact intent of each', () => {
    renderRun(PAIR);
    const [{ name, damage }] = intentsOf(PAIR);
    expect(button('Basalt Brute')).toHaveAccessibleName(
      `Basalt Brute, 90 of 90 health. ${name}: it will deal ${damage} damage.`,
    );
    expect(button('Basalt Brute')).toHaveTextContent(`${name} ${damage}`);
    expect(button('Rime Wisp')).toHaveAccessibleName(/it will lock 1 column/);
  });

  it('targets the one that is pressed, and explains it on a second press', async () => {
    const { user, session } = renderRun(PAIR);
    await user.click(button('Rime Wisp'));
    expect(session.game.state.target).toBe(2);
    expect(button('Rime Wisp')).toBePressed();
    expect(button('Basalt Brute')).not.toBePressed();

    await user.click(button('Rime Wisp'));
    expect(screen.getByRole('dialog', { name: 'Enemies' })).toHaveTextContent('Weak to fire');
  });

  it('labels twins as the preview and the log do', () => {
    const [brute] = PAIR.state.enemies;
    renderRun(changed(PAIR, { enemies: [brute, { ...brute, id: 2 }] }));
    expect(region('Enemies').getByText('Basalt Brute 2')).toBeInTheDocument();
  });

  it('passes over a fallen one', async () => {
    const [brute, wisp] = PAIR.state.enemies;
    const { user, session } = renderRun(
      changed(PAIR, { enemies: [brute, { ...wisp, health: 0 }] }),
    );
    await user.click(button('Rime Wisp, fallen'));
    await user.keyboard('e');
    expect(session.game.state.target).toBe(1);
  });
});

describe('casting', () => {
  const damage = previewCast(PAIR, 'fire-bolt').damage.least;

  it.each(['{Escape}', 'x', '1'])(
    'keeps the focus when %s removes the Cast button',
    async (key) => {
      const { user } = renderRun(PAIR);
      await user.click(button('Fire Bolt'));
      button('Cast').focus();
      await user.keyboard(key);
      expect(preview()).toBeNull();
      expect(grid()).toContainElement(document.activeElement);
    },
  );

  it('shows the exact result first, and casts only when told again', async () => {
    const { user, session } = renderRun(PAIR);
    await user.click(button('Fire Bolt'));
    expect(preview()).toHaveTextContent(`${damage} damage to Basalt Brute. Opens Elemental Burst.`);
    expect(session.game).toBe(PAIR);

    await user.click(button('Cast'));
    await settle();
    expect(button('Basalt Brute')).toHaveAccessibleName(new RegExp(`${90 - damage} of 90`));
    expect(preview()).toBeNull();
    expect(grid()).toContainElement(document.activeElement);
    const { ember } = session.game.state.hero.mana;
    expect(ember).toBeLessThan(PAIR.state.hero.mana.ember);
    expect(screen.getByRole('progressbar', { name: /^Ember/ })).toHaveValue(ember);
  });

  it.each(['Fire Bolt', 'Basalt Brute'])('also casts on a further press of %s', async (name) => {
    const { user, session } = renderRun(PAIR);
    await user.click(button('Fire Bolt'));
    await user.click(button(name));
    expect(session.game.state.enemies[0].health).toBe(90 - damage);
  });

  it('previews under the mouse, without offering to cast', async () => {
    const { user } = renderRun(PAIR);
    await user.hover(button('Lightning'));
    expect(preview()).toHaveTextContent('Lightning:');
    expect(within(preview()).queryByRole('button')).toBeNull();
    await user.unhover(button('Lightning'));
    expect(preview()).toBeNull();
  });

  it('says why an ability cannot be cast, and changes nothing', async () => {
    const drained = withHero(PAIR, { mana: { ember: 0, spark: 0, tide: 0 } });
    const { user, session } = renderRun(drained);
    await user.keyboard('1');
    expect(preview()).toHaveTextContent(/Fire Bolt needs \d+ ember mana, and you have 0/i);
    await user.keyboard('1');
    expect(lastSpoken()).toMatch(/^Fire Bolt needs/);
    expect(session.game).toBe(drained);
  });

  it('warns when the target would not advance a combo', async () => {
    const { user } = renderRun(afterCasts(PAIR, 'fire-bolt'));
    await user.keyboard('2');
    expect(preview()).toHaveTextContent('Advances Elemental Burst.');
    await user.keyboard('e');
    expect(preview()).toHaveTextContent(
      'Misses Elemental Burst, which needs it on the same target',
    );
    expect(lastSpoken()).toMatch('Misses Elemental Burst');
  });

  it('drops the choice on Escape, and on a swap', async () => {
    const { user, session } = renderRun(PAIR);
    await user.keyboard('1{Escape}');
    expect(preview()).toBeNull();
    await user.keyboard('1');
    await endTurn(user, session);
    expect(preview()).toBeNull();
  });
});

describe('combos', () => {
  it('shows an open one with its next step and turns left', () => {
    const game = afterCasts(PAIR, 'fire-bolt', 'ice-shard');
    renderRun(game);
    const { turnsLeft } = comboHints(game.state)[0];
    expect(region('Combos').getByRole('button')).toHaveAccessibleName(
      `Elemental Burst, step 2 of 3. Next: Lightning on the same target. ${turnsLeft} turns left.`,
    );
    expect(button('Lightning')).toHaveAccessibleName(/Finishes a combo/);
  });

  it('leaves out those that need an ability not in the hand', () => {
    const hand = handOf('fire-bolt', 'ice-shard', 'lightning', 'ward');
    renderRun(afterCasts(withHero(PAIR, { hand }), 'fire-bolt'));
    expect(button('Phoenix Veil', region('Combos'))).toBeInTheDocument();
    expect(region('Combos').queryByRole('button', { name: /^Starfall/ })).toBeNull();
  });

  it("shows a boss's like the player's", async () => {
    const { user, session } = renderRun(fightAt('prism-crypt'));
    await endTurn(user, session);
    expect(button("Prism Lich's Prismatic Ruin, step 1 of 3")).toBeInTheDocument();
  });
});

describe('without sight', () => {
  const hazardous = changed(PAIR, {
    fuses: [{ tile: PAIR.board[0].id, turns: 2, damage: 6, owner: 1 }],
    locks: [{ column: 3, turns: 2, owner: 2 }],
  });

  it('names fuses and locks in their cells', () => {
    renderRun(hazardous);
    expect(cell('a8')).toHaveAccessibleName(/, fuse: 6 damage in 2 turns$/);
    expect(cell('d4')).toHaveAccessibleName(/, locked$/);
    expect(cell('e4')).not.toHaveAccessibleName(/locked|fuse/);
  });

  it.each([
    ['i', /^Target: Basalt Brute.*Rime Wisp.*Fuse on a8.*Column d is locked for 2 turns\.$/],
    ['v', /^Mage, \d+ of \d+ health\. Mana: \d+ Ember, \d+ Spark and \d+ Tide\.$/],
    ['a', /^1: Fire Bolt, .* Ready\. Opens a combo\. 2: Ice Shard.* 3: Lightning/],
    ['o', /^No combo is open\.$/],
  ])('reads out on the key %s', async (key, words) => {
    const { user } = renderRun(hazardous);
    await user.keyboard(key);
    expect(lastSpoken()).toMatch(words);
  });

  it('sums up a turn, and says what comes next', async () => {
    const { user, session } = renderRun(PAIR);
    await endTurn(user, session);
    expect(lastSpoken()).toMatch(/^Cleared .*Basalt Brute uses .*Turn 2\. Mage, .*Target: Basalt/);
  });

  it('starts on the heading, from where an arrow reaches the board', async () => {
    const { user } = renderRun(PAIR);
    expect(screen.getByRole('heading', { name: 'Frozen Quarry' })).toHaveFocus();
    await user.keyboard('{ArrowDown}');
    expect(cell('a8')).toHaveFocus();
  });
});

it('opens the menu, and gives a hint', async () => {
  const { user, app, session } = renderRun(PAIR);
  await user.click(button('Hint'));
  expect(session.hint).not.toBeNull();
  await user.click(button('Menu'));
  expect(screen.getByRole('dialog', { name: 'Paused' })).toBeInTheDocument();
});
