/** The fight in words: the names of its controls, and what the reading keys say. */
import { columnOf, type Board, type Cell } from '../../../engine/board';
import { eventsOfType, type GameEvent } from '../../../engine/events';
import { printCell } from '../../../engine/notation';
import { counted, joined, listed } from '../../../engine/words';
import { t } from '../../../platform/language/t';
import { stacksText } from '../text/effects';
import { costText } from '../text/entries';
import { hintText } from '../text/hints';
import { blockedText, intentText } from '../text/intents';
import { logLine } from '../text/log';
import { causeName, columnName, POOL_NAMES, whoName } from '../text/names';
import { aimName, castLabel, deathWarning, previewLines } from '../text/preview';
import { aimPrompt, refusalText } from '../text/refusals';
import type { Listener } from '../rules/definitions';
import type { Intent } from '../rules/intents';
import { POOLS } from '../rules/language';
import type { CastPreview } from '../rules/preview';
import { combatantOf, HERO, type BattleGame, type BattleState } from '../rules/state';
import type { Combatant, CombatantId, Fuse } from '../rules/state';
import type { Threat } from '../rules/threats';
import { activeTraitsOf, countOf, fusesOn, heroStat, intentsOf, nameOf, openCombos } from '../view';
import { overchargeBonus, relicsOf, threatsTo } from '../view';
import { eventsWithinReach } from './within-reach';

export function conditionInWords(state: BattleState, id: CombatantId): string {
  const { health, maxHealth, block, statuses } = combatantOf(state, id);
  const parts = [
    nameOf(state, id),
    health > 0 ? `${health} of ${maxHealth} health` : 'fallen',
    block > 0 && `${block} block`,
    ...statuses.map((status) => stacksText(status.id, status.stacks)),
  ];
  return `${joined(parts, ', ')}.`;
}

/** What the stripes on a health bar show. */
export function threatInWords(id: CombatantId, { loss, blocked }: Threat): string {
  if (loss + blocked === 0) return '';
  const stopped = blocked > 0 ? blockedText(blocked) : '';
  return `${id === HERO ? 'You stand' : 'It stands'} to lose ${loss} health${stopped} before your next turn.`;
}

/** A relic or a trait, with its count if it keeps one. */
function listenerInWords(bearer: Combatant, listener: Listener): string {
  const count = countOf(bearer, listener);
  if (!count) return t(listener.name);
  return 'left' in count
    ? `${t(listener.name)}, ${counted(count.left, 'use')} left`
    : `${t(listener.name)}, ${count.done} of ${count.every}`;
}

export function enemyInWords(state: BattleState, intent: Intent, threat: Threat): string {
  const enemy = combatantOf(state, intent.enemy);
  return joined([
    conditionInWords(state, enemy.id),
    ...activeTraitsOf(enemy).map((trait) => `${listenerInWords(enemy, trait)}.`),
    intentText(intent),
    threatInWords(enemy.id, threat),
  ]);
}

const fuseInWords = ({ damage, turns }: Fuse): string =>
  `${damage} damage in ${counted(turns, 'turn')}`;

export function threatsInWords(game: BattleGame): string {
  const { state } = game;
  const threats = threatsTo(game);
  return joined([
    ...intentsOf(game).map(
      (intent) =>
        (intent.enemy === state.room.target ? 'Target: ' : '') +
        enemyInWords(state, intent, threats[intent.enemy]),
    ),
    ...fusesOn(game).map((fuse) => `Fuse on ${printCell(fuse.cell)}: ${fuseInWords(fuse)}.`),
    ...state.room.locks.map(
      ({ column, turns }) =>
        `Column ${columnName(column)} is locked for ${counted(turns, 'turn')}.`,
    ),
    threatInWords(HERO, threats[HERO]),
  ]);
}

const surgesInWords = (state: BattleState): string =>
  `${state.run.hero.surges} of ${counted(heroStat(state, 'mostSurges'), 'Surge')}.`;

function overchargeInWords(state: BattleState): string {
  const { overcharge } = state.run.hero;
  if (overcharge === 0) return '';
  return `${overcharge} Overcharge adds ${overchargeBonus(state)}% to your next finisher.`;
}

function manaInWords({ run }: BattleState): string {
  return `Mana: ${listed(POOLS.map((pool) => `${run.hero.mana[pool]} ${POOL_NAMES[pool]}`))}.`;
}

/** Surges, Overcharge, and the relics that count. */
export function storesInWords(state: BattleState): string {
  const { hero } = state.run;
  const counting = relicsOf(hero)
    .filter((relic) => countOf(hero, relic))
    .map((relic) => `${listenerInWords(hero, relic)}.`);
  return joined([surgesInWords(state), overchargeInWords(state), ...counting]);
}

export function heroInWords(state: BattleState): string {
  const { phase, gold } = state.run;
  const stores = phase === 'fighting' ? [manaInWords(state), storesInWords(state)] : [];
  return joined([conditionInWords(state, HERO), ...stores, `${gold} gold.`]);
}

export const combosInWords = (state: BattleState): string =>
  joined(openCombos(state).map(hintText)) || 'No combo is open.';

type ComboRole = 'Finishes' | 'Advances' | 'Misses' | 'Opens';

/** The most that a cast would do for a combo. */
export function comboRole({ finishes, advances, misses, opens }: CastPreview): ComboRole | null {
  if (finishes.length > 0) return 'Finishes';
  if (advances.length > 0) return 'Advances';
  if (misses.length > 0) return 'Misses';
  return opens.length > 0 ? 'Opens' : null;
}

export function abilityInWords(preview: CastPreview): string {
  const { ability, cost, spendsSurge, refusal } = preview;
  const role = comboRole(preview);
  return joined([
    `${t(ability.name)}, ${costText({ ...ability, cost })}: ${castLabel(preview)}.`,
    refusal ? refusalText(refusal) : 'Ready.',
    deathWarning(preview),
    role && `${role} a combo.`,
    !refusal && spendsSurge && 'Spends a Surge.',
    ability.aim && 'Aimed at the board.',
  ]);
}

/** What a chosen ability would do, and how to go on. */
export function choiceInWords(board: Board, preview: CastPreview, cell: Cell | null): string {
  const { name, aim } = preview.ability;
  const lines = previewLines(preview).join(' ');
  const warning = deathWarning(preview);
  if (aim && cell !== null) {
    const outcome = preview.refusal
      ? refusalText(preview.refusal)
      : `${lines} Press again to cast.`;
    return joined([warning, `${t(name)} at ${aimName(board, aim, cell)}: ${outcome}`]);
  }
  const next = aim
    ? `${aimPrompt(t(name), aim)} The arrows aim, Enter casts and Escape cancels.`
    : 'Press again to cast.';
  return joined([
    warning,
    `${t(name)}: ${lines} ${preview.refusal ? refusalText(preview.refusal) : next}`,
  ]);
}

export function cellNote({ board, state }: BattleGame, cell: Cell): string | null {
  const fuse = state.room.fuses.find(({ tile }) => tile === board[cell]?.id);
  const isLocked = state.room.locks.some(({ column }) => column === columnOf(cell));
  return joined([fuse && `fuse: ${fuseInWords(fuse)}`, isLocked && 'locked'], ', ') || null;
}

/** One summary of a command. The sums behind its numbers, and each drop of mana, stay in the log. */
export function narrate(game: BattleGame, events: readonly GameEvent[]): string {
  const { state } = game;
  const lines = eventsWithinReach(state, events).map((event) => {
    if (event.type === 'targeted') return `Target: ${conditionInWords(state, event.who.id)}`;
    if (event.type === 'hit') {
      const { target, amount, blocked } = event;
      return `${whoName(target)} takes ${amount - blocked}${blocked > 0 ? blockedText(blocked) : ''}.`;
    }
    if (event.type === 'triggered') {
      return event.source.type === 'status' ? null : `${causeName(event.source)} acts.`;
    }
    return ['manaGained', 'turnStarted', 'statusEnded'].includes(event.type)
      ? null
      : logLine(event);
  });
  const [started] = eventsOfType(events, 'turnStarted');
  if (!started || state.run.phase !== 'fighting') return joined(lines);
  return joined([
    ...lines,
    logLine(started),
    conditionInWords(state, HERO),
    manaInWords(state),
    state.run.hero.surges > 0 && surgesInWords(state),
    overchargeInWords(state),
    threatsInWords(game),
  ]);
}
