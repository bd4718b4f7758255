/** Seeded Battles with the shipped content, in far more mixtures than play would bring. No bot plays them. */
import { CELLS } from '../../../../src/engine/board';
import type { Command } from '../../../../src/engine/commands';
import { playCommand } from '../../../../src/engine/play';
import { openDice, pick, seedStream, shuffled, type Dice } from '../../../../src/engine/random';
import { hasRun } from '../../../../src/engine/runs';
import { createTile } from '../../../../src/engine/tile';
import { movesOn, previewSwap } from '../../../../src/engine/turn';
import { encountersFor } from '../../../../src/modes/battle/checks/uses';
import { CONTENT } from '../../../../src/modes/battle/content';
import { aimsOf } from '../../../../src/modes/battle/rules/aim';
import { windowOf } from '../../../../src/modes/battle/rules/combos';
import type { CastCommand } from '../../../../src/modes/battle/rules/commands';
import { FIGHT_KINDS, type Listener } from '../../../../src/modes/battle/rules/definitions';
import type { RoomKind } from '../../../../src/modes/battle/rules/definitions';
import { playDraft } from '../../../../src/modes/battle/rules/draft';
import { leaveFight } from '../../../../src/modes/battle/rules/fight';
import { lawsOf, statOf, triggersOf } from '../../../../src/modes/battle/rules/listeners';
import { battle } from '../../../../src/modes/battle/rules/mode';
import { legalCasts, legalTakes } from '../../../../src/modes/battle/rules/refusal';
import { combosInHand, entry, idsInHand } from '../../../../src/modes/battle/rules/rulebook';
import { lackedFor } from '../../../../src/modes/battle/rules/rulebook';
import { emptyRoom, lanesOnward, type BattleGame } from '../../../../src/modes/battle/rules/state';
import type { Hero, Room, Run } from '../../../../src/modes/battle/rules/state';

/** For a longer search: `BATTLE_EFFORT=100 npx vitest run tests/modes --testTimeout 0`. */
export const EFFORT = Number(process.env.BATTLE_EFFORT ?? 1);

export const diceFor = (seed: string): Dice => openDice(seedStream(seed, 'test'));
export const idsOf = (entries: readonly { id: string }[]) => entries.map(({ id }) => id);

const withRun = (game: BattleGame, changes: Partial<Run>): BattleGame => ({
  ...game,
  state: { ...game.state, run: { ...game.state.run, ...changes } },
});
export const withRoom = (game: BattleGame, changes: Partial<Room>): BattleGame => ({
  ...game,
  state: { ...game.state, room: { ...game.state.room, ...changes } },
});
export const withHero = (game: BattleGame, changes: Partial<Hero>): BattleGame =>
  withRun(game, { hero: { ...game.state.run.hero, ...changes } });

export function withRelics(game: BattleGame, relics: readonly string[], rules = battle.rules) {
  const next = withHero(game, { relics: [...new Set(relics)] });
  return { ...next, laws: lawsOf(rules, next.state) };
}

export function withFullPools(game: BattleGame): BattleGame {
  const [full, surges] = ['poolSize', 'mostSurges'].map((stat) =>
    statOf(battle.rules, game.state, stat),
  );
  return withHero(game, { mana: { ember: full, spark: full, tide: full }, surges });
}

/** What a scenario must have. Chance settles the rest. */
export interface Wanted {
  readonly combo?: string;
  readonly ability?: string;
  readonly relics?: readonly string[];
  readonly depth?: number;
  readonly room?: RoomKind;
  readonly encounter?: string;
  readonly event?: string;
}

/** The largest line-up that has an enemy, and an ability of a type that these traits wait for. */
export function wantedFor(enemy: string, traits: readonly Listener[] = []): Wanted {
  const lineUps = CONTENT.encounters.filter(({ enemies }) => enemies.includes(enemy));
  const types = traits.flatMap(triggersOf).flatMap((trigger) => trigger.if?.is ?? []);
  const deals = ({ effects }) => effects.some(({ damageType }) => types.includes(damageType));
  return {
    encounter: lineUps.toSorted((a, b) => b.enemies.length - a.enemies.length).at(0)?.id,
    ability: CONTENT.abilities.find(deals)?.id,
  };
}

const FLOORS = CONTENT.acts.flatMap((act) => act.floors.map((floor) => ({ act, floor })));

/** Every fight that a map can hold. */
const FIGHTS = FLOORS.flatMap(({ act, floor }, index) =>
  FIGHT_KINDS.filter((kind) => floor.rooms.includes(kind)).flatMap((kind) =>
    encountersFor(CONTENT, act, floor, kind).map((encounter) => ({ index, kind, encounter })),
  ),
);

function placeFor(dice: Dice, { room, encounter }: Wanted) {
  if (room && !FIGHT_KINDS.includes(room)) return { index: 1, kind: room, encounter: null };
  return pick(
    dice,
    FIGHTS.filter((each) =>
      encounter ? each.encounter === encounter : each.kind === (room ?? each.kind),
    ),
  );
}

function handFor(dice: Dice, { combo, ability }: Wanted) {
  const ownerOfCombo = combo && entry(CONTENT.combos, combo).classes[0];
  const heroClass =
    CONTENT.classes.find(({ id, abilities }) =>
      combo ? id === ownerOfCombo : abilities.includes(ability),
    ) ?? pick(dice, CONTENT.classes);
  const combos = CONTENT.combos.filter(({ classes }) => classes.includes(heroClass.id));
  const { steps } = combos.find(({ id }) => id === combo) ?? pick(dice, combos);
  const ids = [
    ...lackedFor(CONTENT, steps, []),
    ...heroClass.abilities.filter((id) => id === ability),
    ...shuffled(dice, heroClass.abilities),
  ];
  const hand = [...new Set(ids)].slice(0, CONTENT.handSize - dice.below(2));
  return {
    heroClass,
    hand: hand.map((id) => ({ id, upgraded: dice.below(2) === 0, cooldown: 0 })),
  };
}

/** A run that has one way on, into the room that is wanted. */
function threshold(seed: string, dice: Dice, wanted: Wanted): BattleGame {
  const { heroClass, hand } = handFor(dice, wanted);
  const depth = wanted.depth ?? dice.below(CONTENT.depths.length + 1);
  const { game } = playDraft(
    battle.rules,
    battle.start(seed, `${heroClass.id} ${depth}`),
    leaveFight,
  );
  const { index, ...place } = placeFor(dice, wanted);
  const floors = game.state.map.floors.map(([first], floor) => [
    { ...first, ...(floor === index && place), next: first.next.length > 0 ? [0] : [] },
  ]);
  const state = {
    ...game.state,
    map: { floors, path: Array(index).fill(0) },
    room: emptyRoom('camp', null),
  };

  const events = wanted.event ? idsOf(CONTENT.events).filter((id) => id !== wanted.event) : [];
  const chosen = withRun(
    { ...game, state },
    { phase: 'choosingRoute', events, gold: dice.below(150) },
  );
  const relics = [
    ...(wanted.relics ?? []),
    ...shuffled(dice, idsOf(CONTENT.relics)).slice(0, dice.below(8)),
  ];
  const health = Math.max(1, heroClass.health - dice.below((heroClass.health * 0.7) | 0));
  return withRelics(withHero(chosen, { hand, health }), relics);
}

/** Puts each counter of these relics, traits or depths somewhere along its count. */
function countersFor(dice: Dice, listeners) {
  return Object.fromEntries(
    listeners.flatMap((listener) =>
      triggersOf(listener).flatMap(({ counter }) =>
        counter?.every ? [[listener.id, dice.below(counter.every)]] : [],
      ),
    ),
  );
}

/** As if the fight had been going on for a while. */
function underWay(game: BattleGame, dice: Dice): BattleGame {
  const { run, room } = game.state;
  const enemies = room.enemies.map((enemy) => {
    const { moves, traits } = entry(CONTENT.enemies, enemy.kind);
    const health = dice.below(3) === 0 ? 1 + dice.below(enemy.health) : enemy.health;
    const counters = countersFor(dice, [...traits, ...CONTENT.depths]);
    return { ...enemy, health, counters, move: dice.below(moves.length) };
  });
  const counters = countersFor(
    dice,
    run.hero.relics.map((id) => entry(CONTENT.relics, id)),
  );
  const turn = 1 + dice.below(CONTENT.stats.rageTurn);
  return withHero(withRoom(game, { enemies, turn }), { counters, overcharge: dice.below(4) });
}

const SPECIALS = [
  'flame',
  'flame',
  'flame',
  'star',
  'multiplier',
  'hypercube',
  'wildcard',
  'rainbow',
];

/** Now and then fills the pools, and turns a gem or two into specials. */
function stirred(game: BattleGame, dice: Dice): BattleGame {
  let { board } = game;
  for (let left = dice.below(3); left > 0; left--) {
    const [cell, kind] = [pick(dice, CELLS), pick(dice, SPECIALS)];
    const { id, colour } = board[cell]!;
    const hasColour = kind === 'flame' || kind === 'star' || kind === 'multiplier';
    const changed = board.with(cell, createTile(id, { kind, colour: hasColour ? colour : null }));
    if (colour !== null && !hasRun(changed)) board = changed;
  }
  const next = movesOn(battle, { ...game, board }).length > 0 ? { ...game, board } : game;
  return dice.below(3) === 0 ? next : withFullPools(next);
}

/** Every legal cast, each with an aim drawn by chance if it needs one. */
export function castsIn(game: BattleGame, dice: Dice): CastCommand[] {
  return legalCasts(battle.rules, game.state).flatMap((command) => {
    const ability = entry(CONTENT.abilities, command.ability);
    if (!ability.aim) return [command];
    const aims = aimsOf(game.board, ability);
    return aims.length > 0 ? [{ ...command, aim: pick(dice, aims) }] : [];
  });
}

/** A legal command. It leans towards the steps of combos, and swaps that make or set off specials. */
export function eagerCommand(game: BattleGame, dice: Dice): Command {
  const { run, map } = game.state;
  if (run.phase === 'choosingRoute') return { type: 'travel', lane: pick(dice, lanesOnward(map)) };
  if (run.phase !== 'fighting')
    return pick(dice, [{ type: 'leave' }, ...legalTakes(battle.rules, game.state)]);

  const awaited = combosInHand(CONTENT, run.hero.kind, idsInHand(run.hero)).map(({ id, steps }) => {
    const { state, step } = windowOf(run.hero, id);
    return steps[state === 'open' ? step : 0].ability;
  });
  const casts = castsIn(game, dice);
  const steps = casts.filter(({ ability }) => awaited.includes(ability));
  if (steps.length > 0 && dice.below(6) > 0) return pick(dice, steps);
  if (casts.length > 0 && dice.below(3) === 0) return pick(dice, casts);
  const moves = movesOn(battle, game);
  const rich =
    dice.below(2) === 0 ? [] : moves.filter((move) => previewSwap(game, move).cells.length > 3);
  return { type: 'swap', move: pick(dice, rich.length > 0 ? rich : moves) };
}

export interface Turn {
  readonly game: BattleGame;
  readonly command: Command;
}

/** The commands from the door of one room to the choice of the next, each with the game it is played on. */
export function scenario(seed: string, wanted: Wanted = {}, mostCommands = 12): Turn[] {
  const dice = diceFor(seed);
  const turns: Turn[] = [];
  let game = threshold(seed, dice, wanted);
  do {
    const command = eagerCommand(game, dice);
    turns.push({ game, command });
    game = playCommand(battle, game, command).game;
    if (game.state.run.phase !== 'fighting') continue;
    if (command.type === 'travel') game = underWay(game, dice);
    if (command.type !== 'cast') game = stirred(game, dice);
  } while (
    turns.length < mostCommands &&
    !game.outcome &&
    game.state.run.phase !== 'choosingRoute'
  );
  return turns;
}
