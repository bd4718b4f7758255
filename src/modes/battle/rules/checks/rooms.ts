/** The acts and their floors, and what is on offer between fights. */
import { FIGHT_KINDS, type Act, type Choice, type Content, type Floor } from '../definitions';
import type { RoomEvent } from '../definitions';
import { effectProblems, type Place } from './effects';
import { badNumbers, problemIf, unknownIds, within } from './problems';
import { encountersFor } from './uses';

const BETWEEN_FIGHTS: Place = { side: 'hero', kind: 'calm' };

function choiceProblems(content: Content, choices: readonly Choice[]): string[] {
  return choices.flatMap(({ name, prize, effects }) =>
    within(`the choice ${name}`, [
      ...problemIf(!prize && effects.length === 0, 'does nothing'),
      ...problemIf(
        prize === 'pricedRelic' && !content.relics.some(({ price }) => price),
        'gives a relic with a price, and there is none',
      ),
      ...effectProblems(content, effects, BETWEEN_FIGHTS),
    ]),
  );
}

export function eventProblems(content: Content, { choices }: RoomEvent): string[] {
  return [
    ...problemIf(choices.length === 0, 'offers nothing'),
    ...choiceProblems(content, choices),
  ];
}

export function economyProblems(content: Content): string[] {
  const { economy } = content;
  return [
    ...badNumbers(economy),
    ...problemIf(economy.pointsPerGold === 0, 'needs 1 or more points for each gold'),
    ...choiceProblems(content, [...economy.campChoices, ...economy.shopChoices]),
    ...effectProblems(content, economy.afterBoss, BETWEEN_FIGHTS),
  ];
}

function floorProblems(content: Content, act: Act, floor: Floor): string[] {
  const { rooms, health, power, encounters = [] } = floor;
  const empty = rooms.filter((room) =>
    room === 'event' ? content.events.length === 0 : encountersFor(act, floor, room)?.length === 0,
  );
  return [
    ...problemIf(rooms.length === 0, 'has no rooms'),
    ...empty.map((room) => `has nothing to put in its ${room} room`),
    ...problemIf(health === 0 || power === 0, 'scales its enemies to nothing'),
    ...unknownIds('encounter', content.encounters, encounters),
  ];
}

export function actProblems(content: Content, act: Act): string[] {
  return [
    ...problemIf(act.floors.length === 0, 'has no floors'),
    ...unknownIds('encounter', content.encounters, Object.values(act.encounters).flat()),
    ...act.floors.flatMap((floor, index) =>
      within(`floor ${index + 1}`, floorProblems(content, act, floor)),
    ),
  ];
}

/** A run opens straight into a fight, and can only be won by winning one. */
export function routeProblems({ acts }: Content): string[] {
  const floors = acts.flatMap((act) => act.floors);
  if (floors.length === 0) return ['has no floors'];
  const isAllFights = ({ rooms }: Floor): boolean =>
    rooms.every((room) => FIGHT_KINDS.some((kind) => kind === room));
  return [
    ...problemIf(!isAllFights(floors[0]), 'must start with a fight'),
    ...problemIf(!isAllFights(floors[floors.length - 1]), 'must end with a fight'),
  ];
}
