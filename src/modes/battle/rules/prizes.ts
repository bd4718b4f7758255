/** Taking an offer, and what it does to the hero. */
import type { TakeCommand } from './commands';
import type { Content } from './definitions';
import type { Draft } from './draft';
import { applyEffects } from './effects';
import { gambleOf, resultOf, rollLuck } from './gambles';
import { lawsOf } from './listeners';
import { changeGold } from './resources';
import { choicesIn, entry, heldAbility, percentOf } from './rulebook';
import type { Luck, Offer, Prize } from './state';
import { react } from './triggers';

export function goldFor({ economy }: Content, { gold }: Offer, trade?: string): number {
  return trade === undefined ? gold : percentOf(gold, economy.tradePercent);
}

/** A new ability takes the place in the hand of the one that is traded for it. */
export function givePrize(draft: Draft, prize: Prize, trade?: string): void {
  const { rules, state, hero } = draft;
  const { type, id } = prize;
  const traded = trade === undefined ? undefined : heldAbility(hero, trade);
  if (type === 'ability') {
    const learnt = { id, upgraded: false, cooldown: 0 };
    hero.hand = traded
      ? hero.hand.map((held) => (held === traded ? learnt : held))
      : [...hero.hand, learnt];
  } else if (type === 'upgrade') {
    hero.hand = hero.hand.map((held) => (held.id === id ? { ...held, upgraded: true } : held));
  } else {
    hero.relics = [...hero.relics, id];
    draft.laws = lawsOf(rules, state);
  }
  draft.events.push({ type: 'prizeTaken', prize, traded: traded?.id ?? null });
  react(draft);
}

/** A gamble is rolled for, unless this is a rehearsal that says which way it is to go. */
export function takeOffer(draft: Draft, { index, trade }: TakeCommand, supposed?: Luck): void {
  const { rules, state, hero } = draft;
  const { room } = state;
  const offer = room.offers[index];
  const gamble = gambleOf(rules, offer);
  const luck = gamble && (supposed ?? rollLuck(draft.dice, gamble));
  if (room.kind === 'event') {
    const before = { hero: { ...hero }, gold: state.run.gold };
    room.decision = { offer, ...(trade && { trade }), ...(luck && { luck }), ...before };
  }
  changeGold(draft, -goldFor(rules, offer, trade));
  if (offer.choice) {
    const id = offer.choice;
    const { effects } = resultOf(entry(choicesIn(rules), id), luck);
    draft.events.push({ type: 'choiceMade', choice: id, ...(luck && { luck }) });
    applyEffects(draft, { caster: hero, target: hero, cause: { type: 'choice', id } }, effects);
    react(draft);
  }
  if (offer.prize && luck !== 'lost') givePrize(draft, offer.prize, trade);
  // The upgrade of an ability that has been traded away goes with it.
  room.offers = room.offers.filter(
    (other) =>
      other !== offer && (other.prize?.type !== 'upgrade' || heldAbility(hero, other.prize.id)),
  );
}
