/**
 * A bot that plays as someone new to Battle does, from what the screen shows. It is the yardstick
 * for a fair first run, so it does not change: tune the game, and not this.
 */
import type { Move } from '../../../engine/board';
import type { Command } from '../../../engine/commands';
import { pick, shuffled, type Dice } from '../../../engine/random';
import { sumOf } from '../../../engine/sum';
import { movesOn, previewSwap } from '../../../engine/turn';
import type { CastCommand, TakeCommand } from '../rules/commands';
import type { BattleMode } from '../rules/mode';
import { previewOfOffer } from '../rules/offer-preview';
import { fatalityOf, previewOf } from '../rules/preview';
import { legalCasts, legalTakes } from '../rules/refusal';
import { abilityOf, entry } from '../rules/rulebook';
import { lanesOnward, type BattleGame, type BattleState } from '../rules/state';
import { battleHint } from './hint';
import { anySwap, bestOf, manaWantedFrom, type Policy } from './simple';
import { aimYieldsOf } from './yields';

/** Each outweighs all that come after it, and the last outweighs any figure on a card. */
const [SURE_WIN, FINISH, NEXT, OPENER] = [8e4, 4e4, 2e4, 1e4];

/** An aimed card goes where it is seen to clear the most. */
function castsInSight({ rules }: BattleMode, game: BattleGame): CastCommand[] {
  return legalCasts(rules, game.state).flatMap((command) => {
    const ability = abilityOf(rules, entry(game.state.run.hero.hand, command.ability));
    if (!ability.aim) return [command];
    return aimYieldsOf(game, ability)
      .slice(0, 1)
      .map(({ aim }) => ({ ...command, aim }));
  });
}

function castOf(mode: BattleMode, game: BattleGame): CastCommand | undefined {
  const cards = castsInSight(mode, game)
    .map((command) => ({ command, ...previewOf(mode.rules, game, command) }))
    .filter((card) => fatalityOf(card) !== 'yes');
  const best = bestOf(cards, ({ alive, finishes, advances, opens, damage }) => {
    if (alive === 0) return SURE_WIN;
    if (finishes.length > 0) return FINISH + damage.least;
    if (advances.length > 0) return NEXT + damage.least;
    return (opens.length > 0 ? OPENER : 0) + damage.least;
  });
  return best?.command;
}

/** In gems of the colours that it wants. */
const SPECIAL_APPEAL = 4;
const FUSE_APPEAL = 4;

/** It notices each swap half the time. If it notices none, it searches until it finds any. */
const swapNoticed: Policy = (mode, game, dice) => {
  const { fuses } = game.state.room;
  const wanted = manaWantedFrom(mode, game);
  const appealOf = (move: Move): number => {
    const { byColour, made, tiles } = previewSwap(game, move);
    const specials = made.length + Number(tiles.some(({ kind }) => kind !== 'plain'));
    const defused = fuses.filter(({ tile }) => tiles.some(({ id }) => id === tile));
    const fed = sumOf(wanted, (colour) => byColour[colour]);
    return fed + SPECIAL_APPEAL * specials + FUSE_APPEAL * defused.length;
  };
  const noticed = shuffled(dice, movesOn(mode, game)).filter(() => dice.below(2) === 0);
  const move = bestOf(noticed, appealOf);
  return move ? { type: 'swap', move } : anySwap(mode, game, dice);
};

export const fightAsNewcomer: Policy = (mode, game, dice) =>
  castOf(mode, game) ?? swapNoticed(mode, game, dice);

export const fightWithHints: Policy = (mode, game, dice) => {
  const cast = castOf(mode, game);
  if (cast) return cast;
  const hint = battleHint(mode.rules, game);
  return hint ? { type: 'swap', move: hint.move } : anySwap(mode, game, dice);
};

const isHurt = ({ run: { hero } }: BattleState): boolean => 2 * hero.health < hero.maxHealth;

function wayOn(state: BattleState, dice: Dice): Command {
  const { floors, path } = state.map;
  const lane = bestOf(shuffled(dice, lanesOnward(state.map)), (each) => {
    const { kind } = floors[path.length][each];
    return kind === 'elite' ? -1 : Number(kind === 'camp' && isHurt(state));
  });
  return { type: 'travel', lane: lane ?? 0 };
}

function offerOf({ rules }: BattleMode, game: BattleGame, dice: Dice): TakeCommand | undefined {
  const { state } = game;
  const { run, room } = state;
  const isFull = run.hero.hand.length >= rules.handSize;
  const takes = legalTakes(rules, state).filter(
    (take) => !take.trade || (isFull && previewOfOffer(rules, game, take).breaks.length === 0),
  );
  const firstOf = (type?: string): TakeCommand | undefined =>
    takes.find(({ index }) => room.offers[index].prize?.type === type);
  switch (run.phase) {
    case 'camping':
      return isHurt(state) ? firstOf() : (firstOf('upgrade') ?? firstOf());
    case 'shopping':
      return firstOf('relic');
    case 'deciding': {
      const choices = [...new Set(takes.map(({ index }) => index))];
      const chosen = choices.length > 0 ? pick(dice, choices) : null;
      return takes.find(({ index }) => index === chosen);
    }
    default:
      return takes.at(0);
  }
}

export const chooseAsNewcomer: Policy = (mode, game, dice) =>
  game.state.run.phase === 'choosingRoute'
    ? wayOn(game.state, dice)
    : (offerOf(mode, game, dice) ?? { type: 'leave' });
