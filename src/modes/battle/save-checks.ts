/** Whether the parts of a stored run agree with each other, once each has the right shape. */
import { CONTENT } from './content';
import { FIGHT_KINDS, isFight, ROOM_KINDS, type RoomKind } from './rules/definitions';
import { entry } from './rules/rulebook';
import { owesAnswer } from './rules/run';
import { floorOf, HERO, type BattleState, type Phase } from './rules/state';

export function hasKnownSetup({ run: { hero, depth, kit } }: BattleState): boolean {
  return depth <= CONTENT.depths.length && kit < entry(CONTENT.classes, hero.kind).kits.length;
}

/** Every place leads on to the next floor, and only winning a fight on the last one ends a run. */
export function leadsToAnEnd({ map: { floors } }: BattleState): boolean {
  return floors.every((places, floor) => {
    const onward = floors.at(floor + 1);
    return places.every(({ kind, next }) =>
      onward ? next.length > 0 && next.every((lane) => lane < onward.length) : isFight(kind),
    );
  });
}

export function staysOnTheMap({ map: { floors, path } }: BattleState): boolean {
  const isReached = (lane: number, floor: number): boolean =>
    floor === 0 ? lane < floors[0].length : floors[floor - 1][path[floor - 1]].next.includes(lane);
  return path.length <= floors.length && path.every(isReached);
}

const ROOMS_OF: Readonly<Record<Phase, readonly RoomKind[]>> = {
  choosingRoute: ROOM_KINDS,
  fighting: FIGHT_KINDS,
  choosingReward: FIGHT_KINDS,
  camping: ['camp'],
  shopping: ['shop'],
  deciding: ['event'],
  victory: FIGHT_KINDS,
  defeat: ROOM_KINDS,
};

/** A game is saved at rest, so the player must have something to do in it, unless it is over. */
export function waitsInItsRoom(state: BattleState): boolean {
  const { run, map, room } = state;
  const floor = floorOf(map);
  const goesOnward = !['fighting', 'victory', 'defeat'].includes(run.phase);
  return (
    room.kind === map.floors[floor][map.path[floor]].kind &&
    ROOMS_OF[run.phase].includes(room.kind) &&
    !(goesOnward && floor === map.floors.length - 1) &&
    !owesAnswer(state)
  );
}

/** Combatants are looked up by place, so in the room of a fight every reference must land on one. */
export function refersWithinLineUp({ run: { hero }, room }: BattleState): boolean {
  const { kind, enemies, target, fight, fuses, locks } = room;
  if (room.decision && room.decision.hero.id !== HERO) return false;
  if (!isFight(kind)) return enemies.length + fuses.length + locks.length === 0;
  const owners = [...fuses, ...locks].map(({ owner }) => owner);
  const targets = [hero, ...enemies].flatMap(({ windows }) =>
    windows.flatMap(({ lastTarget, targets }) => [lastTarget ?? HERO, ...targets]),
  );
  return (
    [hero, ...enemies].every(({ id }, place) => id === place) &&
    target !== HERO &&
    [target, fight.actor, ...owners, ...targets].every((id) => id <= enemies.length)
  );
}
