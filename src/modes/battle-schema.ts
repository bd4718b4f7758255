/** What a stored Battle must look like. Ids are checked against the content, and numbers are not. */
import * as v from 'valibot';
import { CONTENT } from '../content/battle';
import { SIZE } from '../rules/board';
import type { BattleCommand } from '../rules/combat/commands';
import { POOLS } from '../rules/combat/definitions';
import { sameAbility } from '../rules/combat/rulebook';
import { HERO, INITIATIVES, MOST_ENEMIES, PHASES, WINDOW_STATES } from '../rules/combat/state';
import type { BattleState } from '../rules/combat/state';

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const positive = v.pipe(whole, v.minValue(1));
const combatantId = v.pipe(whole, v.maxValue(MOST_ENEMIES));
const column = v.pipe(whole, v.maxValue(SIZE - 1));

const UNKNOWN = 'is not a known';

/** Whether a save was turned down for content that a later release may have added. */
export function isUnknownId({ type, message, issues }: v.GenericIssue): boolean {
  return (type === 'check' && message.includes(UNKNOWN)) || (issues?.some(isUnknownId) ?? false);
}

function idOf(
  noun: string,
  entries: readonly { readonly id: string }[],
  isSame = (a: string, b: string) => a === b,
): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check(
      (named) => entries.some(({ id }) => isSame(id, named)),
      ({ received }) => `${received} ${UNKNOWN} ${noun}.`,
    ),
  );
}

const abilityId = idOf('ability', CONTENT.abilities);
const relicId = idOf('relic', CONTENT.relics);
const encounterId = idOf('encounter', CONTENT.encounters);

const combatant = {
  id: combatantId,
  health: whole,
  maxHealth: positive,
  block: whole,
  statuses: v.array(v.object({ id: idOf('status', CONTENT.statuses), stacks: positive })),
  windows: v.array(
    v.object({
      combo: idOf('combo', CONTENT.combos),
      state: v.picklist(WINDOW_STATES),
      step: whole,
      turnsLeft: whole,
      lastTarget: v.nullable(combatantId),
      targets: v.array(combatantId),
      began: whole,
    }),
  ),
  combosCompleted: whole,
};

const hero = v.object({
  ...combatant,
  kind: idOf('class', CONTENT.classes),
  mana: v.object({ ember: whole, spark: whole, tide: whole }),
  hand: v.array(v.object({ id: abilityId, upgraded: v.boolean(), cooldown: whole })),
  relics: v.array(relicId),
});

const enemy = v.object({
  ...combatant,
  kind: idOf('enemy', CONTENT.enemies),
  move: whole,
  column,
  pool: v.picklist(POOLS),
  armoured: v.boolean(),
  shaken: whole,
});

const reward = v.variant('type', [
  v.object({ type: v.picklist(['ability', 'upgrade']), id: abilityId }),
  v.object({ type: v.literal('relic'), id: relicId }),
]);

/** Combatants are looked up by place, so every reference must land on one. */
function refersWithinLineUp({ hero, enemies, target, fuses, locks }: BattleState): boolean {
  const owners = [...fuses, ...locks].map(({ owner }) => owner);
  const targets = [hero, ...enemies].flatMap(({ windows }) => windows.flatMap((w) => w.targets));
  return (
    [hero, ...enemies].every(({ id }, place) => id === place) &&
    target !== HERO &&
    [target, ...owners, ...targets].every((id) => id <= enemies.length)
  );
}

function offersAChoice({ run: { phase }, rewards, encounters }: BattleState): boolean {
  if (phase === 'choosingReward') return rewards.length > 0;
  return phase !== 'choosingEncounter' || encounters.length > 0;
}

const stateShape: v.GenericSchema<unknown, BattleState> = v.object({
  run: v.object({ phase: v.picklist(PHASES), fight: positive, fights: positive }),
  hero,
  path: v.pipe(v.array(encounterId), v.minLength(1)),
  rewards: v.array(reward),
  encounters: v.array(encounterId),
  tally: v.object({ turns: whole, combos: whole, bestHit: whole }),
  enemies: v.pipe(v.array(enemy), v.minLength(1)),
  target: combatantId,
  turn: whole,
  hasCast: v.boolean(),
  initiative: v.picklist(INITIATIVES),
  waiting: v.array(combatantId),
  fuses: v.array(v.object({ tile: whole, turns: positive, damage: whole, owner: combatantId })),
  locks: v.array(v.object({ column, turns: positive, owner: combatantId })),
});

export const battleStateSchema: v.GenericSchema<unknown, BattleState> = v.pipe(
  stateShape,
  v.check(refersWithinLineUp, 'The fight refers to an enemy that is not in it.'),
  v.check(offersAChoice, 'The run waits for a choice, but has nothing on offer.'),
);

/** Battle's own commands. Swaps and `finish` are the same in every mode. */
export const battleCommandSchema: v.GenericSchema<unknown, BattleCommand> = v.variant('type', [
  v.object({
    type: v.literal('cast'),
    ability: idOf('ability', CONTENT.abilities, sameAbility),
    target: v.optional(combatantId),
  }),
  v.object({ type: v.literal('target'), target: combatantId }),
  v.object({ type: v.picklist(['takeReward', 'chooseEncounter']), index: whole }),
]);
