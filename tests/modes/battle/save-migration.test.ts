/** Runs of version 0.1 (rules 1) are migrated as they are read, and those of 0.2 need no change. */
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, it } from 'vitest';
import { playCommand } from '../../../src/engine/play';
import { openDice, seedStream } from '../../../src/engine/random';
import { movesOn } from '../../../src/engine/turn';
import { BATTLE_BOTS, chooseCommand } from '../../../src/modes/battle/bot';
import { CONTENT } from '../../../src/modes/battle/content';
import { summaryOf } from '../../../src/modes/battle/results';
import { battle } from '../../../src/modes/battle/rules/mode';
import { entry } from '../../../src/modes/battle/rules/rulebook';
import { lanesOnward } from '../../../src/modes/battle/rules/state';
import { checkSave } from '../../../src/platform/storage/format';
import { freshBrowser, openTab, plant, resume } from '../../platform/storage/tabs';

beforeEach(freshBrowser);

const [FIGHT, REWARD, CHOICE, FOURTH_FIGHT] = [
  'battle-fight',
  'battle-reward',
  'battle-choice',
  '.',
];
const SIX_FIGHTS = ['cave-mouth', 'quarry', 'onyx-gate', 'tide-pool', 'jade-shrine', 'geode-rite'];

function sample(folder) {
  const file = new URL(
    `../../platform/storage/samples/format-1/${folder}/records.json`,
    import.meta.url,
  );
  return JSON.parse(readFileSync(file)).battle.data;
}

/** `alter` turns the sample into another save that version 0.1 could have written. */
async function migrated(folder, alter = () => {}) {
  const save = sample(folder);
  alter(save.game.state, save);
  const { type, value } = await checkSave(save, 'battle');
  expect(type).toBe('valid');
  return { ...value, ...value.game.state, old: save.game.state };
}

const placeOf = ({ floors, path }) => floors[path.length - 1][path.at(-1)];
const waysOf = (map) => lanesOnward(map).map((lane) => map.floors[map.path.length][lane]);
const open = ({ windows }) => windows.filter(({ state }) => state === 'open');

function canBeWon(start) {
  return Array.from({ length: 10 }).some((_, attempt) => {
    const dice = openDice(seedStream(`${attempt}`, 'player'));
    let game = start;
    // Careless first steps make each attempt a different run.
    for (let step = 0; game.outcome === null; step++) {
      const bot = step < attempt ? BATTLE_BOTS.follower : BATTLE_BOTS.planner;
      game = playCommand(battle, game, chooseCommand(bot, game, dice)).game;
    }
    return game.outcome === 'victory';
  });
}

describe.each([FIGHT, REWARD, CHOICE, FOURTH_FIGHT])('the run in "%s"', (folder) => {
  it('keeps its hero and its figures, on a whole map that ends at a boss of its day', async () => {
    const { old, game, run, map } = await migrated(folder);
    const { kind, health, maxHealth, hand, relics } = old.hero;
    expect(run).toMatchObject({ depth: 0, kit: 0, tally: old.tally });
    expect(run.hero).toMatchObject({ kind, health, maxHealth, hand, relics });
    expect(game.rules).toBe(2);
    expect(map.floors).toHaveLength(battle.start('new', kind).state.map.floors.length);
    expect(map.floors.at(-1)).toEqual([{ kind: 'boss', encounter: 'prism-crypt', next: [] }]);
  });

  it('is the same at every opening, and once it has been stored again', async () => {
    const { value } = await checkSave(sample(folder));
    expect((await checkSave(sample(folder))).value).toEqual(value);
    expect((await checkSave(JSON.parse(JSON.stringify(value)))).value).toEqual(value);
  });

  it('can be won', { tags: 'long', timeout: 120_000 }, async () => {
    expect(canBeWon((await migrated(folder)).game)).toBe(true);
  });
});

describe.each(['fight', 'reward', 'route', 'camp', 'shop', 'event'])(
  'the run that version 0.2 left at a %s',
  (name) => {
    const folder = `0.2-battle-${name}`;

    it('opens as it was, and stays a run of rules 2 as it is played on', async () => {
      const { old, game } = await migrated(folder);
      expect(game.state).toEqual(old);
      const command = chooseCommand(BATTLE_BOTS.follower, game, openDice(seedStream('', 'player')));
      expect(playCommand(battle, game, command).game.rules).toBe(2);
    });

    it('can be won', { tags: 'long', timeout: 120_000 }, async () => {
      expect(canBeWon((await migrated(folder)).game)).toBe(true);
    });
  },
);

describe('a fight', () => {
  it.each([FIGHT, FOURTH_FIGHT])(
    'in "%s" keeps its enemies, turn and open combos',
    async (folder) => {
      const { old, run, map, room } = await migrated(folder);
      expect(placeOf(map).encounter).toBe(old.path.at(-1));
      expect(old.enemies).toMatchObject(
        room.enemies.map(({ kind, health, maxHealth, move, statuses }) => ({
          kind,
          health,
          maxHealth,
          move,
          statuses,
        })),
      );
      expect(room).toMatchObject({
        target: old.target,
        turn: old.turn,
        casts: old.hasCast ? 1 : 0,
      });
      expect(run.hero.windows).toEqual(old.hero.windows);
      expect(run.tally.fightsWon).toBe(old.path.length - 1);
    },
  );

  it('has armour as a status', async () => {
    const { room } = await migrated(FIGHT, ({ enemies }) => (enemies[0].armoured = true));
    expect(room.enemies[0].statuses).toEqual([{ id: 'armour', stacks: 1 }]);
  });

  it('has what no longer fits in a pool as Overcharge', async () => {
    const { poolSize } = CONTENT.stats;
    const mana = { ember: poolSize + 3, spark: 0, tide: poolSize };
    const { run } = await migrated(FIGHT, ({ hero }) => (hero.mana = mana));
    expect(run.hero).toMatchObject({ mana: { ...mana, ember: poolSize }, overcharge: 3 });
  });

  it('has as few steps to go in a combo that has since grown', async () => {
    const { run } = await migrated(FIGHT, ({ hero }) => (hero.windows[0].combo = 'wildfire'));
    expect(open(run.hero)[0].step).toBe(entry(CONTENT.combos, 'wildfire').steps.length - 1);
  });

  it('late in the run leads on to a shop, with gold for the rooms that were never there', async () => {
    const { run, map } = await migrated(FIGHT, (old) => (old.path = SIX_FIGHTS));
    expect(placeOf(map).kind).toBe('elite');
    expect(waysOf(map).map(({ kind }) => kind)).toContain('shop');
    expect(run.gold).toBeGreaterThan(3 * CONTENT.economy.prices.relic);
  });

  it('with the boss is in the last room', async () => {
    const { map } = await migrated(FIGHT, (old) => (old.path = [...SIX_FIGHTS, 'magma-core']));
    expect(placeOf(map)).toEqual({ kind: 'boss', encounter: 'magma-core', next: [] });
  });
});

describe('between fights', () => {
  it('the same rewards are on offer, and the last fight’s statuses are gone', async () => {
    const { old, run, room } = await migrated(REWARD);
    expect(room.offers).toEqual(old.rewards.map((prize) => ({ choice: null, prize, gold: 0 })));
    expect(old.hero.statuses).not.toEqual([]);
    expect(run).toMatchObject({ phase: 'choosingReward', hero: { statuses: [] } });
  });

  it('the same two fights are the ways onward', async () => {
    const { run, map } = await migrated(CHOICE);
    expect(run.phase).toBe('choosingRoute');
    expect(waysOf(map)).toMatchObject([
      { kind: 'fight', encounter: 'cold-spring' },
      { kind: 'elite', encounter: 'frozen-quarry' },
    ]);
  });

  it('a shop comes before a late choice, such as that of the boss', async () => {
    const encounters = ['glacier-throne', 'magma-core'];
    const { game, run, map, room, pending } = await migrated(CHOICE, (old, save) => {
      Object.assign(old, { path: SIX_FIGHTS, encounters });
      save.pending = { type: 'chooseEncounter', index: 1 };
    });
    expect([run.phase, pending]).toEqual(['shopping', null]);
    expect(run.gold).toBeGreaterThan(Math.max(...room.offers.map(({ gold }) => gold)));
    expect(waysOf(map).map(({ encounter }) => encounter)).toEqual(encounters);
    expect(canBeWon(game)).toBe(true);
  }, 60_000);
});

describe('a command that had not come to rest', () => {
  async function resumed(folder, command, alter = () => {}) {
    const { game, pending } = await migrated(folder, (old, save) => {
      save.pending = command;
      alter(old);
    });
    return pending && playCommand(battle, game, pending).game.state;
  }

  it('is played if it is a swap, and the enemies answer it', async () => {
    const { game, room } = await migrated(FIGHT);
    const after = await resumed(FIGHT, { type: 'swap', move: movesOn(battle, game)[0] });
    expect(after.room.turn).toBe(room.turn + 1);
  });

  it('takes the same reward', async () => {
    const { run } = await resumed(REWARD, { type: 'takeReward', index: 2 });
    expect(run.hero.relics).toContain('storm-glass');
  });

  it('starts the same fight', async () => {
    const { room } = await resumed(CHOICE, { type: 'chooseEncounter', index: 1 });
    expect(room.id).toBe('frozen-quarry');
  });

  it('is cast even if the ability has since become dearer', async () => {
    const { cost } = entry(CONTENT.abilities, 'fire-bolt');
    const cast = { type: 'cast', ability: 'fire-bolt' };
    const { room } = await resumed(FIGHT, cast, ({ hero }) => (hero.mana.ember = cost - 1));
    expect(room.casts).toBe(1);
  });

  it('is left for the player to cast again if it now needs an aim', async () => {
    const { game, pending } = await migrated(FIGHT, ({ hero }, save) => {
      hero.hand.push({ id: 'wind-gust', upgraded: false, cooldown: 0 });
      save.pending = { type: 'cast', ability: 'wind-gust' };
    });
    expect(pending).toBeNull();
    expect(battle.refusal(game, { type: 'cast', ability: 'wind-gust', aim: 0 })).toBeNull();
  });
});

it.each([
  ['victory', REWARD, [...SIX_FIGHTS, 'magma-core'], { fightsWon: 7, room: 15 }],
  ['defeat', FIGHT, ['cave-mouth'], { fightsWon: 0, room: 1 }],
])('a run that ended in %s stays ended', async (outcome, folder, path, summary) => {
  const { game, run } = await migrated(folder, (old, save) => {
    Object.assign(old, { path, rewards: [], run: { phase: outcome } });
    save.game.outcome = outcome;
  });
  expect([game.outcome, run.phase]).toEqual([outcome, outcome]);
  expect(summaryOf(game.state)).toMatchObject(summary);
});

it('opens from the note of a closing page', async () => {
  const save = { ...sample(REWARD), pending: { type: 'takeReward', index: 0 } };
  const basis = { type: 'read', revision: null };
  const change = {
    type: 'save',
    slot: 'battle',
    basis,
    revision: 'a.1',
    save,
    chunks: {},
    gain: null,
  };
  localStorage.setItem('gemmatch:unsaved:1:a', JSON.stringify([change]));
  const journal = await resume((await openTab()).store, 'battle');
  const { game } = playCommand(battle, (await migrated(REWARD)).game, { type: 'take', index: 0 });
  expect(journal.game).toEqual(game);
});

it('reads its old commands in a full chunk of the log', async () => {
  const save = sample(CHOICE);
  await plant('battle', { format: 1, revision: 'a.1', data: { ...save, chunks: 1, tail: [] } });
  await plant(`log:${save.id}:0`, { format: 1, data: save.tail });
  const commands = await (await resume((await openTab()).store, 'battle')).commands();
  expect(commands).toHaveLength(save.length);
  expect(commands.at(-1)).toEqual({ type: 'take', index: 0 });
});

it.each([
  ['an eighth fight', (old) => (old.path = [...SIX_FIGHTS, 'quarry', 'quarry'])],
  ['no fight to choose', (old) => (old.encounters = [])],
  ['a target that is not there', (old) => (old.target = 3)],
])('is damaged with %s', async (_, alter) => {
  const save = sample(CHOICE);
  alter(save.game.state);
  expect((await checkSave(save)).type).toBe('damaged');
});
