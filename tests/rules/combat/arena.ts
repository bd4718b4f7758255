/** A small fight with round numbers, so that retuning the shipped content breaks no rule test. */
import { block, convert, damage, status } from '../../../src/content/effects';
import { createBattle } from '../../../src/modes/battle';
import { windowOf } from '../../../src/rules/combat/combos';
import type { Ability, Bonus, Combo, Content, Effect } from '../../../src/rules/combat/definitions';
import type { EnemyKind, Status, TargetRule, Trait } from '../../../src/rules/combat/definitions';
import { combatantOf, type BattleState, type Hero } from '../../../src/rules/combat/state';
import type { Command } from '../../../src/rules/commands';
import { eventsOfType, type GameEvent } from '../../../src/rules/events';
import { parseBoard, parseMove } from '../../../src/rules/notation';
import { playCommand } from '../../../src/rules/play';
import { refusalOf } from '../../../src/rules/turn';

/** c1-d1 lines up three red, and c8-d8 three purple. Green at a5, c5 and red at b5 would join. */
export const BOARD = parseBoard(
  'PPYPOCBO/YCOBYGCY/OBCYCOBG/GRGBOYCB/CYBOYCOY/BOYCBOYC/YCOBCYBO/RRYROBCY',
);

export function ability(id: string, effects: Effect[], more: Partial<Ability> = {}): Ability {
  const plain = { pool: 'ember', cost: 0, cooldown: 1, target: 'enemy', upgrade: {} } as const;
  return { id, name: id.toUpperCase(), effects, ...plain, ...more };
}

const ABILITIES = [
  ability('jab', [damage(5)]),
  ability('hook', [damage(7, 'fire')]),
  ability('kick', [damage(10)], { pool: 'tide', cost: 4, cooldown: 3, upgrade: { cost: 1 } }),
  ability('brace', [block(6)], { target: 'self' }),
  ability('daze', [status('stun', 1)]),
  ability('dye', [convert('green', 'red')], { target: 'self' }),
];

const STATUSES: Status[] = [
  { id: 'burn', name: 'Burn', rule: { type: 'festers', damageType: 'fire' } },
  { id: 'poison', name: 'Poison', rule: { type: 'festers', damageType: 'poison' } },
  { id: 'chill', name: 'Chill', rule: { type: 'scalesDealt', percent: 75 } },
  { id: 'exposed', name: 'Exposed', rule: { type: 'addsTaken', amount: 2 } },
  { id: 'overload', name: 'Overload', rule: { type: 'scalesTaken', percent: 175 } },
  { id: 'strength', name: 'Strength', rule: { type: 'empowers' } },
  { id: 'stun', name: 'Stun', rule: { type: 'stuns' } },
];

/** Steps are written as `jab hook:same`. The rule is `any` unless it is given. */
export function combo(id: string, steps: string, bonuses: Bonus[] = [], window = 3): Combo {
  return {
    id,
    name: `The ${id}`,
    classes: ['monk'],
    window,
    bonuses,
    steps: steps.split(' ').map((step) => {
      const [ability, target = 'any'] = step.split(':');
      return { ability, target: target as TargetRule };
    }),
  };
}

/** Each list of effects is one move, named `move-1` and so on. With none, the enemy only waits. */
export function foe(
  id: string,
  moves: Effect[][] = [[]],
  traits: Trait[] = [],
  health = 100,
): EnemyKind {
  const named = moves.map((effects, index) => {
    const name = `move-${index + 1}`;
    return { id: name, name, effects };
  });
  return { id, name: id, advice: '', health, traits, moves: named };
}

interface Setup extends Partial<Content> {
  readonly seed?: string;
}

export function arenaContent(setup: Setup = {}): Content {
  const enemies = setup.enemies ?? [foe('left'), foe('middle'), foe('right')];
  const abilities = [...ABILITIES, ...(setup.abilities ?? [])];
  const stage = { encounters: ['ring'], health: 100, power: 100, rest: 0 };
  const monk = {
    id: 'monk',
    name: 'Monk',
    summary: '',
    health: 50,
    mana: { ember: 0, spark: 0, tide: 4 },
    hand: abilities.map(({ id }) => id),
    learns: [],
    relic: 'pebble',
  };
  return {
    classes: [monk],
    combos: [],
    statuses: STATUSES,
    encounters: [
      { id: 'ring', name: 'Ring', rank: 'normal', enemies: enemies.map(({ id }) => id) },
    ],
    stages: [stage, stage],
    handSize: 10,
    poolSize: 12,
    rageTurn: 99,
    ...setup,
    abilities,
    enemies,
    relics: [
      { id: 'pebble', name: 'Pebble', rule: { type: 'raises', stat: 'strike', amount: 0 } },
      ...(setup.relics ?? []),
    ],
  };
}

/** A fight that is played through the real turn. Each call returns the events of its command. */
export function arena(setup: Setup = {}) {
  const mode = createBattle(arenaContent(setup));
  const fight = {
    mode,
    game: { ...mode.start(setup.seed ?? 'arena', 'monk'), board: BOARD },
    get state() {
      return fight.game.state;
    },
    play(command: Command) {
      const { game, events } = playCommand(mode, fight.game, command);
      fight.game = game;
      return events;
    },
    cast: (ability: string, target?: number) => fight.play({ type: 'cast', ability, target }),
    /** Swaps on the board as first laid out, with refills that never cascade. */
    swap(move: string) {
      const { streams } = mode.start('arena', 'monk');
      const { battle } = fight.game.streams;
      fight.game = { ...fight.game, board: BOARD, streams: { ...streams, battle } };
      return fight.play({ type: 'swap', move: parseMove(move) });
    },
    /** Ends the turn with three red gems, which hurt no one. */
    pass: () => fight.swap('c1-d1'),
    /** Casts on successive turns, each written as `jab` or `jab@2`. Returns the last cast's events. */
    casts(list: string) {
      let events: readonly GameEvent[] = [];
      for (const each of list.split(' ')) {
        if (fight.state.hasCast) fight.pass();
        const [ability, target] = each.split('@');
        events = fight.cast(ability, target === undefined ? undefined : Number(target));
      }
      return events;
    },
    set(changes: Partial<BattleState>) {
      fight.game = { ...fight.game, state: { ...fight.state, ...changes } };
    },
    setHero(changes: Partial<Hero>) {
      fight.set({ hero: { ...fight.state.hero, ...changes } });
    },
    refusal: (command: Command) => refusalOf(mode, fight.game, command),
    window: (id: string, owner = 0) => windowOf(combatantOf(fight.state, owner), id),
    healths: () => fight.state.enemies.map(({ health }) => health),
  };
  return fight;
}

export const typesOf = (events: readonly GameEvent[]) => events.map(({ type }) => type);
export const hitsOf = (events: readonly GameEvent[]) =>
  eventsOfType(events, 'hit').map(({ amount }) => amount);
export const comboNews = (events: readonly GameEvent[]) =>
  events.flatMap((event) => ('comboName' in event ? [`${event.type} ${event.comboId}`] : []));
