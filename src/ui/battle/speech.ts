/** The fight in words: the names of its controls, and what the reading keys say. */
import { CONTENT } from '../../content/battle';
import { POOL_NAMES, statusName } from '../../content/text/effects';
import { blockedText, columnName, costText, intentText } from '../../content/text/entries';
import { hintText } from '../../content/text/hints';
import { logLine } from '../../content/text/log';
import { castLabel } from '../../content/text/preview';
import { fusesOn, intentsOf, nameOf, openCombos, threatsTo } from '../../modes/battle-view';
import { columnOf, type Cell } from '../../rules/board';
import { POOLS } from '../../rules/combat/definitions';
import type { Intent } from '../../rules/combat/intents';
import type { CastPreview } from '../../rules/combat/preview';
import { entry } from '../../rules/combat/rulebook';
import { combatantOf, HERO } from '../../rules/combat/state';
import type { BattleGame, BattleState, CombatantId, Fuse } from '../../rules/combat/state';
import type { Threat } from '../../rules/combat/threats';
import { eventsOfType, type GameEvent } from '../../rules/events';
import { printCell } from '../../rules/notation';
import { counted, listed } from '../../rules/words';
import { eventsWithinReach } from './within-reach';

const joined = (parts: readonly (string | false | null | undefined)[], gap = ' '): string =>
  parts.filter(Boolean).join(gap);

export function conditionInWords(state: BattleState, id: CombatantId): string {
  const { health, maxHealth, block, statuses } = combatantOf(state, id);
  const parts = [
    nameOf(state, id),
    health > 0 ? `${health} of ${maxHealth} health` : 'fallen',
    block > 0 && `${block} block`,
    state.enemies[id - 1]?.armoured && 'armoured',
    ...statuses.map((status) => `${statusName(status.id)} ${status.stacks}`),
  ];
  return `${joined(parts, ', ')}.`;
}

/** What the stripes on a health bar show. */
export function threatInWords(id: CombatantId, { loss, blocked }: Threat): string {
  if (loss + blocked === 0) return '';
  const stopped = blocked > 0 ? blockedText(blocked) : '';
  return `${id === HERO ? 'You stand' : 'It stands'} to lose ${loss} health${stopped} before your next turn.`;
}

export const enemyInWords = (state: BattleState, intent: Intent, threat: Threat): string =>
  joined([
    conditionInWords(state, intent.enemy),
    intentText(intent),
    threatInWords(intent.enemy, threat),
  ]);

const fuseInWords = ({ damage, turns }: Fuse): string =>
  `${damage} damage in ${counted(turns, 'turn')}`;

export function threatsInWords(game: BattleGame): string {
  const { state } = game;
  const threats = threatsTo(game);
  return joined([
    ...intentsOf(game).map(
      (intent) =>
        (intent.enemy === state.target ? 'Target: ' : '') +
        enemyInWords(state, intent, threats[intent.enemy]),
    ),
    ...fusesOn(game).map((fuse) => `Fuse on ${printCell(fuse.cell)}: ${fuseInWords(fuse)}.`),
    ...state.locks.map(
      ({ column, turns }) =>
        `Column ${columnName(column)} is locked for ${counted(turns, 'turn')}.`,
    ),
    threatInWords(HERO, threats[HERO]),
  ]);
}

export function heroInWords(state: BattleState): string {
  const mana = POOLS.map((pool) => `${state.hero.mana[pool]} ${POOL_NAMES[pool]}`);
  return `${conditionInWords(state, HERO)} Mana: ${listed(mana)}.`;
}

export const combosInWords = (state: BattleState): string =>
  joined(openCombos(state).map(hintText)) || 'No combo is open.';

/** The most that a cast would do for a combo. */
export function comboRole(
  preview: CastPreview,
): 'Finishes' | 'Advances' | 'Misses' | 'Opens' | null {
  const roles = ['Finishes', 'Advances', 'Misses', 'Opens'] as const;
  const { finishes, advances, misses, opens } = preview;
  return roles[[finishes, advances, misses, opens].findIndex(({ length }) => length > 0)] ?? null;
}

export function abilityInWords(preview: CastPreview): string {
  const { ability, refusal } = preview;
  const role = comboRole(preview);
  return joined([
    `${ability.name}, ${costText(ability)}: ${castLabel(preview)}.`,
    refusal ?? 'Ready.',
    role && `${role} a combo.`,
  ]);
}

export function cellNote({ board, state }: BattleGame, cell: Cell): string | null {
  const fuse = state.fuses.find(({ tile }) => tile === board[cell]?.id);
  const isLocked = state.locks.some(({ column }) => column === columnOf(cell));
  return joined([fuse && `fuse: ${fuseInWords(fuse)}`, isLocked && 'locked'], ', ') || null;
}

/** One summary of a command. The sums behind its numbers, and each drop of mana, stay in the log. */
export function narrate(game: BattleGame, events: readonly GameEvent[]): string {
  const { state } = game;
  const lines = eventsWithinReach(state, events).map((event) => {
    if (event.type === 'targeted') return `Target: ${conditionInWords(state, event.who.id)}`;
    if (event.type === 'hit') {
      const { target, amount, blocked } = event;
      return `${target.name} takes ${amount - blocked}${blocked > 0 ? blockedText(blocked) : ''}.`;
    }
    return ['manaGained', 'turnStarted', 'statusEnded'].includes(event.type)
      ? null
      : logLine(event);
  });
  const [started] = eventsOfType(events, 'turnStarted');
  if (!started || state.run.phase !== 'fighting') return joined(lines);
  return joined([...lines, logLine(started), heroInWords(state), threatsInWords(game)]);
}

export const encounterName = ({ path }: BattleState): string =>
  entry(CONTENT.encounters, path[path.length - 1]).name;
