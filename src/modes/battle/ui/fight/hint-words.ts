/** Battle's Hint in words, for the screen and for a screen reader. */
import { moveInWords } from '../../../../kit/board/readouts';
import { t } from '../../../../platform/language/t';
import type { BattleHint, CastHint } from '../../bot/hint';
import type { Reason } from '../../bot/hint-reasons';
import { CONTENT } from '../../content';
import { abilityName, causeName, POOL_NAMES, shortWhoName, statusName } from '../../text/names';
import { aimName } from '../../text/preview';
import { whoIs } from '../../rules/draft';
import { entry } from '../../rules/rulebook';
import { HERO, isAlive, type BattleGame, type CombatantId } from '../../rules/state';

/** To follow "Swap" or "Cast Fire Bolt". An enemy that has just been `named` is "it". */
function purposeOf(reason: Reason, named?: CombatantId): string {
  switch (reason.type) {
    case 'win':
      return 'to win the fight';
    case 'fell':
    case 'stun':
    case 'hurt':
      return `to ${reason.type} ${reason.who.id === named ? 'it' : shortWhoName(reason.who)}`;
    case 'finish':
    case 'advance':
    case 'open':
      return `to ${reason.type} ${t(entry(CONTENT.combos, reason.combo).name)}`;
    case 'defuse':
      return 'to put out a fuse';
    case 'break':
      return `to end ${statusName(reason.status)}`;
    case 'inflict':
    case 'gain':
      return `to ${reason.type} ${statusName(reason.status)}`;
    case 'block':
      return 'to gain block';
    case 'mana':
      return reason.ability
        ? `for ${POOL_NAMES[reason.pool]} mana towards ${abilityName(reason.ability)}`
        : `for ${POOL_NAMES[reason.pool]} mana`;
    case 'surge':
      return 'to earn a Surge';
    case 'overcharge':
      return 'for Overcharge';
    case 'board':
      return 'for a better board';
  }
}

function castText({ state, board }: BattleGame, { command, reason }: CastHint): string {
  const { name, aim: shape } = entry(CONTENT.abilities, command.ability);
  const { target = HERO, aim } = command;
  const hasChoice = target !== HERO && state.room.enemies.filter(isAlive).length > 1;
  const on = hasChoice ? ` on ${shortWhoName(whoIs(state, target))}` : '';
  const at = shape && aim !== undefined ? ` at ${aimName(board, shape, aim)}` : '';
  return `Cast ${t(name)}${on}${at} ${purposeOf(reason, hasChoice ? target : undefined)}.`;
}

/** `Swap to put out a fuse.` A cast comes first, and leaves the swap fewer words. */
export function hintInWords(game: BattleGame, { reason, avoids, cast }: BattleHint): string {
  if (!cast) {
    const trap = avoids ? `, and to avoid ${causeName({ type: 'trait', id: avoids })}` : '';
    return `Swap ${purposeOf(reason)}${reason.type === 'win' ? '' : trap}.`;
  }
  const purpose = purposeOf(reason.type === 'mana' ? { ...reason, ability: null } : reason);
  return `${castText(game, cast)} ${cast.leadsToSwap ? 'Then' : 'Otherwise'} swap ${purpose}.`;
}

/** With the swap that the board shows by its glow. */
export const spokenHint = (game: BattleGame, hint: BattleHint): string =>
  `Hint: ${hintInWords(game, hint)} ${moveInWords(game, hint.move)}.`;
