/** The bots that do not search. */
import { BOTS } from '../../../coach/bot/bots';
import type { Command } from '../../../engine/commands';
import { eventsOfType } from '../../../engine/events';
import { pick, shuffled, type Dice } from '../../../engine/random';
import { sumOf } from '../../../engine/sum';
import type { Colour } from '../../../engine/tile';
import { movesOn, previewSwap } from '../../../engine/turn';
import { aimsOf } from '../rules/aim';
import { cast } from '../rules/cast';
import { windowOf } from '../rules/combos';
import type { CastCommand, TakeCommand } from '../rules/commands';
import type { Ability, Combo } from '../rules/definitions';
import { HIGHEST_DICE, LOWEST_DICE } from '../rules/dice';
import { openDraft } from '../rules/draft';
import type { BattleEvent } from '../rules/events';
import { POOL_COLOURS } from '../rules/language';
import type { BattleMode } from '../rules/mode';
import { legalCasts, legalTakes } from '../rules/refusal';
import { abilityOf, combosInHand, entry, idsInHand } from '../rules/rulebook';
import { HERO, lanesOnward, type BattleGame, type BattleState, type Hero } from '../rules/state';

/** Chooses the next command of a run that is not over. The dice are the bot's own. */
export type Policy = (mode: BattleMode, game: BattleGame, dice: Dice) => Command;

/** Any sort of offer that can be taken, and then any of that sort. */
function anyOf({ room }: BattleState, takes: readonly TakeCommand[], dice: Dice): Command {
  if (takes.length === 0) return { type: 'leave' };
  const sortOf = ({ index }: TakeCommand): string | undefined => {
    const { choice, prize } = room.offers[index];
    return choice ?? prize?.type;
  };
  const sort = pick(dice, [...new Set(takes.map(sortOf))]);
  const alike = takes.filter((take) => sortOf(take) === sort);
  return pick(dice, alike);
}

/** Any way on, and any offer. It gives up an ability only to learn one with a full hand. */
export const anyChoice: Policy = ({ rules }, { state }, dice) => {
  if (state.run.phase === 'choosingRoute') {
    return { type: 'travel', lane: pick(dice, lanesOnward(state.map)) };
  }
  const isFull = state.run.hero.hand.length >= rules.handSize;
  const takes = legalTakes(rules, state).filter(({ trade }) => isFull || !trade);
  return anyOf(state, takes, dice);
};

export const anySwap: Policy = (mode, game, dice) => ({
  type: 'swap',
  move: BOTS.random(mode, game, dice),
});

const handOf = ({ rules }: BattleMode, { state }: BattleGame): Ability[] =>
  state.run.hero.hand.map((held) => abilityOf(rules, held));

/** Every legal cast, with any aim that it needs chosen by chance. */
function castsOf(mode: BattleMode, game: BattleGame, dice: Dice): CastCommand[] {
  return legalCasts(mode.rules, game.state).flatMap((command) => {
    const ability = entry(handOf(mode, game), command.ability);
    if (!ability.aim) return [command];
    const aims = aimsOf(game.board, ability);
    return aims.length > 0 ? [{ ...command, aim: pick(dice, aims) }] : [];
  });
}

/** Casting nothing is as likely as any one cast. */
export const castAtRandom: Policy = (mode, game, dice) =>
  pick(dice, [null, ...castsOf(mode, game, dice)]) ?? anySwap(mode, game, dice);

/** The first of the best. */
export function bestOf<Item>(
  items: readonly Item[],
  worth: (item: Item) => number,
): Item | undefined {
  const worths = items.map(worth);
  return items[worths.indexOf(Math.max(...worths))];
}

/** A cast's own hits at both ends of the dice. It looks at neither block nor the board. */
function forceOf(mode: BattleMode, game: BattleGame, command: CastCommand): number {
  const hits = [LOWEST_DICE, HIGHEST_DICE].flatMap((dice) =>
    eventsOfType(cast(openDraft(mode.rules, game, dice), command).events, 'hit'),
  );
  return sumOf(hits, ({ target, amount }) => (target.id === HERO ? 0 : amount));
}

/** The cast with the most damage now, then the swap whose first step scores most. */
export const castGreedily: Policy = (mode, game, dice) =>
  bestOf(castsOf(mode, game, dice), (command) => forceOf(mode, game, command)) ?? {
    type: 'swap',
    move: BOTS.greedy(mode, game, dice),
  };

const TAG_RANKS: Partial<Record<BattleEvent['type'], number>> = {
  comboStarted: 1,
  comboProgressed: 2,
  comboCompleted: 3,
};

/** The first cast still to be paid for, in the open combos, then in the others, then in the hand. */
function wantedAbility(hero: Hero, hand: Ability[], combos: readonly Combo[]): Ability | undefined {
  const taken = ({ id }: Combo): number =>
    windowOf(hero, id).state === 'open' ? windowOf(hero, id).step : 0;
  const steps = combos
    .toSorted((a, b) => taken(b) - taken(a))
    .flatMap((combo) => combo.steps.slice(taken(combo)));
  const casts = steps.flatMap(({ ability }) => hand.filter(({ id }) => id === ability));
  return [...casts, ...hand].find(({ pool, cost }) => hero.mana[pool] < cost);
}

/** The colours that feed the card to be cast next. */
export function manaWantedFrom(mode: BattleMode, game: BattleGame): readonly Colour[] {
  const { hero } = game.state.run;
  const combos = combosInHand(mode.rules, hero.kind, idsInHand(hero));
  const pool = wantedAbility(hero, handOf(mode, game), combos)?.pool;
  return pool ? POOL_COLOURS[pool] : [];
}

/** Presses whichever card is tagged, or else any. Then it swaps for that combo's mana, or a special. */
export const followTags: Policy = (mode, game, dice) => {
  const { hero } = game.state.run;
  const combos = combosInHand(mode.rules, hero.kind, idsInHand(hero));
  const rankOf = (event: BattleEvent): number =>
    'comboId' in event && combos.some(({ id }) => id === event.comboId)
      ? (TAG_RANKS[event.type] ?? 0)
      : 0;
  const casts = shuffled(dice, castsOf(mode, game, dice));
  // A card is cast on the current target, unless another is the one that a combo needs.
  const chosen = bestOf(casts, (command) => {
    const isElsewhere = command.target !== HERO && command.target !== game.state.room.target;
    const { events } = cast(openDraft(mode.rules, game, LOWEST_DICE), command);
    return 2 * Math.max(...events.map(rankOf)) - Number(isElsewhere);
  });
  if (chosen) return chosen;

  const wanted = manaWantedFrom(mode, game);
  const move = bestOf(shuffled(dice, movesOn(mode, game)), (each) => {
    const { byColour, made, tiles } = previewSwap(game, each);
    const fed = sumOf(wanted, (colour) => byColour[colour]);
    return fed + 4 * made.length + tiles.length / 10;
  });
  return move ? { type: 'swap', move } : anySwap(mode, game, dice);
};
