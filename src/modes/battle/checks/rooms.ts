/** The acts and their floors, and what is on offer between fights. */
import { t } from '../../../platform/language/t';
import { isFight, type Act, type Choice, type Content, type Floor } from '../rules/definitions';
import type { RoomEvent } from '../rules/definitions';
import { effectProblems, type Place } from './effects';
import { badNumbers, unknownIds, within, type Problems } from './problems';
import { encountersFor } from './uses';

const BETWEEN_FIGHTS: Place = { side: 'hero', kind: 'calm' };

function* gambleProblems(content: Content, { gamble, prize, gold }: Choice): Problems {
  if (!gamble) return;
  if (gamble.percent < 1 || gamble.percent > 99) yield 'needs a chance of 1 to 99 percent';
  // A trade lowers the price, and the loser would keep the ability that was to pay for that.
  if (prize === 'ability' && gold) yield 'stakes gold on an ability';
  yield* within('a loss', effectProblems(content, gamble.loss.effects, BETWEEN_FIGHTS));
}

function* choiceProblems(content: Content, choice: Choice): Problems {
  const { prize, effects } = choice;
  if (!prize && effects.length === 0) yield 'does nothing';
  if (prize === 'pricedRelic' && !content.relics.some(({ price }) => price)) {
    yield 'gives a relic with a price, and there is none';
  }
  yield* effectProblems(content, effects, BETWEEN_FIGHTS);
  yield* gambleProblems(content, choice);
}

const problemsInChoices = (content: Content, choices: readonly Choice[]): Problems =>
  choices.flatMap((each) => within(`the choice ${t(each.name)}`, choiceProblems(content, each)));

export function* eventProblems(content: Content, { choices }: RoomEvent): Problems {
  if (choices.length === 0) return yield 'offers nothing';
  if (choices.every(({ gamble }) => gamble)) yield 'offers nothing but gambles';
  yield* problemsInChoices(content, choices);
}

export function* economyProblems(content: Content): Problems {
  const { economy } = content;
  yield* badNumbers(economy);
  if (economy.pointsPerGold === 0) yield 'needs 1 or more points for each gold';
  yield* unknownIds('relic', content.relics, economy.openingRelics.flat());
  const choices = [...economy.campChoices, ...economy.shopChoices];
  if (choices.some(({ gamble }) => gamble)) yield 'has a gamble, whose luck only an event can show';
  yield* problemsInChoices(content, choices);
  yield* effectProblems(content, economy.afterBoss, BETWEEN_FIGHTS);
}

function* floorProblems(content: Content, act: Act, floor: Floor): Problems {
  const { rooms, health, power, encounters = [] } = floor;
  if (rooms.length === 0) yield 'has no rooms';
  for (const room of rooms) {
    const stock = room === 'event' ? content.events : encountersFor(content, act, floor, room);
    if (stock?.length === 0) yield `has nothing to put in its ${room} room`;
  }
  if (health === 0 || power === 0) yield 'scales its enemies to nothing';
  if (encounters !== 'heralds') yield* unknownIds('encounter', content.encounters, encounters);
}

export function* actProblems(content: Content, act: Act): Problems {
  if (act.floors.length === 0) yield 'has no floors';
  yield* unknownIds('encounter', content.encounters, Object.values(act.encounters).flat());
  for (const [index, floor] of act.floors.entries()) {
    yield* within(`floor ${index + 1}`, floorProblems(content, act, floor));
  }
}

/** A run opens straight into a fight, and can only be won by winning one. */
export function* routeProblems({ acts }: Content): Problems {
  const floors = acts.flatMap((act) => act.floors);
  if (floors.length === 0) return yield 'has no floors';
  if (!floors[0].rooms.every(isFight)) yield 'must start with a fight';
  if (!floors[floors.length - 1].rooms.every(isFight)) yield 'must end with a fight';
}
