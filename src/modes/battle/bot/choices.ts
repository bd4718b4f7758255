/** How the planner chooses between fights. It reads the map and the offers that are shown, and no more. */
import type { Command } from '../../../engine/commands';
import { sumOf } from '../../../engine/sum';
import type { TakeCommand } from '../rules/commands';
import type { RoomKind } from '../rules/definitions';
import { LOWEST_DICE } from '../rules/dice';
import { openDraft } from '../rules/draft';
import { chanceOf } from '../rules/gambles';
import { takeOffer } from '../rules/prizes';
import { legalTakes } from '../rules/refusal';
import type { Rulebook } from '../rules/rulebook';
import { floorOf, lanesOnward, LUCKS, type BattleGame, type BattleState } from '../rules/state';
import { buildWorth } from './build';
import { blessingOf, OVERCHARGE_WORTH } from './worth';

/** In the units of `buildWorth`. The last points of health count most. */
const healthWorth = (health: number): number => 13 * Math.sqrt(Math.max(0, health));
const MAX_HEALTH_WORTH = 0.4;
const GOLD_WORTH = 0.11;

export function strengthOf(rules: Rulebook, { run: { hero, gold }, map }: BattleState): number {
  const ahead = map.floors.slice(map.path.length);
  const canSpend = ahead.some((floor) => floor.some(({ kind }) => kind === 'shop'));
  const forOneFight =
    OVERCHARGE_WORTH * hero.overcharge +
    sumOf(hero.statuses, ({ id, stacks }) => blessingOf(rules, id, stacks));
  return (
    // A build pays in every fight that is left, and health is spent only once.
    buildWorth(rules, hero, ahead.length) * Math.min(1, (2 + ahead.length) / 8) +
    forOneFight / 4 +
    healthWorth(hero.health) +
    MAX_HEALTH_WORTH * hero.maxHealth +
    (canSpend ? GOLD_WORTH * gold : 0)
  );
}

/** Each way that an offer can go counts by its chance. */
function strengthAfter(rules: Rulebook, game: BattleGame, command: TakeCommand): number {
  return sumOf(LUCKS, (luck) => {
    const chance = chanceOf(rules, game.state.room.offers[command.index], luck) / 100;
    if (chance === 0) return 0;
    const draft = openDraft(rules, game, LOWEST_DICE);
    takeOffer(draft, command, luck);
    return chance * strengthOf(rules, draft.state);
  });
}

function bestOffer(rules: Rulebook, game: BattleGame): Command {
  let best: Command = { type: 'leave' };
  let most = strengthOf(rules, game.state);
  for (const command of legalTakes(rules, game.state)) {
    const strength = strengthAfter(rules, game, command);
    if (strength > most) [best, most] = [command, strength];
  }
  return best;
}

/** About what each kind of room does to health and gold, and adds to the build. */
const ROOMS: Readonly<Record<RoomKind, { health: number; gold: number; gain: number }>> = {
  fight: { health: -10, gold: 25, gain: 12 },
  elite: { health: -18, gold: 30, gain: 22 },
  boss: { health: -25, gold: 0, gain: 0 },
  camp: { health: 20, gold: 0, gain: 3 },
  shop: { health: 0, gold: 0, gain: 0 },
  event: { health: 0, gold: 0, gain: 6 },
};
const DEATH = -500;

/** The best that can be expected from a place, up to and including its act's boss. */
function routeWorth(
  state: BattleState,
  floor: number,
  lane: number,
  health: number,
  gold: number,
): number {
  const { kind, next } = state.map.floors[floor][lane];
  const room = ROOMS[kind];
  const danger = room.health < 0 ? 1 + state.run.depth / 20 : 1;
  const left = Math.min(state.run.hero.maxHealth, health + room.health * danger);
  if (kind === 'boss') return healthWorth(left + 10) + GOLD_WORTH * gold + Math.min(0, 3 * left);
  if (left <= 0) return DEATH;
  const spent = kind === 'shop' && gold >= 45 ? gold : 0;
  const onward = next.map((to) => routeWorth(state, floor + 1, to, left, gold + room.gold - spent));
  return room.gain + 1.6 * GOLD_WORTH * spent + Math.max(...onward);
}

function bestRoute(state: BattleState): Command {
  const { run, map } = state;
  const lanes = lanesOnward(map);
  const worths = lanes.map((lane) =>
    routeWorth(state, floorOf(map) + 1, lane, run.hero.health, run.gold),
  );
  return { type: 'travel', lane: lanes[worths.indexOf(Math.max(...worths))] };
}

export function bestChoice(rules: Rulebook, game: BattleGame): Command {
  return game.state.run.phase === 'choosingRoute' ? bestRoute(game.state) : bestOffer(rules, game);
}
