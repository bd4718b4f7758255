import { describe, expect, it } from 'vitest';
import type { Command } from '../../../../src/engine/commands';
import { eventsOfType } from '../../../../src/engine/events';
import { playCommands } from '../../../../src/engine/play';
import { openDice, seedStream, seedStreams } from '../../../../src/engine/random';
import { BATTLE_BOTS, chooseCommand, playRun } from '../../../../src/modes/battle/bot';
import { simulateRuns } from '../../../../src/modes/battle/bot';
import { battleHint } from '../../../../src/modes/battle/bot/hint';
import { damage, scale } from '../../../../src/modes/battle/content/effects';
import { battle } from '../../../../src/modes/battle/rules/mode';
import { legalCasts } from '../../../../src/modes/battle/rules/refusal';
import { combosInHand, idsInHand } from '../../../../src/modes/battle/rules/rulebook';
import type { BattleGame } from '../../../../src/modes/battle/rules/state';
import { arena as anyArena, combo, foe, monk, type Setup } from '../rules/arena';

/** With nothing in hand that changes the board, so that the best cast is plain to see. */
const arena = (setup: Setup) =>
  anyArena({ classes: [monk(['jab', 'hook', 'kick', 'brace', 'daze'])], ...setup });

const dice = (seed = 'bot') => openDice(seedStream(seed, 'test'));

const combosOf = ({ run: { hero } }) => combosInHand(battle.rules, hero.kind, idsInHand(hero));

function choice(
  name: keyof typeof BATTLE_BOTS,
  { mode, game }: ReturnType<typeof arena>,
  seed?: string,
) {
  return chooseCommand({ ...BATTLE_BOTS[name], mode }, game, dice(seed));
}

describe.each(Object.entries(BATTLE_BOTS))('the %s bot', (_, bot) => {
  it('plays a run to its end, which its commands replay', { tags: 'long' }, () => {
    const { game, commands, turnsPerFight, combosFinished } = playRun(bot, 'mage', 'replay', 1000);
    expect(game.outcome).not.toBeNull();
    expect(playCommands(bot.mode, bot.mode.start('replay', 'mage'), commands)).toEqual(game);
    const sum = (counts: readonly number[]) => counts.reduce((all, count) => all + count, 0);
    expect([sum(turnsPerFight), sum(Object.values(combosFinished))]).toEqual([
      game.state.run.tally.turns,
      game.state.run.tally.combos,
    ]);
  });

  it('chooses the same when only the seed, the refills and the dice differ', () => {
    const games: BattleGame[] = [];
    playRun(bot, 'warrior', 'blind', 12, ({ game }) => game.outcome === null && games.push(game));
    for (const game of games) {
      // With a blast in hand, knowing the refills would change the choice.
      const hand = [
        { id: 'earthshaker', upgraded: false, cooldown: 0 },
        ...game.state.run.hero.hand.slice(0, 3),
      ];
      const { run } = game.state;
      const real = {
        ...game,
        state: { ...game.state, run: { ...run, hero: { ...run.hero, hand } } },
      };
      const other = { ...real, seed: 'other', streams: seedStreams('other') };
      expect(chooseCommand(bot, other, dice())).toEqual(chooseCommand(bot, real, dice()));
    }
  });
});

it('stops a run, unwon, at the limit of moves', () => {
  const trial = { games: 2, seed: 'short', maxMoves: 3 };
  expect(simulateRuns(BATTLE_BOTS.greedy, 'rogue', trial)).toMatchObject({ moves: 6, winRate: 0 });
});

it('lets the random bot choose every legal cast, or none', () => {
  const fight = arena({ enemies: [foe('a'), foe('b')] });
  const chosen = Array.from({ length: 150 }, (_, seed) => choice('random', fight, `${seed}`));
  const kinds = new Set(
    chosen.map((command) => (command.type === 'swap' ? 'none' : JSON.stringify(command))),
  );
  expect(kinds.size).toBe(legalCasts(fight.mode.rules, fight.state).length + 1);
  // Four abilities on either enemy, one on oneself, and no cast.
  expect(kinds.size).toBe(10);
});

it('lets the greedy bot take the most damage now, a combo included', () => {
  const fight = arena({
    combos: [combo('test', 'hook jab:same', [scale(300)])],
  });
  expect(choice('greedy', fight)).toMatchObject({ ability: 'kick' });
  fight.cast('hook', 2);
  fight.pass();
  expect(choice('greedy', fight)).toEqual({ type: 'cast', ability: 'jab', target: 2 });
});

describe('the planner', () => {
  it('opens a combo instead of taking more damage now', () => {
    const fight = arena({
      combos: [combo('test', 'jab hook', [scale(500)])],
    });
    expect(choice('planner', fight)).toMatchObject({ ability: 'jab' });
  });

  it('stuns the enemy that would kill it', () => {
    const fight = arena({ enemies: [foe('a'), foe('b', [[damage(90)], []])] });
    expect(choice('planner', fight)).toEqual({ type: 'cast', ability: 'daze', target: 2 });
  });
});

it('lets the comboless bot finish combos that pay nothing', () => {
  const bonuses: unknown[] = [];
  playRun(BATTLE_BOTS.comboless, 'warrior', 'plain', 30, ({ events }) => {
    for (const event of eventsOfType(events, 'comboCompleted'))
      if (event.owner.id === 0) bonuses.push(event.bonuses.length);
  });
  expect(new Set(bonuses)).toEqual(new Set([0]));
});

describe('the follower', () => {
  const combos = [combo('test', 'jab hook', [scale(200)])];

  it('casts what opens a combo, and then what carries it on', () => {
    const fight = arena({ combos });
    expect(choice('follower', fight)).toMatchObject({ ability: 'jab' });
    fight.cast('jab', 1);
    fight.pass();
    expect(choice('follower', fight)).toMatchObject({ ability: 'hook' });
  });
});

describe('the bots that are the planner in part', () => {
  const games: BattleGame[] = [];
  playRun(BATTLE_BOTS.planner, 'rogue', 'parts', 12, ({ game }) => games.push(game));
  const [inFights, between] = [true, false].map((isFight) =>
    games.filter(({ state }) => (state.run.phase === 'fighting') === isFight),
  );
  const choices = (name: keyof typeof BATTLE_BOTS, among: BattleGame[]) =>
    among.map((game, index) => chooseCommand(BATTLE_BOTS[name], game, dice(`${index}`)));
  const butSwaps = (commands: Command[]) =>
    commands.map((each) => (each.type === 'swap' ? 'swap' : each));

  it('lets blind differ only in its swaps', () => {
    expect(butSwaps(choices('blind', games))).toEqual(butSwaps(choices('planner', games)));
    expect(choices('blind', inFights)).not.toEqual(choices('planner', inFights));
  });

  it('lets drifter differ only between fights', () => {
    expect(choices('drifter', inFights)).toEqual(choices('planner', inFights));
    const again = Array.from({ length: 10 }, () => between).flat();
    expect(choices('drifter', again)).not.toEqual(choices('planner', again));
  });
});

it('counts each loss in its room, and gives no best hit without a win', () => {
  const floors: number[] = [];
  const trial = { games: 5, seed: 'losses', maxMoves: 1000 };
  const figures = simulateRuns(BATTLE_BOTS.random, 'mage 10 1', trial, ({ game }) =>
    floors.push(game.state.map.path.length - 1),
  );
  expect(figures.lossesByRoom).toEqual(
    Array.from({ length: 15 }, (_, room) => floors.filter((floor) => floor === room).length),
  );
  expect(figures).toMatchObject({ winRate: 0, medianBestHit: null, medianFirstBestHit: null });
});

describe('the newcomer', () => {
  const combos = [combo('test', 'jab hook', [scale(200)])];

  it('casts the biggest figure, unless a card opens or finishes a combo', () => {
    expect(choice('newcomer', arena({}))).toMatchObject({ ability: 'kick' });
    const fight = arena({ combos });
    expect(choice('newcomer', fight)).toMatchObject({ ability: 'jab' });
    fight.cast('jab', 1);
    fight.pass();
    expect(choice('newcomer', fight)).toMatchObject({ ability: 'hook' });
  });

  it('takes a sure win over an opener', () => {
    const fight = arena({ combos, enemies: [foe('a', [[]], [], 10)] });
    expect(choice('newcomer', fight)).toMatchObject({ ability: 'kick' });
  });

  it('never meets an elite or breaks a combo, and rests only when it is hurt', () => {
    const rests: boolean[] = [];
    for (const seed of ['one', 'two', 'three']) {
      let before = battle.start(seed, 'mage 0 2').state;
      playRun(BATTLE_BOTS.newcomer, 'mage 0 2', seed, 40, ({ game: { state }, events }) => {
        const { phase, hero } = before.run;
        expect(state.room.kind).not.toBe('elite');
        expect(combosOf(state)).toEqual(expect.arrayContaining(combosOf(before)));
        if (phase === 'camping') {
          const hasRested = events.some(({ type }) => type === 'choiceMade');
          rests.push(hasRested === 2 * hero.health < hero.maxHealth);
        }
        before = state;
      });
    }
    expect(new Set(rests)).toEqual(new Set([true]));
  });
});

it('lets hinted differ from the newcomer only by playing the swap that the Hint shows', () => {
  const games: BattleGame[] = [];
  playRun(BATTLE_BOTS.newcomer, 'warrior', 'hints', 10, ({ game }) => games.push(game));
  for (const game of games) {
    const own = chooseCommand(BATTLE_BOTS.newcomer, game, dice());
    expect(chooseCommand(BATTLE_BOTS.hinted, game, dice())).toEqual(
      own.type === 'swap' ? { type: 'swap', move: battleHint(battle.rules, game).move } : own,
    );
  }
});
