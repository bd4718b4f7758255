/** Runs to start a test from. They take their numbers from the content, so retuning breaks nothing. */
import type { Command } from '../../../../src/engine/commands';
import { playCommand } from '../../../../src/engine/play';
import { CONTENT } from '../../../../src/modes/battle/content';
import { lineUp } from '../../../../src/modes/battle/rules/fight';
import { lawsOf } from '../../../../src/modes/battle/rules/listeners';
import { battle } from '../../../../src/modes/battle/rules/mode';
import type { BattleGame, BattleState, Enemy } from '../../../../src/modes/battle/rules/state';
import type { Hero, Room, Run } from '../../../../src/modes/battle/rules/state';

const pools = (each: number) => ({ ember: each, spark: each, tide: each });
export const FULL_POOLS = pools(CONTENT.stats.poolSize);
export const EMPTY_POOLS = pools(0);

export const handOf = (...ids: string[]) => ids.map((id) => ({ id, upgraded: false, cooldown: 0 }));

export const changed = (game: BattleGame, state: Partial<BattleState>): BattleGame => ({
  ...game,
  state: { ...game.state, ...state },
});

export const withRun = (game: BattleGame, run: Partial<Run>) =>
  changed(game, { run: { ...game.state.run, ...run } });

export const withRoom = (game: BattleGame, room: Partial<Room>) =>
  changed(game, { room: { ...game.state.room, ...room } });

export const withHero = (game: BattleGame, hero: Partial<Hero>) =>
  withRun(game, { hero: { ...game.state.run.hero, ...hero } });

export const withEnemies = (game: BattleGame, change: Partial<Enemy>) =>
  withRoom(game, { enemies: game.state.room.enemies.map((enemy) => ({ ...enemy, ...change })) });

/** In place of those held, and with the laws that they make. */
export function withRelics(game: BattleGame, ...relics: string[]): BattleGame {
  const next = withHero(game, { relics });
  return { ...next, laws: lawsOf(CONTENT, next.state) };
}

export const after = (game: BattleGame, command: Command) =>
  playCommand(battle, game, command).game;

/** The hero on a floor (from 0), having taken the leftmost way there. The room is left as it was. */
function onFloor(game: BattleGame, floor: number): BattleGame {
  const { floors } = game.state.map;
  const path = [0];
  while (path.length <= floor) path.push(floors[path.length - 1][path.at(-1)!].next[0]);
  return changed(game, { map: { floors, path } });
}

/** A later fight of a run, with the pools full. */
export function fightAt(encounter: string, { classId = 'mage', floor = 1 } = {}): BattleGame {
  const game = onFloor(withHero(battle.start('screen', classId), { mana: FULL_POOLS }), floor);
  const { floors, path } = game.state.map;
  const kind = floors[floor][0].kind === 'boss' ? 'boss' : 'fight';
  const here = floors[floor].with(path[floor], { ...floors[floor][path[floor]], kind, encounter });
  return withRoom(changed(game, { map: { floors: floors.with(floor, here), path } }), {
    kind,
    id: encounter,
    enemies: lineUp(CONTENT, encounter, floor),
  });
}

/** Makes the casts one after another, as if no turn passed between them. An aimed one goes at a8. */
export function afterCasts(start: BattleGame, ...abilities: string[]): BattleGame {
  return abilities.reduce((game, ability) => {
    const aim = CONTENT.abilities.find(({ id }) => id === ability)?.aim ? 0 : undefined;
    const next = after(game, { type: 'cast', ability, aim });
    const { hand, mana } = start.state.run.hero;
    return withRoom(withHero(next, { hand, mana }), { casts: 0 });
  }, start);
}

/** One step from the end of a combo, which is the hero's or else every enemy's that may use it. */
export function primedFor(game: BattleGame, combo: string): BattleGame {
  const { classes, steps, window: turnsLeft } = CONTENT.combos.find(({ id }) => id === combo)!;
  const open = { combo, state: 'open', step: steps.length - 1, turnsLeft, began: 1 } as const;
  const on = (id: number) => ({ windows: [{ ...open, lastTarget: id, targets: [id] }] });
  const { run, room } = game.state;
  if (classes.includes(run.hero.kind)) return withHero(game, on(room.target));
  const enemies = room.enemies.map((each) =>
    classes.includes(each.kind) ? { ...each, ...on(0) } : each,
  );
  return withRoom(game, { enemies });
}

/** One Fire Bolt from winning the fight. */
export const nearlyWon = (floor = 1) => withEnemies(fightAt('quarry', { floor }), { health: 1 });

export const atReward = (floor = 1) =>
  after(nearlyWon(floor), { type: 'cast', ability: 'fire-bolt' });

/** The hero's first combos that the hand can finish, each one step in. */
function openWindows(classId: string, hand: string[], count: number): Hero['windows'] {
  const canTake = ({ ability }) =>
    hand.includes(ability) || CONTENT.feats.some(({ id }) => id === ability);
  return CONTENT.combos
    .filter(({ classes, steps }) => classes.includes(classId) && steps.slice(1).every(canTake))
    .slice(0, count)
    .map(({ id, window }) => ({
      combo: id,
      state: 'open',
      step: 1,
      turnsLeft: window,
      lastTarget: 1,
      targets: [1],
      began: 1,
    }));
}

/** A late fight with a full, upgraded hand, open combos, and every kind of mark on show. */
function crowd(encounter: string, classId: string, abilities: string, combos = 3): BattleGame {
  const start = fightAt(encounter, { classId, floor: 12 });
  const hand = abilities.split(' ');
  const stacks = (...ids: string[]) => ids.map((id) => ({ id, stacks: 2 }));
  const marked = withEnemies(start, {
    health: 199,
    maxHealth: 199,
    block: 3,
    statuses: stacks('burn', 'chill', 'exposed'),
  });
  const relics = 'echo-shell duelists-clasp powder-horn healing-moss war-drum abacus metronome';
  const laden = withHero(withRelics(marked, ...start.state.run.hero.relics, ...relics.split(' ')), {
    hand: handOf(...hand).map((held) => ({ ...held, upgraded: true })),
    windows: openWindows(classId, hand, combos),
    block: 4,
    surges: 2,
    overcharge: 24,
    statuses: stacks('strength', 'weak'),
  });
  return withRoom(laden, {
    turn: CONTENT.stats.rageTurn,
    casts: 1,
    fuses: [{ tile: start.board[0]!.id, turns: 1, damage: 6, owner: 1 }],
    locks: [{ column: 7, turns: 2, owner: 1 }],
  });
}

const MAGE_HAND = 'fire-bolt ice-shard lightning wind-gust meteor';
const ruin = { combo: 'prismatic-ruin', state: 'open', step: 1, turnsLeft: 3 } as const;

export const CROWDS = {
  'a Mage against three': crowd('inner-court', 'mage', MAGE_HAND),
  'a Warrior against three': withRoom(
    crowd('cinder-nest', 'warrior', 'crushing-blow slash shield-bash earthshaker shield-wall'),
    { target: 2 },
  ),
  'a Rogue against two': crowd(
    'black-vault',
    'rogue',
    'twin-daggers venom-dart backstab ricochet blackjack',
  ),
  'five open combos': withEnemies(crowd('prism-crypt', 'mage', MAGE_HAND, 4), {
    move: 1,
    windows: [{ ...ruin, lastTarget: 0, targets: [0], began: 1 }],
  }),
};
