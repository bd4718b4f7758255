/** Which triggers a combatant bears, and what the passive ones add up to. */
import { USUAL_LAWS, type Laws } from '../../../engine/laws';
import type { Content, Depth, Listener, Relic } from './definitions';
import type { MomentName, Stat, Trigger } from './language';
import { entry } from './rulebook';
import { HERO, type BattleState, type Cause, type Combatant } from './state';

/** A trigger that a combatant has now, and the relic, status, trait or depth that it comes from. */
export interface ActiveTrigger {
  readonly source: Cause;
  readonly trigger: Trigger;
  /** Of the status that it belongs to. */
  readonly stacks?: number;
}

type Index = ReadonlyMap<MomentName, readonly ActiveTrigger[]>;
type Source = readonly [type: Cause['type'], listener: Listener];

/** A relic's price is among them. */
export function triggersOf({ triggers, price = [] }: Listener & Partial<Relic>): Trigger[] {
  return [...triggers, ...price];
}

function indexOf(sources: readonly Source[]): Index {
  const index = new Map<MomentName, ActiveTrigger[]>();
  for (const [type, listener] of sources) {
    const source = { type, id: listener.id };
    for (const trigger of triggersOf(listener)) {
      index.set(trigger.on, [...(index.get(trigger.on) ?? []), { source, trigger }]);
    }
  }
  return index;
}

/** The depths' `bearer`s that apply to a combatant. Each list is made once, and so can be a key. */
const ROLES = {
  hero: ['hero'],
  minion: ['enemies'],
  elite: ['enemies', 'champion'],
  boss: ['enemies', 'champion', 'boss'],
} satisfies Record<string, Depth['bearer'][]>;

function rolesOf({ room: { kind } }: BattleState, { id }: Combatant): readonly Depth['bearer'][] {
  if (id === HERO) return ROLES.hero;
  return id === 1 && (kind === 'elite' || kind === 'boss') ? ROLES[kind] : ROLES.minion;
}

interface Indexed {
  readonly content: Content;
  readonly depth: number;
  readonly roles: readonly Depth['bearer'][];
  readonly index: Index;
}

/**
 * By the hero's list of relics or by an enemy's kind, since every hit asks several times. The latest
 * few are kept for each, because twins in one line-up can have different roles.
 */
const indexed = new WeakMap<object, readonly Indexed[]>();
const MOST_INDEXED = 4;

/** What it bears for the whole fight: relics or traits, and then depths. */
function lastingIndex(content: Content, state: BattleState, bearer: Combatant): Index {
  const { depth, hero } = state.run;
  const roles = rolesOf(state, bearer);
  const kind = bearer.id === HERO ? null : entry(content.enemies, bearer.kind);
  const key = kind ?? hero.relics;
  const known = indexed.get(key) ?? [];
  for (const each of known) {
    if (each.content === content && each.depth === depth && each.roles === roles) return each.index;
  }
  const own = kind
    ? kind.traits.map((trait): Source => ['trait', trait])
    : hero.relics.map((id): Source => ['relic', entry(content.relics, id)]);
  const depths = content.depths.slice(0, depth).filter((each) => roles.includes(each.bearer));
  const index = indexOf([...own, ...depths.map((each): Source => ['depth', each])]);
  indexed.set(key, [{ content, depth, roles, index }, ...known].slice(0, MOST_INDEXED));
  return index;
}

const NONE: readonly ActiveTrigger[] = [];

/** Its statuses' triggers come first. */
export function triggersOn(
  content: Content,
  state: BattleState,
  bearer: Combatant,
  moment: MomentName,
): readonly ActiveTrigger[] {
  const lasting = lastingIndex(content, state, bearer).get(moment) ?? NONE;
  if (bearer.statuses.length === 0) return lasting;
  const passing: ActiveTrigger[] = [];
  for (const { id, stacks } of bearer.statuses) {
    for (const trigger of entry(content.statuses, id).triggers) {
      if (trigger.on === moment) passing.push({ source: { type: 'status', id }, trigger, stacks });
    }
  }
  return passing.length > 0 ? [...passing, ...lasting] : lasting;
}

export function statOf(
  content: Content,
  state: BattleState,
  stat: Stat,
  bearer: Combatant = state.run.hero,
): number {
  let value = content.stats[stat];
  for (const { trigger } of triggersOn(content, state, bearer, 'always')) {
    for (const effect of trigger.effects) {
      if (effect.type === 'raise' && effect.stat === stat) value += effect.amount;
    }
  }
  return value;
}

/** The board's laws, as the hero's relics have them. */
export function lawsOf(content: Content, state: BattleState): Laws {
  const banned = triggersOn(content, state, state.run.hero, 'always')
    .flatMap(({ trigger }) => trigger.effects)
    .flatMap((effect) => (effect.type === 'ban' ? [effect.colour] : []));
  return {
    colours: USUAL_LAWS.colours.filter((colour) => !banned.includes(colour)),
    flameReach: statOf(content, state, 'flameReach'),
    starRun: statOf(content, state, 'starRun'),
    firstReward: statOf(content, state, 'firstReward'),
    pairsFuse: statOf(content, state, 'pairsFuse') > 0,
  };
}

/** What every enemy hit gains because the fight has dragged on. */
export function rageOf(content: Content, state: BattleState): number {
  return Math.max(0, state.room.turn - statOf(content, state, 'rageTurn') + 1);
}
