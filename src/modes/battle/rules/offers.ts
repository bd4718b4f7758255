/** What each kind of room offers. All of it is drawn as the room is entered, and then saved. */
import { pick, shuffled } from '../../../engine/random';
import type { Choice, Combo } from './definitions';
import type { Draft } from './draft';
import { statOf } from './listeners';
import { relicsOnOffer } from './relics-on-offer';
import { combosInHand, entry, heldAbility, idsInHand, percentOf } from './rulebook';
import { floorOf, type Offer, type Prize } from './state';

/** All that could be given of one sort, in a random order. */
export function drawPrizes(draft: Draft, sort: NonNullable<Choice['prize']>): Prize[] {
  const { rules, state, hero, dice } = draft;
  if (sort === 'upgrade') {
    const plain = hero.hand.filter(({ upgraded }) => !upgraded);
    return shuffled(dice, plain).map(({ id }) => ({ type: 'upgrade', id }));
  }
  if (sort === 'ability') {
    const unheld = entry(rules.classes, hero.kind).abilities.filter((id) => !heldAbility(hero, id));
    return shuffled(dice, unheld).map((id) => ({ type: 'ability', id }));
  }
  const relics = relicsOnOffer(rules, state).filter(
    ({ price }) => !!price === (sort === 'pricedRelic'),
  );
  return shuffled(dice, relics).map(({ id }) => ({ type: 'relic', id }));
}

const free = (prize: Prize): Offer => ({ choice: null, prize, gold: 0 });

/** The first completes a combo, if any does, and one with an ability learnt on the way if it can. */
function drawAbilities(draft: Draft): Prize[] {
  const { rules, hero, state } = draft;
  const held = idsInHand(hero);
  const { hand } = entry(rules.classes, hero.kind).kits[state.run.kit];
  const starters = hand === 'dealt' ? [] : hand;
  const whole = combosInHand(rules, hero.kind, held);
  const completedBy = ({ id }: Prize): Combo[] =>
    combosInHand(rules, hero.kind, [...held, id]).filter((combo) => !whole.includes(combo));
  const buildsOnLearnt = ({ steps }: Combo): boolean =>
    steps.some(({ ability }) => held.includes(ability) && !starters.includes(ability));
  const drawn = drawPrizes(draft, 'ability');
  const fitting =
    drawn.find((prize) => completedBy(prize).some(buildsOnLearnt)) ??
    drawn.find((prize) => completedBy(prize).length > 0);
  return fitting ? [fitting, ...drawn.filter((other) => other !== fitting)] : drawn;
}

/** An ability, then a relic half the time or else another ability, then an upgrade. */
function usualSpoils(draft: Draft): Prize[] {
  const abilities = drawAbilities(draft);
  const upgrades = drawPrizes(draft, 'upgrade').slice(0, 1);
  const relics = drawPrizes(draft, 'relic');
  const second = draft.dice.below(2) === 0 ? relics[0] : abilities[1];
  return [abilities[0], second, ...upgrades, ...relics.slice(1)].filter(Boolean);
}

function openingRelics({ rules, state, dice }: Draft): Prize[] {
  const relics = relicsOnOffer(rules, state);
  return rules.economy.openingRelics
    .map((ids) => relics.filter(({ id }) => ids.includes(id)))
    .filter((group) => group.length > 0)
    .map((group) => ({ type: 'relic', id: pick(dice, group).id }));
}

/** The first fight leaves relics that change the board, and a boss leaves those that have a price. */
function prizesOfFight(draft: Draft): Prize[] {
  const { map, room } = draft.state;
  if (room.kind === 'boss') {
    return [...drawPrizes(draft, 'pricedRelic'), ...drawPrizes(draft, 'relic')];
  }
  const opening = floorOf(map) === 0 ? openingRelics(draft) : [];
  return opening.length > 0 ? opening : usualSpoils(draft);
}

export function spoilsOf(draft: Draft): Offer[] {
  const count = statOf(draft.rules, draft.state, 'rewardsOffered');
  return prizesOfFight(draft).slice(0, count).map(free);
}

/** Choices with the same sort of prize are different ways to the same prize. */
export function offersFor(draft: Draft, choices: readonly Choice[]): Offer[] {
  const sorts = [...new Set(choices.flatMap(({ prize }) => prize ?? []))];
  const prizes = new Map(sorts.map((sort) => [sort, drawPrizes(draft, sort).at(0)]));
  return choices.flatMap(({ id, gold = 0, prize: sort }): Offer[] => {
    const prize = sort ? prizes.get(sort) : null;
    return prize === undefined ? [] : [{ choice: id, prize, gold }];
  });
}

export function campOffers(draft: Draft): Offer[] {
  const upgrades = draft.hero.hand.filter(({ upgraded }) => !upgraded);
  return [
    ...offersFor(draft, draft.rules.economy.campChoices),
    ...upgrades.map(({ id }) => free({ type: 'upgrade', id })),
  ];
}

export function shopOffers(draft: Draft): Offer[] {
  const { rules, state } = draft;
  const { prices, shopChoices } = rules.economy;
  const prizes = [
    ...drawPrizes(draft, 'relic').slice(0, 3),
    ...drawAbilities(draft).slice(0, 2),
    ...drawPrizes(draft, 'upgrade').slice(0, 1),
  ];
  const wares = prizes.map((prize) => ({ ...free(prize), gold: prices[prize.type] }));
  return [...wares, ...offersFor(draft, shopChoices)].map((offer) => ({
    ...offer,
    gold: percentOf(offer.gold, statOf(rules, state, 'pricePercent')),
  }));
}
