import type { BattleMode } from '../../modes/battle';
import { previewOf } from '../../rules/combat/preview';
import type { BattleGame } from '../../rules/combat/state';
import type { Command } from '../../rules/commands';
import { pick, type Dice } from '../../rules/random';
import { BOTS } from '../bots';
import { legalCasts } from './options';

/** Chooses the next command of a run that is not over. The dice are the bot's own. */
export type Policy = (mode: BattleMode, game: BattleGame, dice: Dice) => Command;

function anyOffer({ state }: BattleGame, dice: Dice): Command {
  return state.run.phase === 'choosingReward'
    ? { type: 'takeReward', index: dice.below(state.rewards.length) }
    : { type: 'chooseEncounter', index: dice.below(state.encounters.length) };
}

/** Casting nothing is as likely as any one cast. */
export const random: Policy = (mode, game, dice) => {
  if (game.state.run.phase !== 'fighting') return anyOffer(game, dice);
  const cast = pick(dice, [null, ...legalCasts(mode.rules, game.state)]);
  return cast ?? { type: 'swap', move: BOTS.random(mode, game, dice) };
};

/** The cast with the most damage now, then the swap whose first step scores most. */
export const greedy: Policy = (mode, game, dice) => {
  if (game.state.run.phase !== 'fighting') return anyOffer(game, dice);
  let best: Command | null = null;
  let mostDamage = -1;
  for (const cast of legalCasts(mode.rules, game.state)) {
    const { least, most } = previewOf(mode.rules, game, cast).damage;
    if (least + most > mostDamage) [best, mostDamage] = [cast, least + most];
  }
  return best ?? { type: 'swap', move: BOTS.greedy(mode, game, dice) };
};
