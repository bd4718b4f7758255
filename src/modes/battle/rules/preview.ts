import type { Cell } from '../../../engine/board';
import { eventsOfType } from '../../../engine/events';
import { sumOf } from '../../../engine/sum';
import { aimRefusal } from './aim';
import { costOf, needsSurge, targetOf } from './cast';
import type { CastCommand } from './commands';
import { blockedOf, damageOf, hitsOn } from './damage';
import type { Ability, Named, TargetRule } from './definitions';
import { HIGHEST_DICE, LOWEST_DICE } from './dice';
import { openDraft, whoIs, type Draft } from './draft';
import type { BattleEvent, ComboEvent, Who } from './events';
import { hintsFor } from './hints';
import { POOLS, type Pool } from './language';
import { obstacleTo } from './reach';
import { castRefusal } from './refusal';
import type { Refusal } from './refusal-codes';
import { rehearseCast } from './rehearsal';
import { abilityOf, entry, heldAbility, sameAbility, type Rulebook } from './rulebook';
import { combatantOf, HERO, isAlive, type BattleGame, type CombatantId } from './state';
import { threatsAfter, threatsOf, type Threat } from './threats';

/** The two are equal unless dice are rolled. */
export interface Range {
  readonly least: number;
  readonly most: number;
}

export interface Harm {
  /** What gets past block, and what block stops. */
  readonly damage: Range;
  readonly blocked: Range;
}

export interface PreviewedHit extends Harm {
  readonly who: Who;
  readonly falls: 'yes' | 'maybe' | 'no';
}

/** An open combo that a cast would carry on if it were aimed at one of `targets` instead. */
interface Miss extends Named {
  readonly rule: TargetRule;
  readonly targets: readonly Who[];
}

/** Its own harm is that to all enemies together. */
export interface CastPreview extends Harm {
  readonly ability: Ability;
  readonly target: CombatantId;
  /** Why it cannot be cast now. The rest then says what it would do if it could. */
  readonly refusal: Refusal | null;
  /** It is to be aimed at the board, and has no aim that is allowed. The rest leaves the board out. */
  readonly needsAim: boolean;
  readonly cost: number;
  readonly spendsSurge: boolean;
  /** What Overcharge adds to it as a finisher, in percent. */
  readonly overchargePercent: number;
  /** The Surges and the Overcharge that it earns. */
  readonly surges: number;
  readonly overcharge: number;
  /** The feats that its sure cascade does for a combo. */
  readonly feats: readonly string[];
  /** For each combatant that is hit, the hero too if thorns answer. */
  readonly hits: readonly PreviewedHit[];
  readonly healing: Range;
  readonly block: number;
  readonly mana: readonly { readonly pool: Pool; readonly amount: number }[];
  /** Each status that it leaves, with all who get that much of it and do not surely fall. */
  readonly statuses: readonly {
    readonly status: string;
    readonly amount: number;
    readonly on: readonly Who[];
  }[];
  /** How many enemies it does not surely fell. */
  readonly alive: number;
  /** Chants that it breaks. One that takes a good roll of the dice is not sure. */
  readonly breaks: readonly { readonly who: Who; readonly isSure: boolean }[];
  /** The cells that it changes or blasts. */
  readonly cells: readonly Cell[];
  /** It clears gems, so the figures are what is sure, and the new gems may add to them. */
  readonly refills: boolean;
  /** As they would stand with the cast counted in, or as they do if it is refused. */
  readonly threats: readonly Threat[];
  /** Only combos that could then be finished. */
  readonly opens: readonly Named[];
  readonly advances: readonly Named[];
  readonly finishes: readonly Named[];
  readonly misses: readonly Miss[];
  /** All that would happen, with the dice at their lowest. */
  readonly events: readonly BattleEvent[];
}

const amountIn = (events: readonly { readonly amount: number }[]): number =>
  sumOf(events, ({ amount }) => amount);

export const isHeros = ({ who }: { readonly who: Who }): boolean => who.id === HERO;

/** Each once, though a cast and its feat can take one combo two steps. */
function combosIn({ events }: Draft, type: ComboEvent['type']): Named[] {
  const names = new Map(eventsOfType(events, type).map((each) => [each.comboId, each.comboName]));
  return [...names].map(([id, name]) => ({ id, name }));
}

function withinReach({ rules, state }: Draft, { id }: Named): boolean {
  return obstacleTo(rules, state, HERO, id) === null;
}

const advancesIn = (draft: Draft): Named[] =>
  combosIn(draft, 'comboProgressed').filter((combo) => withinReach(draft, combo));

const breaksChant = ({ events }: Draft, id: CombatantId): boolean =>
  eventsOfType(events, 'chantBroken').some(({ who }) => who.id === id);

function statusesIn({ events, state }: Draft): CastPreview['statuses'] {
  const applied = eventsOfType(events, 'statusApplied');
  const groups = new Map<string, CastPreview['statuses'][number]>();
  for (const { status, who } of applied) {
    const own = applied.filter((each) => each.status === status && each.who.id === who.id);
    const amount = amountIn(own);
    const key = `${status} ${amount}`;
    const others = groups.get(key)?.on.filter(({ id }) => id !== who.id) ?? [];
    if (isAlive(combatantOf(state, who.id)))
      groups.set(key, { status, amount, on: [...others, who] });
  }
  return [...groups.values()];
}

/** A cast that has to wait cannot count on a combo that will be lost by then. */
function withoutLostCombos(rules: Rulebook, game: BattleGame): BattleGame {
  const { state } = game;
  const windows = state.run.hero.windows.filter(
    (window) => window.state !== 'open' || !obstacleTo(rules, state, HERO, window.combo),
  );
  const hero = { ...state.run.hero, windows };
  return { ...game, state: { ...state, run: { ...state.run, hero } } };
}

function missesOf(rules: Rulebook, game: BattleGame, command: CastCommand, made: Draft): Miss[] {
  const { state } = game;
  const carriesOn = (draft: Draft, comboId: string): boolean =>
    [...advancesIn(draft), ...combosIn(draft, 'comboCompleted')].some(({ id }) => id === comboId);
  const aimedAt = (target: CombatantId): Draft =>
    rehearseCast(rules, game, { ...command, target }, LOWEST_DICE).draft;
  return hintsFor(rules, state.run.hero).flatMap(({ comboId: id, name, next }) => {
    if (!sameAbility(next.ability, command.ability) || carriesOn(made, id)) return [];
    const targets = state.room.enemies
      .filter((enemy) => isAlive(enemy) && carriesOn(aimedAt(enemy.id), id))
      .map((enemy) => whoIs(state, enemy.id));
    return targets.length > 0 ? [{ id, name, rule: next.rule, targets }] : [];
  });
}

/** Whether the cast would fell the hero. One that is refused fells no one. */
export function fatalityOf({ refusal, hits }: CastPreview): PreviewedHit['falls'] {
  return refusal ? 'no' : (hits.find(isHeros)?.falls ?? 'no');
}

/** Makes the cast on two copies, with the lowest dice and the highest, and reads what happened. */
export function previewOf(rules: Rulebook, now: BattleGame, asked: CastCommand): CastPreview {
  const { state } = now;
  const held = heldAbility(state.run.hero, asked.ability);
  const ability = held ? abilityOf(rules, held) : entry(rules.abilities, asked.ability);
  const badAim = aimRefusal(now.board, ability, asked.aim);
  const command = badAim ? { ...asked, aim: undefined } : asked;
  const target = targetOf(state, ability, command);
  const refusal = castRefusal(rules, state, command) ?? (asked.aim === undefined ? null : badAim);
  const game = refusal ? withoutLostCombos(rules, now) : now;
  const canAim =
    ability.target === 'self'
      ? target === HERO
      : state.room.enemies.some((enemy) => enemy.id === target && isAlive(enemy));
  const [{ draft: low, cells, refills }, { draft: high }] = [LOWEST_DICE, HIGHEST_DICE].map(
    (dice) =>
      held && canAim
        ? rehearseCast(rules, game, command, dice)
        : { draft: openDraft(rules, game, dice), cells: [], refills: false },
  );

  const range = (measure: (events: readonly BattleEvent[]) => number): Range => {
    const ends = [measure(low.events), measure(high.events)];
    return { least: Math.min(...ends), most: Math.max(...ends) };
  };
  const harmTo = (ids: readonly CombatantId[]): Harm => ({
    damage: range((events) => damageOf(ids.flatMap((id) => hitsOn(events, id)))),
    blocked: range((events) => blockedOf(ids.flatMap((id) => hitsOn(events, id)))),
  });
  const fate = (id: CombatantId): PreviewedHit['falls'] => {
    const survived = [low, high].filter((draft) => isAlive(combatantOf(draft.state, id)));
    return (['yes', 'maybe', 'no'] as const)[survived.length];
  };
  const struck = eventsOfType([...low.events, ...high.events], 'hit').map((hit) => hit.target.id);
  const gained = eventsOfType(low.events, 'manaGained');
  const overflow = sumOf(gained, (each) => each.overflow);
  return {
    ability,
    target,
    refusal,
    needsAim: !!ability.aim && badAim !== null,
    // One that is cooling down waits for another turn, whose first cast no Surge makes cheaper.
    cost: held?.cooldown ? ability.cost : costOf(rules, state, ability),
    spendsSurge: needsSurge(state),
    overchargePercent: eventsOfType(low.events, 'overchargeSpent').at(0)?.percent ?? 0,
    surges: amountIn(eventsOfType(low.events, 'surgeGained')),
    overcharge: amountIn(eventsOfType(low.events, 'overchargeGained')) + overflow,
    feats: eventsOfType(low.events, 'featDone').map(({ feat }) => feat),
    ...harmTo(state.room.enemies.map(({ id }) => id)),
    hits: [...new Set(struck)].map((id) => ({
      who: whoIs(state, id),
      ...harmTo([id]),
      falls: fate(id),
    })),
    healing: range((events) => amountIn(eventsOfType(events, 'healed').filter(isHeros))),
    block: amountIn(eventsOfType(low.events, 'blockGained').filter(isHeros)),
    mana: POOLS.map((pool) => ({
      pool,
      amount: amountIn(gained.filter((each) => each.pool === pool)),
    })).filter(({ amount }) => amount > 0),
    statuses: statusesIn(low),
    alive: low.state.room.enemies.filter(isAlive).length,
    breaks: state.room.enemies
      .filter(({ id }) => breaksChant(low, id) || breaksChant(high, id))
      .map(({ id }) => ({ who: whoIs(state, id), isSure: breaksChant(low, id) })),
    cells,
    refills,
    threats: refusal ? threatsOf(rules, now) : threatsAfter(state, [low, high]),
    opens: combosIn(low, 'comboStarted').filter((combo) => withinReach(low, combo)),
    advances: advancesIn(low),
    finishes: combosIn(low, 'comboCompleted'),
    misses: ability.target === 'enemy' ? missesOf(rules, game, command, low) : [],
    events: low.events,
  };
}
