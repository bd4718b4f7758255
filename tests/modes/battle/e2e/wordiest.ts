/** The rooms between fights, each with as much to say as the content allows. */
import { CONTENT } from '../../../../src/modes/battle/content';
import type { Offer, Prize } from '../../../../src/modes/battle/rules/state';
import { prizeCard } from '../../../../src/modes/battle/text/offers';
import { relicGist } from '../../../../src/modes/battle/ui/relic-gist';
import { atReward, withHero, withRoom } from '../ui/positions';
import { atBossSpoils, atCamp, atEliteSpoils, atEvent, atMap, atShop } from '../ui/rooms';
import { FIRST_BOSS, FULL_HAND, offerOf } from '../ui/rooms';

/** The entries with the most to say come first. */
function wordiest(type: Prize['type'], ids: readonly string[], gold = 0): Offer[] {
  const lengthOf = (id: string): number => JSON.stringify(prizeCard({ type, id })).length;
  return ids.toSorted((a, b) => lengthOf(b) - lengthOf(a)).map((id) => offerOf(type, id, gold));
}

const relicIds = (priced: boolean): string[] =>
  CONTENT.relics.filter(({ price }) => !!price === priced).map(({ id }) => id);
const held = FULL_HAND.map(({ id }) => id);
const unheld = CONTENT.classes[0].abilities.filter((id) => !held.includes(id));
const relics = wordiest('relic', relicIds(false), 70);

/** Wounded, with a full hand and a dozen relics, of which the last is the wordiest. */
export const LADEN = {
  health: 20,
  hand: FULL_HAND,
  relics: [...relics.slice(-11), relics[0]].map(({ prize }) => prize!.id),
};

function atWordiestShop(gold: number) {
  const shop = atShop(gold, LADEN);
  const abilities = wordiest('ability', unheld, 40).slice(0, 2);
  const rest = shop.state.room.offers.slice(5);
  // A shop's cards give only the gist.
  const wares = relics
    .slice(1)
    .toSorted((a, b) => relicGist(b.prize!.id).length - relicGist(a.prize!.id).length);
  return withRoom(shop, { offers: [...wares.slice(0, 3), ...abilities, ...rest] });
}

/** The wordiest relic that is not yet held is on two cards, one of them a gamble. */
function atWordiestAltar() {
  const altar = atEvent('red-altar', 0, LADEN);
  const { prize } = relics[1];
  const offers = altar.state.room.offers.map((offer) =>
    offer.prize ? { ...offer, prize } : offer,
  );
  return withRoom(altar, { offers });
}

export const PAGES = {
  'the first reward': withRoom(atReward(0), {
    offers: CONTENT.economy.openingRelics.map((ids) => wordiest('relic', ids)[0]),
  }),
  "an elite's spoils": withRoom(withHero(atEliteSpoils(), LADEN), {
    offers: [...wordiest('ability', unheld).slice(0, 2), wordiest('upgrade', held)[0]],
  }),
  "a boss's spoils": withRoom(atBossSpoils(1), {
    offers: wordiest('relic', relicIds(true)).slice(0, 3),
  }),
  'a camp': atCamp(LADEN),
  'a shop with nothing in reach': atWordiestShop(0),
  'a shop with everything in reach': atWordiestShop(500),
  'an event': atEvent('sealed-coffer', 0, LADEN),
  'a gamble': atWordiestAltar(),
  'the one way to a boss': withHero(atMap(FIRST_BOSS - 1), LADEN),
};
