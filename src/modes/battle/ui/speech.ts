/** The fight in words: the names of its controls, and what the reading keys say. */
import { columnOf, type Board, type Cell } from '../../../engine/board';
import { eventsOfType, type GameEvent } from '../../../engine/events';
import { msg, type Message } from '../../../engine/message';
import { printCell } from '../../../engine/notation';
import { formatFacts, formatList, joinSentences } from '../../../platform/language/format';
import { t } from '../../../platform/language/t';
import { affinitiesOf } from '../affinities';
import { aimPrompt, castHeading } from '../text/aims';
import { stacksText } from '../text/effects';
import { hintText } from '../text/hints';
import { shortIntentText } from '../text/intents';
import { logLine } from '../text/log';
import { stoppedSentence } from '../text/log-hits';
import { causeName, columnName, poolName, whoName } from '../text/names';
import { blockedSentence, castSummary, deathWarning, previewText } from '../text/preview';
import { refusalText } from '../text/refusals';
import type { Listener } from '../rules/definitions';
import type { HitEvent } from '../rules/events';
import type { Intent } from '../rules/intents';
import { POOLS } from '../rules/language';
import type { CastPreview } from '../rules/preview';
import { combatantOf, HERO, type BattleGame, type BattleState } from '../rules/state';
import type { Combatant, CombatantId } from '../rules/state';
import type { Threat } from '../rules/threats';
import { activeTraitsOf, countOf, fusesOn, heroStat, intentsOf, nameOf, openCombos } from '../view';
import { overchargeBonus, relicsOf, threatsTo } from '../view';
import { eventsWithinReach } from './within-reach';

export function conditionInWords(state: BattleState, id: CombatantId): string {
  const { health, maxHealth, block, statuses } = combatantOf(state, id);
  const facts = formatFacts([
    health > 0
      ? t('{health, number} of {maxHealth, number} health', { health, maxHealth })
      : t('fallen'),
    ...(block > 0 ? [t('{block, number} block', { block })] : []),
    ...statuses.map((status) => stacksText(status.id, status.stacks)),
  ]);
  return t('{name}, {facts}.', { name: nameOf(state, id), facts });
}

/** What the stripes on a health bar show. */
export function threatInWords(id: CombatantId, { loss, blocked }: Threat): string {
  if (loss + blocked === 0) return '';
  return joinSentences([
    id === HERO
      ? t('You stand to lose {loss, number} health before your next turn.', { loss })
      : t('It stands to lose {loss, number} health before your next turn.', { loss }),
    blockedSentence(blocked),
  ]);
}

/** A relic or a trait, with its count if it keeps one. */
function listenerInWords(bearer: Combatant, listener: Listener): string {
  const { name } = listener;
  const count = countOf(bearer, listener);
  if (!count) return t('{name}.', { name });
  return 'left' in count
    ? t('{name}, {left, plural, one {# use} other {# uses}} left.', { name, ...count })
    : t('{name}, {done, number} of {every, number}.', { name, ...count });
}

export function enemyInWords(state: BattleState, intent: Intent, threat: Threat): string {
  const enemy = combatantOf(state, intent.enemy);
  return joinSentences([
    conditionInWords(state, enemy.id),
    ...affinitiesOf(enemy.kind).map(({ name }) => t('{name}.', { name })),
    ...activeTraitsOf(enemy).map((trait) => listenerInWords(enemy, trait)),
    shortIntentText(intent),
    threatInWords(enemy.id, threat),
  ]);
}

const TARGET = msg('Target:', 'Before a description of the enemy that you are attacking');

export function threatsInWords(game: BattleGame): string {
  const { state } = game;
  const threats = threatsTo(game);
  return joinSentences([
    ...intentsOf(game).flatMap((intent) => [
      intent.enemy === state.room.target && t(TARGET),
      enemyInWords(state, intent, threats[intent.enemy]),
    ]),
    ...fusesOn(game).map(({ cell, damage, turns }) =>
      t(
        'Fuse on {cell}: {damage, number} damage in {turns, plural, one {# turn} other {# turns}}.',
        {
          cell: printCell(cell),
          damage,
          turns,
        },
      ),
    ),
    ...state.room.locks.map(({ column, turns }) =>
      t('Column {column} is locked for {turns, plural, one {# turn} other {# turns}}.', {
        column: columnName(column),
        turns,
      }),
    ),
    threatInWords(HERO, threats[HERO]),
  ]);
}

const surgesInWords = (state: BattleState): string =>
  t('{surges, number} of {most, plural, one {# Surge} other {# Surges}}.', {
    surges: state.run.hero.surges,
    most: heroStat(state, 'mostSurges'),
  });

function overchargeInWords(state: BattleState): string {
  const { overcharge } = state.run.hero;
  if (overcharge === 0) return '';
  return t('{overcharge, number} Overcharge adds {percent, number}% damage to your next combo.', {
    overcharge,
    percent: overchargeBonus(state),
  });
}

function manaInWords({ run: { hero } }: BattleState): string {
  const pools = POOLS.map((pool) =>
    t('{amount, number} {pool}', { amount: hero.mana[pool], pool: poolName(pool) }),
  );
  return t('Mana: {pools}.', { pools: formatList(pools) });
}

/** Surges, Overcharge, and the relics that count. */
export function storesInWords(state: BattleState, knowsSurges = true): string {
  const { hero } = state.run;
  const counting = relicsOf(hero)
    .filter((relic) => countOf(hero, relic))
    .map((relic) => listenerInWords(hero, relic));
  return joinSentences([
    knowsSurges && surgesInWords(state),
    overchargeInWords(state),
    ...counting,
  ]);
}

export function heroInWords(state: BattleState): string {
  const { phase, gold } = state.run;
  const stores = phase === 'fighting' ? [manaInWords(state), storesInWords(state)] : [];
  const purse = t('{gold, number} gold.', { gold });
  return joinSentences([conditionInWords(state, HERO), ...stores, purse]);
}

export const combosInWords = (state: BattleState): string =>
  joinSentences(openCombos(state).map(hintText)) || t('No combo is open.');

export type ComboRole = 'finishes' | 'advances' | 'misses' | 'opens';

const ROLES: Readonly<Record<ComboRole, Message>> = {
  finishes: msg('Finishes a combo.'),
  advances: msg('Advances a combo.'),
  misses: msg('A combo needs it on another target.'),
  opens: msg('Opens a combo.'),
};

/** The most that a cast would do for a combo. */
export const comboRole = (preview: CastPreview): ComboRole | undefined =>
  (['finishes', 'advances', 'misses', 'opens'] as const).find((role) => preview[role].length > 0);

export function abilityInWords(preview: CastPreview): string {
  const { ability, cost, spendsSurge, refusal } = preview;
  const role = comboRole(preview);
  const pool = poolName(ability.pool);
  return joinSentences([
    t('{ability}, {cost, number} {pool} mana:', { ability: ability.name, cost, pool }),
    castSummary(preview),
    refusal ? refusalText(refusal) : t(msg('Ready.', 'An ability can be cast now')),
    deathWarning(preview),
    role && t(ROLES[role]),
    !refusal && spendsSurge && t('Spends a Surge.'),
    ability.aim && t('Aimed at the board.'),
  ]);
}

function howToGoOn({ ability: { name, aim }, refusal }: CastPreview, cell: Cell | null): string {
  if (refusal) return refusalText(refusal);
  if (!aim || cell !== null) return t('Press again to cast.');
  return joinSentences([
    aimPrompt(t(name), aim),
    t('The arrows aim, Enter casts and Escape cancels.'),
  ]);
}

/** What a chosen ability would do, and how to go on. */
export function choiceInWords(board: Board, preview: CastPreview, cell: Cell | null): string {
  const isBadAim = cell !== null && preview.refusal !== null;
  return joinSentences([
    deathWarning(preview),
    castHeading(board, preview.ability, cell),
    !isBadAim && previewText(preview),
    howToGoOn(preview, cell),
  ]);
}

export function cellNote({ board, state }: BattleGame, cell: Cell): string | null {
  const fuses = state.room.fuses
    .filter(({ tile }) => tile === board[cell]?.id)
    .map(({ damage, turns }) =>
      t('fuse: {damage, number} damage in {turns, plural, one {# turn} other {# turns}}', {
        damage,
        turns,
      }),
    );
  const isLocked = state.room.locks.some(({ column }) => column === columnOf(cell));
  const notes = isLocked ? [...fuses, t(msg('locked', 'Said of a cell'))] : fuses;
  return notes.length > 0 ? formatFacts(notes) : null;
}

function hitInWords({ target, amount, blocked }: HitEvent): string {
  const damage = amount - blocked;
  return joinSentences([
    target.id === HERO
      ? t('You take {damage, number} damage.', { damage })
      : t('{enemy} takes {damage, number} damage.', { enemy: whoName(target), damage }),
    stoppedSentence(blocked),
  ]);
}

/** One summary of a command. The sums behind its numbers, and each drop of mana, stay in the log. */
export function narrate(game: BattleGame, events: readonly GameEvent[]): string {
  const { state } = game;
  const lines = eventsWithinReach(state, events).map((event) => {
    if (event.type === 'targeted') {
      return joinSentences([t(TARGET), conditionInWords(state, event.who.id)]);
    }
    if (event.type === 'hit') return hitInWords(event);
    if (event.type === 'triggered') {
      const { source } = event;
      return source.type !== 'status' && t('{name} takes effect.', { name: causeName(source) });
    }
    return ['manaGained', 'turnStarted', 'statusEnded'].includes(event.type)
      ? null
      : logLine(event);
  });
  const [started] = eventsOfType(events, 'turnStarted');
  if (!started || state.run.phase !== 'fighting') return joinSentences(lines);
  return joinSentences([
    ...lines,
    logLine(started),
    conditionInWords(state, HERO),
    manaInWords(state),
    state.run.hero.surges > 0 && surgesInWords(state),
    overchargeInWords(state),
    threatsInWords(game),
  ]);
}
