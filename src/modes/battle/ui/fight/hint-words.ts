/** Battle's Hint in words, for the screen and for a screen reader. */
import { msg, type Message } from '../../../../engine/message';
import { moveInWords } from '../../../../kit/board/readouts';
import { joinSentences } from '../../../../platform/language/format';
import { t } from '../../../../platform/language/t';
import type { BattleHint, CastHint } from '../../bot/hint';
import type { Reason } from '../../bot/hint-reasons';
import { CONTENT } from '../../content';
import { whoIs } from '../../rules/draft';
import { entry } from '../../rules/rulebook';
import { HERO, isAlive, type BattleGame } from '../../rules/state';
import { aimAdvice } from '../../text/aims';
import { abilityName, causeName, poolName, shortWhoName, statusName } from '../../text/names';

/** Each follows the advice to cast or to swap. */
const REASONS = {
  win: msg('That wins the fight.'),
  defuse: msg('That puts out a fuse.'),
  block: msg('That gives you block.'),
  surge: msg('That earns a Surge.'),
  overcharge: msg('That gives you Overcharge.'),
  board: msg('That leaves a better board.'),
  fell: msg('That defeats {enemy}.'),
  stun: msg('That stuns {enemy}.'),
  hurt: msg('That damages {enemy}.'),
  finish: msg('That finishes {combo}.'),
  advance: msg('That advances {combo}.'),
  open: msg('That opens {combo}.'),
  break: msg('That ends an enemy’s {status}.'),
  inflict: msg('That inflicts {status}.'),
  gain: msg('That gives you {status}.'),
} satisfies Record<Exclude<Reason['type'], 'mana'>, Message<never>>;

function reasonText(reason: Reason): string {
  if ('who' in reason) return t(REASONS[reason.type], { enemy: shortWhoName(reason.who) });
  if ('status' in reason) return t(REASONS[reason.type], { status: statusName(reason.status) });
  if ('combo' in reason) {
    return t(REASONS[reason.type], { combo: entry(CONTENT.combos, reason.combo).name });
  }
  if (reason.type !== 'mana') return t(REASONS[reason.type]);
  const pool = poolName(reason.pool);
  return reason.ability
    ? t('That gives {pool} mana for {ability}.', { pool, ability: abilityName(reason.ability) })
    : t('That gives {pool} mana.', { pool });
}

function castText({ state }: BattleGame, { command, reason }: CastHint): string {
  const { name: ability, aim: shape } = entry(CONTENT.abilities, command.ability);
  const { target = HERO, aim } = command;
  const hasChoice = target !== HERO && state.room.enemies.filter(isAlive).length > 1;
  return joinSentences([
    hasChoice
      ? t('Cast {ability} on {enemy}.', { ability, enemy: shortWhoName(whoIs(state, target)) })
      : t('Cast {ability}.', { ability }),
    shape && aim !== undefined && aimAdvice(shape, aim),
    reasonText(reason),
  ]);
}

/** "Swap the marked gems. That puts out a fuse." A cast comes first, and leaves the swap fewer words. */
export function hintInWords(game: BattleGame, { reason, avoids, cast }: BattleHint): string {
  if (!cast) {
    const trait = avoids && reason.type !== 'win' && causeName({ type: 'trait', id: avoids });
    return joinSentences([
      t('Swap the marked gems.'),
      reasonText(reason),
      trait && t('It also avoids setting off {trait}.', { trait }),
    ]);
  }
  const why = reasonText(reason.type === 'mana' ? { ...reason, ability: null } : reason);
  return joinSentences([
    castText(game, cast),
    cast.leadsToSwap ? t('Then swap.') : t('Or swap instead.'),
    why !== reasonText(cast.reason) && why,
  ]);
}

/** With the swap that the board shows by its glow. */
export const spokenHint = (game: BattleGame, hint: BattleHint): string =>
  joinSentences([t('Hint:'), hintInWords(game, hint), moveInWords(game, hint.move)]);
