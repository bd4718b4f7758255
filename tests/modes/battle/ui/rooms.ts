/** Runs that stand between fights, each reached by real commands from a position in `positions.ts`. */
import { CONTENT } from '../../../../src/modes/battle/content';
import type { RoomKind } from '../../../../src/modes/battle/rules/definitions';
import type { BattleGame, Hero, Offer, Prize } from '../../../../src/modes/battle/rules/state';
import { EMPTY_PROFILE, type Profile } from '../../../../src/platform/profile/profile';
import { after, atReward, changed, fightAt, handOf, nearlyWon, withEnemies } from './positions';
import { withHero, withRoom, withRun } from './positions';

export const FIRST_BOSS = CONTENT.acts[0].floors.length - 1;
export const HERALDS = CONTENT.acts[0].floors.findIndex(
  ({ encounters }) => encounters === 'heralds',
);
export const LAST_FLOOR = CONTENT.acts.flatMap(({ floors }) => floors).length - 1;

export const FULL_HAND = handOf('fire-bolt', 'ice-shard', 'lightning', 'shatter', 'ward');

export const offerOf = (type: Prize['type'], id: string, gold = 0): Offer => ({
  choice: null,
  prize: { type, id },
  gold,
});

const win = (game: BattleGame) =>
  after(withEnemies(game, { health: 1 }), { type: 'cast', ability: 'fire-bolt' });

/** With the spoils of a floor declined. */
export const atMap = (floor = 0) => after(atReward(floor), { type: 'leave' });

export function atEliteSpoils(): BattleGame {
  const game = withRoom(nearlyWon(), { kind: 'elite', points: 700 });
  const { floors, path } = game.state.map;
  const elites = floors[1].map(
    (place) => ({ ...place, kind: 'elite', encounter: 'quarry' }) as const,
  );
  return win(changed(game, { map: { floors: floors.with(1, elites), path } }));
}

export const atBossSpoils = (health: number) =>
  win(withHero(fightAt('geode-heart', { floor: FIRST_BOSS }), { health }));

/** Makes every room of the next floor one of this kind, and walks into one. */
function enter(kind: RoomKind, from = atMap()): BattleGame {
  const { floors, path } = from.state.map;
  const rooms = floors[path.length].map((place) => ({ ...place, kind, encounter: null }));
  const [lane] = floors[path.length - 1][path.at(-1)!].next;
  const map = { floors: floors.with(path.length, rooms), path };
  return after(changed(from, { map }), { type: 'travel', lane });
}

export const atCamp = (hero: Partial<Hero> = {}, depth = 0) =>
  enter('camp', withRun(withHero(atMap(), hero), { depth }));

export const atShop = (gold: number, hero: Partial<Hero> = {}) =>
  enter('shop', withRun(withHero(atMap(), hero), { gold }));

/** No event comes twice, so having met all the others leaves this one. */
export function atEvent(id: string, gold = 0, hero: Partial<Hero> = {}): BattleGame {
  const events = CONTENT.events.map((event) => event.id).filter((other) => other !== id);
  return enter('event', withRun(withHero(atMap(), hero), { gold, events }));
}

export const wonRun = (depth = 0, hero: Partial<Hero> = {}) =>
  win(withRun(withHero(fightAt('empty-hall', { floor: LAST_FLOOR }), hero), { depth }));

/** The Urchin's thorns answer the cast. */
export const lostRun = (hero: Partial<Hero> = {}) =>
  after(withHero(fightAt('tide-pool', { floor: 3 }), { ...hero, health: 1 }), {
    type: 'cast',
    ability: 'fire-bolt',
  });

/** A player whose Mage has got as far as this room, and has never won. */
export const reached = (room: number): Profile => ({
  ...EMPTY_PROFILE,
  bests: { 'room:mage:0': room },
});

/** A player whose Mage has won once at each depth down to this one. */
export function wonDownTo(depth: number): Profile {
  const deeper = Array.from({ length: depth }, (_, above) => [`depthWins:mage:${above + 1}`, 1]);
  return {
    ...EMPTY_PROFILE,
    totals: { 'wins:mage': depth + 1, ...Object.fromEntries(deeper) },
    bests: { 'depth:mage': depth },
  };
}
