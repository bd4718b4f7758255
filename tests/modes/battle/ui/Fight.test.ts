import { screen, within } from '@testing-library/svelte';
import { describe, expect, it } from 'vitest';
import { suggestMove } from '../../../../src/engine/hint';
import { parseBoard, printMove } from '../../../../src/engine/notation';
import { CONTENT } from '../../../../src/modes/battle/content';
import { windowOf } from '../../../../src/modes/battle/rules/combos';
import { battle } from '../../../../src/modes/battle/rules/mode';
import { entry } from '../../../../src/modes/battle/rules/rulebook';
import { intentsOf, previewCast } from '../../../../src/modes/battle/view';
import { t } from '../../../../src/platform/language/t';
import { DEAD } from '../../../support/positions';
import { cell, find, grid, lastSpoken, swap, wait } from '../../../support/screen';
import { FOUR_CHOICES, SWAPS } from '../bot/four-choices';
import { CHAIN_BOARD } from '../rules/arena';
import { after, afterCasts, EMPTY_POOLS, fightAt, handOf, withEnemies } from './positions';
import { withHero, withRelics, withRoom, withRun } from './positions';
import { button, region, renderRun, settle } from './render-run';

const PAIR = withEnemies(fightAt('frozen-quarry'), { health: 90, maxHealth: 90 });
const preview = () => screen.queryByRole('region', { name: 'Cast preview' });
const endTurn = (user, { game }) => swap(user, printMove(suggestMove(battle, game)));

describe('enemies', () => {
  it('shows the health and the exact intent of each', () => {
    renderRun(PAIR);
    const [{ name, damage }] = intentsOf(PAIR);
    expect(button('Basalt Brute')).toHaveAccessibleName(
      `Basalt Brute, 90 of 90 health. Weak to lightning. About to use ${t(name)}: It deals ${damage} damage to you.`,
    );
    expect(button('Basalt Brute')).toHaveTextContent(`${t(name)} ${damage}`);
    expect(button('Rime Wisp')).toHaveAccessibleName(/It locks column [a-h] /);
    expect(within(button('Rime Wisp')).getByText(/^Locks column [a-h]$/)).toBeInTheDocument();
  });

  it('targets the one that is pressed, and explains it on a second press', async () => {
    const { user, session } = renderRun(PAIR);
    await user.click(button('Rime Wisp'));
    expect(session.game.state.room.target).toBe(2);
    expect(button('Rime Wisp')).toBePressed();
    expect(button('Basalt Brute')).not.toBePressed();

    await user.click(button('Rime Wisp'));
    expect(screen.getByRole('dialog', { name: 'Enemies' })).toHaveTextContent('Weak to fire');
  });

  it('labels twins as the preview and the log do', () => {
    const [brute] = PAIR.state.room.enemies;
    renderRun(withRoom(PAIR, { enemies: [brute, { ...brute, id: 2 }] }));
    expect(region('Enemies').getByText('Basalt Brute 2')).toBeInTheDocument();
  });

  it('numbers twins among themselves, whoever stands between them', () => {
    renderRun(fightAt('wild-hunt'));
    const names = region('Enemies').getAllByText(/^Garnet Hound \d$/);
    expect(names.map(({ textContent }) => textContent)).toEqual([
      'Garnet Hound 1',
      'Garnet Hound 2',
    ]);
  });

  it('opens the sheet at the one that was pressed', async () => {
    const { user } = renderRun(withRoom(fightAt('blight'), { target: 3 }));
    await user.click(button('Sulphur Puff'));
    const names = within(screen.getByRole('dialog')).getAllByRole('heading', { level: 3 });
    expect(names.map(({ textContent }) => textContent)).toEqual([
      'Sulphur Puff',
      'Malachite Toad',
      'Basalt Brute',
    ]);
  });

  it('passes over a fallen one', async () => {
    const [brute, wisp] = PAIR.state.room.enemies;
    const { user, session } = renderRun(
      withRoom(PAIR, { enemies: [brute, { ...wisp, health: 0 }] }),
    );
    await user.click(button('Rime Wisp, fallen'));
    await user.keyboard('e');
    expect(session.game.state.room.target).toBe(1);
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
    const { ember } = session.game.state.run.hero.mana;
    expect(ember).toBeLessThan(PAIR.state.run.hero.mana.ember);
    expect(screen.getByRole('progressbar', { name: /^Ember/ })).toHaveValue(ember);
  });

  it('also casts on a further press of the card', async () => {
    const { user, session } = renderRun(PAIR);
    await user.click(button('Fire Bolt'));
    await user.click(button('Fire Bolt'));
    expect(session.game.state.room.enemies[0].health).toBe(90 - damage);
  });

  it('puts a ready ability away with a button', async () => {
    const { user, session } = renderRun(PAIR);
    await user.click(button('Fire Bolt'));
    await user.click(button('Close the preview'));
    expect(preview()).toBeNull();
    expect(button('Fire Bolt')).not.toBePressed();
    expect(session.game).toBe(PAIR);
  });

  it('explains the target when it is pressed, and keeps the ability chosen and uncast', async () => {
    const { user, session } = renderRun(PAIR);
    await user.click(button('Fire Bolt'));
    await user.click(button('Basalt Brute'));
    expect(screen.getByRole('dialog', { name: 'Enemies' })).toBeInTheDocument();
    await user.keyboard('{Escape}');
    expect(button('Fire Bolt')).toBePressed();
    expect(session.game).toBe(PAIR);
  });

  it('marks a status that lands on the hero, on its card', () => {
    const game = fightAt('quarry', { classId: 'rogue' });
    renderRun(withHero(game, { hand: handOf('sleight', 'ricochet') }));
    expect(button('Sleight')).toHaveAccessibleName(/Exposed 3 on you/);
    expect(within(button('Sleight')).getByText('3 on you')).toBeInTheDocument();
    expect(button('Ricochet')).not.toHaveTextContent('you');
  });

  it('warns of a cast that kills the hero, and says so on its button', async () => {
    const { user, session } = renderRun(withHero(fightAt('tide-pool'), { health: 1 }));
    expect(button('Fire Bolt')).toHaveAccessibleName(/This cast kills you/);
    await user.click(button('Fire Bolt'));
    expect(within(preview()).getByText('This cast kills you.')).toBeVisible();
    expect(within(button('Fire Bolt')).getByText('Fatal')).toBeVisible();
    expect(lastSpoken()).toMatch(/^This cast kills you\./);

    await user.keyboard('e');
    expect(preview()).not.toHaveTextContent(/kills you|die/);
    await user.keyboard('e');
    await user.click(button('Cast and die'));
    await settle();
    expect(session.game.outcome).toBe('defeat');
  });

  it('warns that a cast may kill the hero, when a roll decides it', async () => {
    const start = withHero(fightAt('fen', { classId: 'warrior' }), { health: 1 });
    const tough = withRoom(withEnemies(start, { health: 900, maxHealth: 900 }), { target: 2 });
    const primed = afterCasts(tough, 'crushing-blow', 'slash');
    const { damage } = previewCast(primed, 'shield-bash').hits.find(({ who }) => who.id === 2);
    const { user } = renderRun(withEnemies(primed, { health: damage.most }));
    await user.click(button('Shield Bash'));
    expect(within(preview()).getByText('This cast may kill you.')).toBeVisible();
    expect(button('Cast and risk death')).toBeInTheDocument();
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
    const drained = withHero(PAIR, { mana: EMPTY_POOLS });
    const { user, session } = renderRun(drained);
    await user.keyboard('1');
    expect(preview()).toHaveTextContent(/Fire Bolt needs \d+ ember mana, and you have 0/i);
    await user.keyboard('1');
    expect(lastSpoken()).toMatch(/^Fire Bolt needs/);
    // The callout says it, so no popup does.
    expect(document.querySelector('.layer')).not.toHaveTextContent('needs');
    expect(session.game).toBe(drained);
  });

  it('warns when the target would not advance a combo', async () => {
    const { user } = renderRun(afterCasts(PAIR, 'fire-bolt'));
    await user.keyboard('2');
    expect(preview()).toHaveTextContent('Advances Elemental Burst.');
    await user.keyboard('e');
    expect(preview()).toHaveTextContent('For Elemental Burst, cast it on Basalt Brute instead.');
    expect(lastSpoken()).toMatch('For Elemental Burst, cast it on');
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
    const { turnsLeft } = windowOf(game.state.run.hero, 'elemental-burst');
    expect(region('Combos').getByRole('button')).toHaveAccessibleName(
      `Elemental Burst, step 2 of 3, 66%. Next: Lightning on Basalt Brute. ${turnsLeft} turns left.`,
    );
    expect(region('Combos').getByText(/66%$/)).toBeVisible();
    expect(region('Combos').getByText(/^Next: on Basalt Brute/)).toBeVisible();
    expect(button('Lightning')).toHaveAccessibleName(/Finishes a combo/);
  });

  it('leaves out those that need an ability not in the hand', () => {
    const opened = afterCasts(PAIR, 'fire-bolt');
    renderRun(opened);
    expect(windowOf(opened.state.run.hero, 'starfall').state).toBe('open');
    expect(button('Elemental Burst', region('Combos'))).toBeInTheDocument();
    expect(region('Combos').queryByRole('button', { name: /^Starfall/ })).toBeNull();
  });

  it('shows a feat as the next step, and carries on when it is done', async () => {
    const start = withHero(PAIR, { hand: handOf('shatter') });
    const opened = afterCasts({ ...start, board: CHAIN_BOARD }, 'shatter');
    const { windows } = opened.state.run.hero;
    const { user } = renderRun(withHero({ ...start, board: CHAIN_BOARD }, { windows }));
    expect(button('Resonance')).toHaveAccessibleName(/Next: Make a chain of 2\./);
    await swap(user, 'c1-d1');
    expect(lastSpoken()).toMatch('Feat done: Make a chain of 2. You finish Resonance');
  });

  it("shows a boss's like the player's", async () => {
    const { user, session } = renderRun(fightAt('prism-crypt', { floor: 4 }));
    await endTurn(user, session);
    expect(button('Prism Lich’s Prismatic Ruin, step 1 of 3')).toBeInTheDocument();
  });
});

describe('what is foretold', () => {
  const BEETLE = withEnemies(fightAt('cave-mouth'), { health: 200, maxHealth: 200 });
  const health = ({ game }) => game.state.room.enemies[0].health;
  /** Where the solid part of a health bar ends, as a share of its length. */
  const solidIn = (element) =>
    1 + parseFloat(element.querySelector('.bar i + i').style.transform.slice(11)) / 100;

  it('gives what lands and what is blocked, on the card, the enemy and the preview', async () => {
    const game = withEnemies(afterCasts(BEETLE, 'fire-bolt', 'ice-shard'), { block: 3 });
    const { user, session } = renderRun(game);
    await user.keyboard('3');
    const shown = [preview(), button('Lightning'), button('Shard Beetle')].map((each) =>
      each.textContent.replace(/\s+/g, ' '),
    );
    const spoken = lastSpoken();
    await user.keyboard('3');
    await settle();

    const landed = health({ game }) - health(session);
    expect(shown[0]).toContain(`${landed} damage to Shard Beetle. Block stops 3 more.`);
    expect(shown[1]).toContain(`mana: ${landed} damage. Block stops 3 more.`);
    expect(shown[1]).toContain(`Lightning ${landed} 3`);
    expect(shown[2]).toContain(`−${landed} 3`);
    expect(spoken).toContain(`${landed} damage to Shard Beetle. Block stops 3 more.`);
    expect(lastSpoken()).toContain(`Shard Beetle takes ${landed} damage. Block stops 3 more.`);
  });

  it('counts the purple gems of a blast, and their sure kill', async () => {
    const board = parseBoard(
      'PPYPOCBO/YCOBYGCY/OBCYCOBG/PRGBOYCB/CYBOYCOY/POYCBOYC/YCOBCYBO/RRYROBCY',
    );
    const start = withHero({ ...BEETLE, board }, { kind: 'warrior', hand: handOf('earthshaker') });
    const [{ amount }] = entry(CONTENT.abilities, 'earthshaker').effects;
    const { user, session } = renderRun(withEnemies(start, { health: amount + 3 }));
    await user.keyboard('1{PageDown}');
    expect(preview()).toHaveTextContent(`${amount + 3} damage`);
    expect(lastSpoken()).toMatch(`${amount + 3} damage to Shard Beetle. That defeats it.`);
    await user.keyboard('1');
    await settle();
    expect(health(session)).toBe(0);
  });

  it('stripes a fuse on its last turn, and poison', () => {
    const fuses = [{ tile: BEETLE.board[0].id, turns: 1, damage: 6, owner: 1 }];
    const statuses = [{ id: 'poison', stacks: 4 }];
    renderRun(withEnemies(withRoom(BEETLE, { fuses }), { statuses }));
    const [{ damage }] = intentsOf(BEETLE);
    const [{ hero }, { enemies }] = [BEETLE.state.run, BEETLE.state.room];
    const panel = screen.getByRole('region', { name: 'Hero' });
    expect(solidIn(panel)).toBeCloseTo(1 - (damage + 6) / hero.maxHealth);
    expect(solidIn(button('Shard Beetle'))).toBeCloseTo(1 - 4 / enemies[0].maxHealth);
    expect(button('Mage')).toHaveAccessibleName(new RegExp(`lose ${damage + 6} health`));
  });

  it('takes block off an intent', () => {
    const [{ damage }] = intentsOf(BEETLE);
    renderRun(withHero(BEETLE, { block: 1 }));
    expect(button('Shard Beetle')).toHaveTextContent(
      `It deals ${damage - 1} damage to you, after your block stops 1.`,
    );
  });

  it('shows no attack from an enemy that poison will fell first', () => {
    renderRun(withEnemies(BEETLE, { health: 2, statuses: [{ id: 'poison', stacks: 2 }] }));
    expect(button('Shard Beetle')).toHaveAccessibleName(
      /It will be defeated before it can use Nip/,
    );
  });
});

describe('a combo that cannot be finished', () => {
  const chip = (name) => button(name, region('Combos'));

  it('asks for no other target beside a lone boss', async () => {
    const start = fightAt('magma-core', { classId: 'rogue' });
    const { user } = renderRun(withHero(start, { hand: handOf('twin-daggers', 'ricochet') }));
    await user.keyboard('1');
    expect(preview()).not.toHaveTextContent('Blade Dance');
    await user.keyboard('1');
    expect(screen.queryByText(/Blade Dance opened|opens Blade Dance/)).toBeNull();
    await settle();
    expect(lastSpoken()).toMatch('You cast Twin Daggers');
    expect(lastSpoken()).not.toMatch('Blade Dance');
    expect(chip('Blade Dance')).toHaveAccessibleName(
      /cannot be finished\. There is no other enemy/,
    );
    expect(button('Ricochet')).not.toHaveTextContent(/Retarget|another target/);
  });

  it.each([
    [1, true],
    [0, false],
  ])('tags a finisher that is ready %i turn before its window closes: %s', (spare, isTagged) => {
    const cooldown = entry(CONTENT.combos, 'deep-freeze').window - spare;
    const hand = [...handOf('ice-shard'), { id: 'wind-gust', upgraded: false, cooldown }];
    renderRun(afterCasts(withHero(PAIR, { hand }), 'ice-shard'));
    expect(/Finish/.test(button('Wind Gust').textContent)).toBe(isTagged);
    expect(/Next: Wind Gust/.test(chip('Deep Freeze').textContent)).toBe(isTagged);
  });

  it('adds nothing to the card of a finisher that lacks mana on the last turn', () => {
    const opened = afterCasts(PAIR, 'fire-bolt', 'ice-shard');
    const windows = opened.state.run.hero.windows.map((window) => ({ ...window, turnsLeft: 1 }));
    renderRun(withHero(opened, { windows, mana: EMPTY_POOLS }));
    const plain = previewCast(PAIR, 'lightning').damage.least;
    expect(button('Lightning')).toHaveAccessibleName(new RegExp(`mana: ${plain} damage\\.`));
    expect(button('Lightning')).not.toHaveTextContent('Finish');
  });

  it('is not urged on under a Whiteout', () => {
    const move = entry(CONTENT.enemies, 'queen').moves.findIndex(({ id }) => id === 'whiteout');
    const hand = handOf('fire-bolt', 'ice-shard', 'lightning');
    const opened = afterCasts(withHero(fightAt('glacier-throne'), { hand }), 'fire-bolt');
    renderRun(withEnemies(opened, { move }));
    expect(chip('Elemental Burst')).toHaveAccessibleName(/An enemy is about to end it/);
    expect(button('Ice Shard')).not.toHaveTextContent('Next');
  });

  /** On its last turn, with Lightning still to come and two turns from being ready. */
  function running(...relics) {
    const { windows } = afterCasts(PAIR, 'fire-bolt', 'ice-shard').state.run.hero;
    return withHero(withRelics({ ...PAIR, board: FOUR_IN_REACH }, ...relics), {
      windows: windows.map((window) => ({ ...window, turnsLeft: 1 })),
      hand: [
        ...handOf('fire-bolt', 'ice-shard'),
        { id: 'lightning', upgraded: false, cooldown: 2 },
      ],
    });
  }
  const FOUR_IN_REACH = parseBoard(
    'RRYROCBO/YCRBYGCY/OBCYCOBG/PYGBOYCB/CYBOYCOY/POYCBOYC/YCOBCYBO/GPYGOBCY',
  );

  it('is called lost when nothing can save it', () => {
    renderRun(running());
    expect(chip('Elemental Burst')).toHaveTextContent('Can’t finish');
  });

  it('is not called lost while the Metronome can save it, as it then does', async () => {
    const { user } = renderRun(running('metronome'));
    expect(chip('Elemental Burst')).not.toHaveTextContent(/Can’t finish|cannot be/);
    expect(chip('Elemental Burst')).toHaveTextContent('Needs Metronome');
    expect(chip('Elemental Burst')).toHaveAccessibleName(/Your Metronome may save it/);
    await swap(user, 'c7-c8');
    expect(chip('Elemental Burst')).toHaveAccessibleName(/Next: Lightning/);
  });

  it("is not called lost while the Jester's Mask can make its step ready", () => {
    renderRun(
      withHero(running('jesters-mask'), {
        hand: [...running().state.run.hero.hand, ...handOf('shatter')],
      }),
    );
    expect(chip('Elemental Burst')).toHaveTextContent('Needs Jester’s Mask');
  });

  it('is called lost under a Whiteout, which the Metronome cannot undo', () => {
    const move = entry(CONTENT.enemies, 'queen').moves.findIndex(({ id }) => id === 'whiteout');
    const { hero } = running('metronome').state.run;
    renderRun(withEnemies(withHero(fightAt('glacier-throne'), hero), { move }));
    expect(chip('Elemental Burst')).toHaveTextContent('Can’t finish');
  });

  it('is not called lost if two other casts would stun the Queen out of her Whiteout', () => {
    const move = entry(CONTENT.enemies, 'queen').moves.findIndex(({ id }) => id === 'whiteout');
    const start = fightAt('glacier-throne', { classId: 'rogue' });
    const hand = handOf('smoke-bomb', 'venom-dart', 'blackjack');
    const opened = afterCasts(withHero(start, { hand }), 'smoke-bomb');
    const cooling = { id: 'backstab', upgraded: false, cooldown: 1 };
    renderRun(withEnemies(withHero(opened, { hand: [...hand, cooling], surges: 1 }), { move }));
    expect(chip('Ambush')).toHaveTextContent('Unlikely to finish. An enemy is about to end it');
  });

  it('is not called lost only because the fight looks like ending first', () => {
    const opened = afterCasts(fightAt('amber-hive'), 'fire-bolt');
    renderRun(withEnemies(opened, { health: 1, statuses: [{ id: 'poison', stacks: 1 }] }));
    expect(chip('Elemental Burst')).toHaveTextContent(
      'Unlikely to finish. The fight will probably end first.',
    );
  });

  it('is no threat once a stun has cost a boss its step', async () => {
    const opened = fightAt('prism-crypt', { floor: 4 });
    const next = after(opened, { type: 'swap', move: suggestMove(battle, opened) });
    renderRun(withEnemies(next, { statuses: [{ id: 'stun', stacks: 1 }] }));
    expect(chip('Prism Lich’s')).toHaveAccessibleName(/cannot be finished/);
  });
});

describe('Surge and Overcharge', () => {
  const { mostSurges, overchargePercent } = CONTENT.stats;

  it('marks the casts that would spend a Surge, at what they then cost', async () => {
    const game = withRoom(withHero(PAIR, { surges: 1 }), { casts: 1 });
    const { user, session } = renderRun(game);
    const { cost, ability } = previewCast(game, 'fire-bolt');
    expect(cost).toBeLessThan(ability.cost);
    expect(button('Fire Bolt')).toHaveAccessibleName(
      new RegExp(`^Fire Bolt, ${cost} Ember mana: .* Spends a Surge\\.$`),
    );
    expect(region('Mana').getByText(`1/${mostSurges}`)).toBeVisible();
    expect(region('Combos').getByText(/Spend a Surge/)).toBeVisible();

    await user.keyboard('11');
    await settle();
    expect(session.game.state.run.hero.mana.ember).toBe(game.state.run.hero.mana.ember - cost);
    expect(button('Mage')).toHaveAccessibleName(new RegExp(`0 of ${mostSurges} Surges`));
    expect(button('Ice Shard')).toHaveAccessibleName(/Another cast needs a Surge/);
  });

  it('gives what Overcharge adds, and counts it in the finisher', async () => {
    const primed = afterCasts(
      withEnemies(PAIR, { health: 900, maxHealth: 900 }),
      'fire-bolt',
      'ice-shard',
    );
    const { user, session } = renderRun(withHero(primed, { overcharge: 4 }));
    const percent = 4 * overchargePercent;
    expect(region('Mana').getByText(`+${percent}%`)).toBeVisible();
    await user.keyboard('v');
    expect(lastSpoken()).toContain(`4 Overcharge adds ${percent}% damage to your next combo.`);

    await user.keyboard('3');
    const promised = lastSpoken();
    expect(promised).toContain(`Overcharge adds ${percent}%.`);
    await user.keyboard('3');
    await settle();
    const [before, now] = [primed, session.game].map(({ state }) => state.room.enemies[0].health);
    expect(promised).toContain(`Lightning: ${before - now} damage`);
    expect(document.querySelector('[data-finisher]')).toHaveTextContent(/Overcharge \+\d+/);
  });
});

describe('counts', () => {
  const everyOf = ({ triggers }) => triggers.find(({ counter }) => counter).counter.every;

  it("shows a Watcher's, which a cast moves on", async () => {
    const every = everyOf(entry(CONTENT.enemies, 'watcher').traits[0]);
    const { user } = renderRun(withEnemies(fightAt('gallery'), { health: 900, maxHealth: 900 }));
    await user.keyboard('11');
    await settle();
    expect(button('Opal Watcher')).toHaveAccessibleName(new RegExp(`Unblinking, 1 of ${every}`));
    expect(button('Opal Watcher')).toHaveTextContent(`1/${every}`);
  });

  it("shows a relic's, and names the relic as it fires", async () => {
    const every = everyOf(entry(CONTENT.relics, 'whetstone'));
    const game = withHero(withRelics(PAIR, 'whetstone'), { counters: { whetstone: every - 1 } });
    const { user } = renderRun(game);
    expect(region('Hero').getByText(`${every - 1}/${every}`)).toBeVisible();
    expect(button('Mage')).toHaveAccessibleName(new RegExp(`Whetstone, ${every - 1} of ${every}`));

    await user.keyboard('11');
    expect(screen.getByText('Whetstone')).toBeInTheDocument();
    await settle();
    expect(lastSpoken()).toContain('Whetstone takes effect. You get Strength');
    expect(button('Mage')).toHaveAccessibleName(new RegExp(`Whetstone, 0 of ${every}`));
  });
});

describe('the newer intents', () => {
  it('warns of a drain and of dulling', () => {
    const move = entry(CONTENT.enemies, 'king').moves.findIndex(({ id }) => id === 'tithe');
    renderRun(withEnemies(fightAt('empty-hall', { floor: 4 }), { move }));
    expect(button('Hollow King')).toHaveAccessibleName(
      /takes away all your Surges.*into a plain gem/,
    );
  });

  it('shows what a depth adds, though the enemy is stunned', () => {
    const depth = CONTENT.depths.findIndex(({ id }) => id === 'firedamp') + 1;
    const [{ counter, effects }] = CONTENT.depths[depth - 1].triggers;
    const about = {
      counters: { firedamp: counter.every - 1 },
      statuses: [{ id: 'stun', stacks: 1 }],
    };
    renderRun(withEnemies(withRun(fightAt('quarry'), { depth }), about));
    expect(button('Basalt Brute')).toHaveAccessibleName(
      /It is stunned, .*This still happens: It lights a fuse/,
    );
    expect(button('Basalt Brute')).toHaveTextContent(`Stunned ${effects[0].amount}`);
  });
});

describe("a relic's laws", () => {
  const board = parseBoard(DEAD.replace('OY', 'OfYf'));

  it('let two specials be swapped, read out and hinted at', async () => {
    const { user, session } = renderRun({ ...withRelics(PAIR, 'crucible'), board });
    await user.keyboard('m');
    expect(lastSpoken()).toMatch(/^1 possible swap\. a8 to b8 clears/);
    await user.keyboard('h');
    expect(lastSpoken()).toMatch(/^Hint: .*\. a8 to b8 clears/);
    await swap(user, 'a8-b8');
    expect(session.game.moves).toBe(1);
  });

  it('drop a reward early, under a banner that says chain and not combo', async () => {
    const { user } = renderRun(
      { ...withRelics(PAIR, 'loaded-die'), board: CHAIN_BOARD },
      { speed: 'normal' },
    );
    await user.click(cell('c1'));
    await user.click(cell('d1'));
    while (!screen.queryByText(/Multiplier/)) await wait(50);
    expect(screen.getByText(/^Chain ×2/)).toHaveTextContent('Multiplier');
  });
});

describe('without sight', () => {
  const hazardous = withRoom(PAIR, {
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
    [
      'i',
      /^Target: Basalt Brute.*Rime Wisp.*Fuse on a8.*Column d is locked for 2 turns\. You stand to lose/,
    ],
    [
      'v',
      /^Mage, \d+ of \d+ health\. Mana: \d+ Ember, \d+ Spark, and \d+ Tide\. 0 of \d Surges\. 0 gold\.$/,
    ],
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

describe('the hint', () => {
  const note = () => screen.queryByRole('note', { name: 'Hint' });
  const hinted = () =>
    screen.queryAllByRole('gridcell', { name: /hint/ }).map((each) => each.dataset.cell);
  const opened = afterCasts({ ...PAIR, board: FOUR_CHOICES }, 'fire-bolt');
  const SHORT = withHero(opened, { mana: { ...EMPTY_POOLS, tide: 4 } });

  it('marks a swap and says why, beside the open combo', async () => {
    const { user } = renderRun(SHORT);
    await user.click(button('Hint'));
    expect(hinted()).toEqual(SWAPS.blue.split('-'));
    expect(note()).toHaveTextContent('Swap the marked gems. That gives Tide mana for Ice Shard.');
    expect(lastSpoken()).toMatch(
      /^Hint: Swap the marked gems\. That gives Tide mana for Ice Shard\. .* clears 3 blue/,
    );
    expect(button('Elemental Burst')).toBeVisible();

    await swap(user, SWAPS.blue);
    expect(note()).toBeNull();
  });

  it('gives its reason when it comes by itself', async () => {
    renderRun(SHORT, { hint: 'short' });
    await wait(4000);
    expect(note()).toHaveTextContent('for Ice Shard');
  });

  it('names a cast to make first, and puts away the preview that would cover it', async () => {
    const { user } = renderRun(afterCasts(PAIR, 'fire-bolt', 'ice-shard'));
    await user.keyboard('1h');
    expect(preview()).toBeNull();
    expect(note()).toHaveTextContent(
      /^Cast Lightning on Brute\. That finishes Elemental Burst\. Then swap\. That /,
    );
  });
});

it('opens the menu', async () => {
  const { user } = renderRun(PAIR);
  await user.click(button('Menu'));
  expect(await find('dialog', 'Menu')).toBeInTheDocument();
});
