/** The run's log: a sentence or two for each thing that happens. */
import type { GameEvent } from '../../../engine/events';
import { printCell } from '../../../engine/notation';
import { formatList, joinSentences } from '../../../platform/language/format';
import { t } from '../../../platform/language/t';
import { CONTENT } from '../content';
import type { Named } from '../rules/definitions';
import type { BattleEvent, ComboEvent } from '../rules/events';
import { resultOf } from '../rules/gambles';
import { abilityOf, choicesIn, entry } from '../rules/rulebook';
import { HERO } from '../rules/state';
import { stacksText } from './effects';
import { shortPayoffText } from './entries';
import { luckLine } from './gambles';
import { hitLine } from './log-hits';
import { abilityName, causeName, columnName, poolName, prizeName, roomName } from './names';
import { statusName, whoName } from './names';

type EventOf<Type> = Extract<BattleEvent, { type: Type }>;

function roomLine({ floor, kind, id }: EventOf<'roomEntered'>): string {
  const rooms: readonly Named[] = kind === 'event' ? CONTENT.events : CONTENT.encounters;
  const name = id ? entry(rooms, id).name : roomName(kind);
  return t('Room {room, number}: {name}.', { room: floor + 1, name });
}

function castLine({
  ability: id,
  upgraded,
  target,
  pool,
  cost,
  spendsSurge,
}: EventOf<'abilityCast'>): string {
  const ability = upgraded ? abilityOf(CONTENT, { id, upgraded }).name : abilityName(id);
  const cast = { ability, enemy: whoName(target), cost, pool: poolName(pool) };
  return joinSentences([
    target.id === HERO
      ? t('You cast {ability} for {cost, number} {pool} mana.', cast)
      : t('You cast {ability} on {enemy} for {cost, number} {pool} mana.', cast),
    spendsSurge && t('It uses a Surge.'),
  ]);
}

function manaLine({ pool, amount, overflow, cause }: EventOf<'manaGained'>): string {
  const mana = { amount, overflow, pool: poolName(pool), cause: causeName(cause) };
  return joinSentences([
    amount > 0 &&
      (cause.type === 'gems'
        ? t('You gain {amount, number} {pool} mana from gems.', mana)
        : t('You gain {amount, number} {pool} mana from {cause}.', mana)),
    overflow > 0 && t('Your {pool} mana is full, so you gain {overflow, number} Overcharge.', mana),
  ]);
}

function surgeLine({ amount, cause }: EventOf<'surgeGained'>): string {
  return cause.type === 'gems' || cause.type === 'choice'
    ? t('You gain {amount, plural, one {# Surge} other {# Surges}}.', { amount })
    : t('You gain {amount, plural, one {# Surge} other {# Surges}} from {cause}.', {
        amount,
        cause: causeName(cause),
      });
}

function healLine({ who, amount, cause }: EventOf<'healed'>): string {
  if (cause.type === 'choice' || cause.type === 'rest')
    return t('You regain {amount, number} health.', { amount });
  const healed = { enemy: whoName(who), amount, cause: causeName(cause) };
  return who.id === HERO
    ? t('You regain {amount, number} health from {cause}.', healed)
    : t('{enemy} regains {amount, number} health from {cause}.', healed);
}

function blockLine({ who, amount, cause }: EventOf<'blockGained'>): string {
  const gained = { enemy: whoName(who), amount, cause: causeName(cause) };
  return who.id === HERO
    ? t('You gain {amount, number} block from {cause}.', gained)
    : t('{enemy} gains {amount, number} block from {cause}.', gained);
}

function statusLine(event: EventOf<'statusApplied' | 'statusEnded' | 'statusBroken'>): string {
  const isHero = event.who.id === HERO;
  const enemy = whoName(event.who);
  if (event.type === 'statusApplied') {
    const status = stacksText(event.status, event.amount);
    return isHero
      ? t('You get {status}.', { status })
      : t('{enemy} gets {status}.', { enemy, status });
  }
  const status = statusName(event.status);
  return isHero
    ? t('You no longer have {status}.', { status })
    : t('{enemy} no longer has {status}.', { enemy, status });
}

function comboLine(event: ComboEvent): string {
  const isHero = event.owner.id === HERO;
  const names = { enemy: whoName(event.owner), combo: event.comboName };
  switch (event.type) {
    case 'comboStarted': {
      const values = { ...names, turns: event.turnsLeft };
      return isHero
        ? t(
            'You start {combo}, with {turns, plural, one {# turn} other {# turns}} to finish it.',
            values,
          )
        : t(
            '{enemy} starts {combo}, with {turns, plural, one {# turn} other {# turns}} to finish it.',
            values,
          );
    }
    case 'comboProgressed': {
      const values = { ...names, step: event.step, total: event.total };
      return isHero
        ? t('You reach step {step, number} of {total, number} in {combo}.', values)
        : t('{enemy} reaches step {step, number} of {total, number} in {combo}.', values);
    }
    case 'comboRefreshed':
      return t('You have {turns, plural, one {# turn} other {# turns}} again to finish {combo}.', {
        ...names,
        turns: event.turnsLeft,
      });
    case 'comboCompleted': {
      if (!isHero) return t('{enemy} finishes {combo}.', names);
      const combo = { ...entry(CONTENT.combos, event.comboId), bonuses: event.bonuses };
      return joinSentences([t('You finish {combo}.', names), shortPayoffText(combo)]);
    }
    case 'comboFailed':
      if (event.reason === 'reset') {
        return isHero
          ? t('Your {combo} is cut short.', names)
          : t('{enemy}’s {combo} is cut short.', names);
      }
      return isHero
        ? t('You run out of turns to finish {combo}.', names)
        : t('{enemy} runs out of turns to finish {combo}.', names);
  }
}

function boardLine({ change, cells }: EventOf<'boardChanged'>): string {
  const count = cells.length;
  switch (change) {
    case 'plant':
      return t(
        '{count, plural, one {A special gem appears} other {Special gems appear}} on {cells}.',
        { count, cells: formatList(cells.map(printCell)) },
      );
    case 'convert':
      return t('{count, plural, one {# gem changes} other {# gems change}} colour.', { count });
    case 'blast':
      return t('{count, plural, one {# gem is} other {# gems are}} blasted.', { count });
    case 'dull':
      return t('{count, plural, one {# special gem turns} other {# special gems turn}} plain.', {
        count,
      });
  }
}

function prizeLine({ prize, traded }: EventOf<'prizeTaken'>): string {
  const name = prizeName(prize);
  if (prize.type === 'relic') return t('You gain the relic {name}.', { name });
  if (prize.type === 'upgrade') return t('You upgrade {name}.', { name });
  return traded
    ? t('You learn {name} in place of {traded}.', { name, traded: abilityName(traded) })
    : t('You learn {name}.', { name });
}

function choiceLine({ choice, luck }: EventOf<'choiceMade'>): string {
  const { outcome } = resultOf(entry(choicesIn(CONTENT), choice), luck);
  return joinSentences([luck && luckLine(luck), t(outcome)]);
}

/** Null for an event that the log leaves out. */
export function logLine(event: GameEvent): string | null {
  if ('comboName' in event) return comboLine(event);
  switch (event.type) {
    case 'roomEntered':
      return roomLine(event);
    case 'turnStarted':
      return joinSentences([
        t('Turn {turn, number}.', { turn: event.turn }),
        event.rage > 0 &&
          t('Rage adds {rage, number} damage to every enemy hit.', { rage: event.rage }),
      ]);
    case 'abilityCast':
      return castLine(event);
    case 'hit':
      return hitLine(event);
    case 'manaGained':
      return manaLine(event);
    case 'surgeGained':
      return surgeLine(event);
    case 'overchargeGained': {
      const { amount, cause } = event;
      return cause.type === 'choice'
        ? t('You gain {amount, number} Overcharge.', { amount })
        : t('You gain {amount, number} Overcharge from {cause}.', {
            amount,
            cause: causeName(cause),
          });
    }
    case 'overchargeSpent':
      return t('Overcharge adds {percent, number}% to the combo’s damage.', {
        percent: event.percent,
      });
    case 'featDone':
      return t('Feat done: {feat}.', { feat: abilityName(event.feat) });
    case 'drained': {
      const { who, surges, overcharge } = event;
      return t(
        '{enemy} drains {surges, plural, one {# Surge} other {# Surges}} and {overcharge, number} Overcharge from you.',
        { enemy: whoName(who), surges, overcharge },
      );
    }
    case 'manaStolen': {
      const { who, amount, pool } = event;
      return t('{enemy} steals {amount, number} {pool} mana.', {
        enemy: whoName(who),
        amount,
        pool: poolName(pool),
      });
    }
    case 'healed':
      return healLine(event);
    case 'blockGained':
      return blockLine(event);
    case 'statusApplied':
    case 'statusEnded':
    case 'statusBroken':
      return statusLine(event);
    case 'cooldownReset':
      return t('{ability} is ready again.', { ability: abilityName(event.ability) });
    case 'boardChanged':
      return boardLine(event);
    case 'enemyActed':
      return t('{enemy} uses {move}.', {
        enemy: whoName(event.who),
        move: abilityName(event.move),
      });
    case 'enemyStunned':
      return t('{enemy} is stunned and loses its move.', { enemy: whoName(event.who) });
    case 'chantBroken':
      return t('{enemy}’s chant is broken.', { enemy: whoName(event.who) });
    case 'columnLocked':
      return t('Column {column} is locked for {turns, plural, one {# turn} other {# turns}}.', {
        column: columnName(event.column),
        turns: event.turns,
      });
    case 'columnUnlocked':
      return t('Column {column} is free again.', { column: columnName(event.column) });
    case 'fuseLit': {
      const { cell, damage, turns } = event;
      return t(
        'A fuse is lit on {cell}. Clear that gem within {turns, plural, one {# turn} other {# turns}}, or take {damage, number} damage.',
        { cell: printCell(cell), damage, turns },
      );
    }
    case 'fuseDefused':
      return t('You put out a fuse.');
    case 'fuseExploded':
      return t('The fuse on {cell} goes off.', { cell: printCell(event.cell) });
    case 'defeated':
      return event.who.id === HERO
        ? t('You fall.')
        : t('{enemy} falls.', { enemy: whoName(event.who) });
    case 'fightWon':
      return t('You win the fight in {turns, plural, one {# turn} other {# turns}}.', {
        turns: event.turns,
      });
    case 'prizeTaken':
      return prizeLine(event);
    case 'choiceMade':
      return choiceLine(event);
    case 'goldChanged':
      return event.amount < 0
        ? t('You pay {amount, number} gold.', { amount: -event.amount })
        : t('You gain {amount, number} gold.', { amount: event.amount });
    case 'maxHealthChanged':
      return event.amount < 0
        ? t('You lose {amount, number} maximum health.', { amount: -event.amount })
        : t('You gain {amount, number} maximum health.', { amount: event.amount });
    case 'runEnded':
      return event.outcome === 'victory'
        ? t('You win the run.')
        : t('The run ends in room {room, number}.', { room: event.floor + 1 });
    default:
      return null;
  }
}
