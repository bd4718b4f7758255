import type { TakeCommand } from './commands';
import type { Combo } from './definitions';
import { LOWEST_DICE } from './dice';
import { openDraft } from './draft';
import type { BattleEvent } from './events';
import { goldFor, takeOffer } from './prizes';
import { takeRefusal } from './refusal';
import type { Refusal } from './refusal-codes';
import { combosInHand, idsInHand, type Rulebook } from './rulebook';
import type { BattleGame, Decision, Hero, Luck } from './state';

export interface OfferPreview {
  /** Why it cannot be taken now. The rest then says what it would do if it could. */
  readonly refusal: Refusal | null;
  readonly price: number;
  /** The hero as it would leave them. */
  readonly hero: Hero;
  /** The combos that the hand would gain, and those that it would lose by a trade. */
  readonly completes: readonly Combo[];
  readonly breaks: readonly Combo[];
}

/** Takes the offer on a copy, and reads what changed. A gamble goes the way that `luck` says. */
export function previewOfOffer(
  rules: Rulebook,
  game: BattleGame,
  command: TakeCommand,
  luck: Luck = 'won',
): OfferPreview {
  const { state } = game;
  const draft = openDraft(rules, game, LOWEST_DICE);
  const offer = state.room.offers.find((_, place) => place === command.index);
  if (offer) takeOffer(draft, command, luck);
  const [before, after] = [state.run.hero, draft.hero].map((hero) =>
    combosInHand(rules, hero.kind, idsInHand(hero)),
  );
  return {
    refusal: takeRefusal(rules, state, command),
    price: offer ? goldFor(rules, offer, command.trade) : 0,
    hero: draft.hero,
    completes: after.filter((combo) => !before.includes(combo)),
    breaks: before.filter((combo) => !after.includes(combo)),
  };
}

/** What came of a decision, found by taking it again on a copy. */
export function outcomeOfDecision(
  rules: Rulebook,
  game: BattleGame,
  { offer, trade, luck, hero, gold }: Decision,
): BattleEvent[] {
  const { run, map, room } = game.state;
  const state = { run: { ...run, hero, gold }, map, room: { ...room, offers: [offer] } };
  const draft = openDraft(rules, { ...game, state }, LOWEST_DICE);
  takeOffer(draft, { type: 'take', index: 0, trade }, luck);
  return draft.events;
}
