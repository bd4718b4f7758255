/** Why a command cannot be taken, in words for the player. */
import type { Command } from '../commands';
import { quote } from '../input-error';
import { counted } from '../words';
import { targetOf } from './cast';
import type { CastCommand } from './commands';
import type { Content } from './definitions';
import { abilityOf, heldAbility } from './rulebook';
import { owesAnswer } from './run';
import { whoIs } from './scene';
import { HERO, isAlive, type BattleState, type CombatantId, type Phase } from './state';

const BUSY_WITH: Readonly<Record<Phase, string>> = {
  fighting: 'Finish the fight first.',
  choosingReward: 'Choose a reward first.',
  choosingEncounter: 'Choose the next fight first.',
  victory: 'The run is over.',
  defeat: 'The run is over.',
};

function turnRefusal(state: BattleState): string | null {
  if (state.run.phase !== 'fighting') return BUSY_WITH[state.run.phase];
  return owesAnswer(state) ? 'Wait for your turn.' : null;
}

function targetRefusal(content: Content, state: BattleState, target: CombatantId): string | null {
  const enemy = state.enemies.find(({ id }) => id === target);
  if (!enemy) return target === HERO ? 'Choose an enemy as the target.' : 'There is no such enemy.';
  return isAlive(enemy) ? null : `${whoIs(content, state, target).name} has already fallen.`;
}

export function castRefusal(
  content: Content,
  state: BattleState,
  command: CastCommand,
): string | null {
  const held = heldAbility(state.hero, command.ability);
  if (!held) return `You have no ability called ${quote(command.ability)}.`;
  const outOfTurn = turnRefusal(state);
  if (outOfTurn) return outOfTurn;
  if (state.hasCast) return 'One cast a turn. Swap two gems to end this one.';

  const ability = abilityOf(content, held);
  const { name, pool, cost } = ability;
  if (held.cooldown > 0) return `${name} is ready in ${counted(held.cooldown, 'turn')}.`;
  const mana = state.hero.mana[pool];
  if (mana < cost) return `${name} needs ${cost} ${pool} mana, and you have ${mana}.`;
  const target = targetOf(state, ability, command);
  if (ability.target === 'enemy') return targetRefusal(content, state, target);
  return target === HERO ? null : `${name} can only be cast on yourself.`;
}

/** Every cast that would be accepted now, those on the current target first. */
export function legalCasts(content: Content, state: BattleState): CastCommand[] {
  if (state.hasCast) return [];
  const others = state.enemies.filter((enemy) => isAlive(enemy) && enemy.id !== state.target);
  const enemies = [state.target, ...others.map(({ id }) => id)];
  return state.hero.hand.flatMap((held) => {
    const targets = abilityOf(content, held).target === 'self' ? [HERO] : enemies;
    const casts = targets.map((target): CastCommand => ({
      type: 'cast',
      ability: held.id,
      target,
    }));
    return castRefusal(content, state, casts[0]) === null ? casts : [];
  });
}

function choiceRefusal(
  { run }: BattleState,
  phase: Phase,
  choice: unknown,
  noun: string,
): string | null {
  if (run.phase !== phase) return BUSY_WITH[run.phase];
  return choice === undefined ? `That ${noun} is not on offer.` : null;
}

export function battleRefusal(
  content: Content,
  state: BattleState,
  command: Command,
): string | null {
  switch (command.type) {
    case 'swap':
      return turnRefusal(state);
    case 'cast':
      return castRefusal(content, state, command);
    case 'target':
      return turnRefusal(state) ?? targetRefusal(content, state, command.target);
    case 'takeReward':
      return choiceRefusal(state, 'choosingReward', state.rewards[command.index], 'reward');
    case 'chooseEncounter':
      return choiceRefusal(state, 'choosingEncounter', state.encounters[command.index], 'fight');
    case 'finish':
      return null;
  }
}
