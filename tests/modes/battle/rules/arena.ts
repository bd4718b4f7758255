/** A small fight with round numbers, so that retuning the shipped content breaks no rule test. */
import type { Board } from '../../../../src/engine/board';
import type { Command } from '../../../../src/engine/commands';
import { eventsOfType, type GameEvent } from '../../../../src/engine/events';
import { parseBoard, parseCell, parseMove } from '../../../../src/engine/notation';
import { playCommand } from '../../../../src/engine/play';
import { seedStreams } from '../../../../src/engine/random';
import { refusalOf } from '../../../../src/engine/turn';
import { add, always, block, cleanse } from '../../../../src/modes/battle/content/effects';
import { convertTo, damage, heal, plus, raise } from '../../../../src/modes/battle/content/effects';
import { rest, scale, status, when } from '../../../../src/modes/battle/content/effects';
import { windowOf } from '../../../../src/modes/battle/rules/combos';
import type { Ability, Act, Combo, Content } from '../../../../src/modes/battle/rules/definitions';
import type { Economy, EnemyKind, Floor } from '../../../../src/modes/battle/rules/definitions';
import type { HeroClass, Listener, RoomKind } from '../../../../src/modes/battle/rules/definitions';
import type { Status, TargetRule } from '../../../../src/modes/battle/rules/definitions';
import type { Effect, Trigger } from '../../../../src/modes/battle/rules/language';
import { createBattle } from '../../../../src/modes/battle/rules/mode';
import { combatantOf, type Enemy, type Hero } from '../../../../src/modes/battle/rules/state';
import type { Room, Run } from '../../../../src/modes/battle/rules/state';

/** c1-d1 lines up three red, and c8-d8 three purple. Green at a5, c5 and red at b5 would join. */
export const BOARD = parseBoard(
  'PPYPOCBO/YCOBYGCY/OBCYCOBG/GRGBOYCB/CYBOYCOY/BOYCBOYC/YCOBCYBO/RRYROBCY',
);

/** c2-c1 lines up four red, which makes a Flame. */
export const FLAME_BOARD = parseBoard(
  'YCOBYGCY/OBCYCOBG/GYGBOYCB/CYBOYCOY/BOYCBOYC/YCOBCYBO/OBRYGCOB/RRYROBCY',
);

/** c1-d1 lines up three red, and three yellow then fall into line. */
export const CHAIN_BOARD = parseBoard(
  'YCOBYGCY/OBCYCOBG/GYGBOYCB/CYBOYCOY/BOYCBOYC/YCOBCYBO/OYYCGCOB/RRYROBCY',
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
  ability('dye', [convertTo('red')], { target: 'self', aim: 'colour' }),
];

const festers = (type) => when('turnStart', damage(plus(0, 'stacks'), type, { on: 'self' }));
const forTurns = (id: string, name: string, trigger: Trigger): Status => ({
  id,
  name,
  lasts: 'turns',
  triggers: [trigger],
});

const STATUSES: Status[] = [
  forTurns('burn', 'Burn', festers('fire')),
  forTurns('poison', 'Poison', festers('poison')),
  forTurns('chill', 'Chill', when('dealing', scale(75))),
  forTurns('exposed', 'Exposed', when('taking', add(2))),
  forTurns('overload', 'Overload', when('taking', scale(175))),
  { ...forTurns('stun', 'Stun', always(raise('stunned', 1))), single: true },
  {
    id: 'strength',
    name: 'Strength',
    lasts: 'fight',
    helps: true,
    triggers: [when('dealing', add(plus(0, 'stacks')))],
  },
  {
    id: 'armour',
    name: 'Armour',
    lasts: 'fight',
    helps: true,
    single: true,
    triggers: [when('taking', scale(20)), when('combo', cleanse('armour'))],
  },
];

const STATS: Content['stats'] = {
  poolSize: 12,
  startMana: 0,
  keptBlock: 0,
  mostSurges: 2,
  surgeDiscount: 0,
  overchargePercent: 10,
  keptOvercharge: 0,
  extraWindow: 0,
  finisherSpread: 0,
  rageTurn: 99,
  restPercent: 100,
  pricePercent: 100,
  rewardsOffered: 3,
  stunned: 0,
  flameReach: 1,
  starRun: 5,
  firstReward: 3,
  pairsFuse: 0,
};

export const ECONOMY: Economy = {
  purse: 10,
  pointsPerGold: 10,
  mostGold: 20,
  prices: { ability: 40, upgrade: 30, relic: 60 },
  tradePercent: 50,
  openingRelics: [],
  campChoices: [{ id: 'nap', name: 'Nap', outcome: 'You nap.', effects: [rest(20)] }],
  shopChoices: [{ id: 'tea', name: 'Tea', outcome: 'You sip.', gold: 10, effects: [heal(5)] }],
  afterBoss: [rest(50)],
};

/** Steps are written as `jab hook:same`. The rule is `any` unless it is given. */
export function combo(id: string, steps: string, bonuses: Effect[] = [], window = 3): Combo {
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
  traits: Listener[] = [],
  health = 100,
): EnemyKind {
  const named = moves.map((effects, index) => {
    const name = `move-${index + 1}`;
    return { id: name, name, effects };
  });
  return { id, name: id, advice: '', health, traits, moves: named };
}

/** A relic, or with more fields a depth. */
export const listener = (id: string, ...triggers: Trigger[]): Listener => ({
  id,
  name: id.toUpperCase(),
  triggers,
});

export const trait = (...triggers: Trigger[]): Listener => listener('knack', ...triggers);

/** Its rooms are written as `camp shop`. */
export const floor = (rooms: string, more: Partial<Floor> = {}): Floor => ({
  rooms: rooms.split(' ') as RoomKind[],
  health: 100,
  power: 100,
  ...more,
});

export const act = (...floors: Floor[]): Act => ({
  id: 'dojo',
  name: 'Dojo',
  floors,
  encounters: { fight: ['ring'], elite: ['ring'], boss: ['ring'] },
});

/** With one kit, which holds all of the abilities unless a hand is given. */
export const monk = (abilities: readonly string[], hand = abilities): HeroClass => ({
  id: 'monk',
  name: 'Monk',
  summary: '',
  health: 50,
  mana: { ember: 0, spark: 0, tide: 4 },
  abilities,
  kits: [{ name: 'Novice', hand, relic: 'charm' }],
});

export interface Setup extends Partial<Omit<Content, 'stats'>> {
  readonly seed?: string;
  /** The class, depth and kit, as in `monk 2 1`. */
  readonly start?: string;
  /** The triggers of the relic that the hero starts with. */
  readonly charm?: readonly Trigger[];
  readonly stats?: Partial<Content['stats']>;
}

export function arenaContent(setup: Setup = {}): Content {
  const enemies = setup.enemies ?? [foe('left'), foe('middle'), foe('right')];
  const abilities = [...ABILITIES, ...(setup.abilities ?? [])];
  return {
    classes: [monk(abilities.map(({ id }) => id))],
    feats: [],
    combos: [],
    statuses: STATUSES,
    encounters: [{ id: 'ring', name: 'Ring', enemies: enemies.map(({ id }) => id) }],
    events: [],
    acts: [act(floor('fight'), floor('fight'))],
    depths: [],
    economy: ECONOMY,
    handSize: 10,
    ...setup,
    abilities,
    enemies,
    relics: [listener('charm', ...(setup.charm ?? [])), ...(setup.relics ?? [])],
    stats: { ...STATS, ...setup.stats },
  };
}

/** A fight that is played through the real turn. Each call returns the events of its command. */
export function arena(setup: Setup = {}) {
  const mode = createBattle(arenaContent(setup));
  const streams = seedStreams('battle/arena');
  const fight = {
    mode,
    game: { ...mode.start(setup.seed ?? 'arena', setup.start ?? 'monk'), board: BOARD },
    get state() {
      return fight.game.state;
    },
    get hero() {
      return fight.state.run.hero;
    },
    get room() {
      return fight.state.room;
    },
    play(command: Command) {
      const { game, events } = playCommand(mode, fight.game, command);
      fight.game = game;
      return events;
    },
    cast: (ability: string, target?: number) => fight.play({ type: 'cast', ability, target }),
    aim: (ability: string, cell: string) =>
      fight.play({ type: 'cast', ability, aim: parseCell(cell) }),
    /** Lays out a board afresh, with the same refills every time. On BOARD they never cascade. */
    lay(board: Board = BOARD) {
      const { battle } = fight.game.streams;
      fight.game = { ...fight.game, board, streams: { ...streams, battle } };
    },
    swap(move: string, board?: Board) {
      fight.lay(board);
      return fight.play({ type: 'swap', move: parseMove(move) });
    },
    /** Ends the turn with three red gems, which hurt no one. */
    pass: () => fight.swap('c1-d1'),
    /** Casts on successive turns, each written as `jab` or `jab@2`. Returns the last cast's events. */
    casts(list: string) {
      let events: readonly GameEvent[] = [];
      for (const each of list.split(' ')) {
        if (fight.room.casts > 0) fight.pass();
        const [ability, target] = each.split('@');
        events = fight.cast(ability, target === undefined ? undefined : Number(target));
      }
      return events;
    },
    setRun(changes: Partial<Run>) {
      const run = { ...fight.state.run, ...changes };
      fight.game = { ...fight.game, state: { ...fight.state, run } };
    },
    setRoom(changes: Partial<Room>) {
      fight.game = {
        ...fight.game,
        state: { ...fight.state, room: { ...fight.room, ...changes } },
      };
    },
    setHero(changes: Partial<Hero>) {
      fight.setRun({ hero: { ...fight.hero, ...changes } });
    },
    setEnemy(id: number, changes: Partial<Enemy>) {
      const { enemies } = fight.room;
      fight.setRoom({ enemies: enemies.with(id - 1, { ...enemies[id - 1], ...changes }) });
    },
    refusal: (command: Command) => refusalOf(mode, fight.game, command),
    window: (id: string, owner = 0) => windowOf(combatantOf(fight.state, owner), id),
    healths: () => fight.room.enemies.map(({ health }) => health),
  };
  return fight;
}

export type Arena = ReturnType<typeof arena>;

/** Without the signals to the charts, which are there for the inspector. */
export const typesOf = (events: readonly GameEvent[]) =>
  events.map(({ type }) => type).filter((type) => !type.endsWith('Signalled'));
export const hitsOf = (events: readonly GameEvent[]) =>
  eventsOfType(events, 'hit').map(({ amount }) => amount);
export const comboNews = (events: readonly GameEvent[]) =>
  events.flatMap((event) => ('comboName' in event ? [`${event.type} ${event.comboId}`] : []));
