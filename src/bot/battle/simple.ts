import type { BattleMode } from '../../modes/battle';
import { cast } from '../../rules/combat/cast';
import type { CastCommand } from '../../rules/combat/commands';
import { HIGHEST_DICE, LOWEST_DICE } from '../../rules/combat/dice';
import { legalCasts } from '../../rules/combat/refusal';
import { openScene } from '../../rules/combat/scene';
import { HERO, type BattleGame } from '../../rules/combat/state';
import type { Command } from '../../rules/commands';
import { eventsOfType } from '../../rules/events';
import { pick, type Dice } from '../../rules/random';
import { BOTS } from '../bots';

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
  const chosen = pick(dice, [null, ...legalCasts(mode.rules, game.state)]);
  return chosen ?? { type: 'swap', move: BOTS.random(mode, game, dice) };
};

/** A cast's own hits at both ends of the dice. It looks at neither block nor the board. */
function forceOf({ rules }: BattleMode, game: BattleGame, command: CastCommand): number {
  return [LOWEST_DICE, HIGHEST_DICE]
    .flatMap((dice) => eventsOfType(cast(openScene(rules, game, dice), command).events, 'hit'))
    .reduce((sum, { target, amount }) => (target.id === HERO ? sum : sum + amount), 0);
}

/** The cast with the most damage now, then the swap whose first step scores most. */
export const greedy: Policy = (mode, game, dice) => {
  if (game.state.run.phase !== 'fighting') return anyOffer(game, dice);
  let best: Command | null = null;
  let mostDamage = -1;
  for (const command of legalCasts(mode.rules, game.state)) {
    const force = forceOf(mode, game, command);
    if (force > mostDamage) [best, mostDamage] = [command, force];
  }
  return best ?? { type: 'swap', move: BOTS.greedy(mode, game, dice) };
};
