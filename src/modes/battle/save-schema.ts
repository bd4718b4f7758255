/** What a stored Battle must look like. Ids are checked against the content, and numbers are not. */
import * as v from 'valibot';
import { CELL_COUNT, SIZE } from '../../engine/board';
import type { ModeSchemas } from '../../platform/mode-definition';
import { lawsSchema, positive, whole } from '../../platform/storage/laws-schema';
import { CONTENT } from './content';
import type { BattleCommand } from './rules/commands';
import { FIGHT_KINDS } from './rules/definitions';
import { POOLS } from './rules/language';
import { choicesIn, sameAbility } from './rules/rulebook';
import { CAUSE_TYPES, FIGHT_STATES, LUCKS, MOST_ENEMIES, PHASES } from './rules/state';
import { WINDOW_STATES, type BattleState } from './rules/state';
import { hasKnownSetup, leadsToAnEnd, refersWithinLineUp } from './save-checks';
import { staysOnTheMap, waitsInItsRoom } from './save-checks';
import { FIRST_PHASES, FLOOR_OF_FIGHT, migrateRun, type FirstState } from './save-migration';

const combatantId = v.pipe(whole, v.maxValue(MOST_ENEMIES));
const column = v.pipe(whole, v.maxValue(SIZE - 1));

/** A failed check's message is a code, which no player sees. */
const UNKNOWN = 'unknown:';

/** Whether a save was turned down for content that a later release may have added. */
function isUnknownId({ type, message, issues }: v.GenericIssue): boolean {
  return (type === 'check' && message.startsWith(UNKNOWN)) || (issues?.some(isUnknownId) ?? false);
}

function idOf(
  kind: string,
  entries: readonly { readonly id: string }[],
  isSame = (a: string, b: string) => a === b,
): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check((named) => entries.some(({ id }) => isSame(id, named)), UNKNOWN + kind),
  );
}

const abilityId = idOf('ability', CONTENT.abilities);
const abilityInAnyCase = idOf('ability', CONTENT.abilities, sameAbility);
const comboId = idOf('combo', CONTENT.combos);
const relicId = idOf('relic', CONTENT.relics);
const encounterId = idOf('encounter', CONTENT.encounters);
const eventId = idOf('event', CONTENT.events);

// Up to `hazards`, these parts are the same under rules 1.

const combatant = {
  id: combatantId,
  health: whole,
  maxHealth: positive,
  block: whole,
  statuses: v.array(v.object({ id: idOf('status', CONTENT.statuses), stacks: positive })),
  windows: v.array(
    v.object({
      combo: comboId,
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

const hero = {
  ...combatant,
  kind: idOf('class', CONTENT.classes),
  mana: v.object({ ember: whole, spark: whole, tide: whole }),
  hand: v.array(v.object({ id: abilityId, upgraded: v.boolean(), cooldown: whole })),
  relics: v.array(relicId),
};

const enemy = {
  ...combatant,
  kind: idOf('enemy', CONTENT.enemies),
  move: whole,
  column,
  pool: v.picklist(POOLS),
  shaken: whole,
};

const prize = v.variant('type', [
  v.object({ type: v.picklist(['ability', 'upgrade']), id: abilityId }),
  v.object({ type: v.literal('relic'), id: relicId }),
]);

const tally = { turns: whole, combos: whole, bestHit: whole };

const hazards = {
  fuses: v.array(v.object({ tile: whole, turns: positive, damage: whole, owner: combatantId })),
  locks: v.array(v.object({ column, turns: positive, owner: combatantId })),
};

const counters = v.record(v.string(), whole);

const runHero = v.object({ ...hero, counters, surges: whole, overcharge: whole });

const run = v.object({
  phase: v.picklist(PHASES),
  depth: whole,
  kit: whole,
  hero: runHero,
  gold: whole,
  events: v.array(eventId),
  tally: v.object({
    ...tally,
    fightsWon: whole,
    bestCombo: v.nullable(v.object({ id: comboId, damage: whole })),
    lastBlow: v.nullable(
      v.object({
        cause: v.object({ type: v.picklist(CAUSE_TYPES), id: v.string() }),
        amount: whole,
      }),
    ),
  }),
});

const next = v.array(whole);
const place = v.variant('kind', [
  v.object({ kind: v.picklist(FIGHT_KINDS), encounter: encounterId, next }),
  v.object({ kind: v.picklist(['camp', 'shop', 'event']), encounter: v.null(), next }),
]);

const offer = v.pipe(
  v.object({
    choice: v.nullable(idOf('choice', choicesIn(CONTENT))),
    prize: v.nullable(prize),
    gold: whole,
  }),
  v.check((each) => each.choice !== null || each.prize !== null),
);

const anyRoom = {
  offers: v.array(offer),
  fight: v.object({ state: v.picklist(FIGHT_STATES), actor: combatantId }),
  enemies: v.array(v.object({ ...enemy, counters })),
  target: combatantId,
  turn: whole,
  casts: whole,
  points: whole,
  ...hazards,
};

const decision = v.optional(
  v.object({
    offer: v.pipe(
      offer,
      v.check(({ choice }) => choice !== null),
    ),
    trade: v.optional(abilityInAnyCase),
    luck: v.optional(v.picklist(LUCKS)),
    hero: runHero,
    gold: whole,
  }),
);

const room = v.variant('kind', [
  v.object({ kind: v.picklist(FIGHT_KINDS), id: encounterId, ...anyRoom }),
  v.object({ kind: v.literal('event'), id: eventId, decision, ...anyRoom }),
  v.object({ kind: v.picklist(['camp', 'shop']), id: v.null(), ...anyRoom }),
]);

const stateShape: v.GenericSchema<unknown, BattleState> = v.object({
  run,
  map: v.object({
    floors: v.array(v.pipe(v.array(place), v.nonEmpty())),
    path: v.pipe(v.array(whole), v.nonEmpty()),
  }),
  room,
});

/** Each check relies on those before it. */
export const battleStateSchema: v.GenericSchema<unknown, BattleState> = v.config(
  v.pipe(
    stateShape,
    v.check(hasKnownSetup, `${UNKNOWN}setup`),
    v.check(leadsToAnEnd, 'deadEnd'),
    v.check(staysOnTheMap, 'offTheMap'),
    v.check(waitsInItsRoom, 'wrongRoom'),
    v.check(refersWithinLineUp, 'missingEnemy'),
  ),
  { abortEarly: true },
);

function fitsSevenFights({ run: { phase }, path, encounters }: FirstState): boolean {
  const fightsLeft = FLOOR_OF_FIGHT.length - path.length;
  if (phase === 'choosingEncounter') return fightsLeft > 0 && encounters.length > 0;
  return phase === 'victory' ? fightsLeft === 0 : fightsLeft >= 0;
}

/** A run under rules 1. Its references are checked once it has been migrated. */
const firstStateSchema: v.GenericSchema<unknown, FirstState> = v.pipe(
  v.object({
    run: v.object({ phase: v.picklist(FIRST_PHASES) }),
    hero: v.object(hero),
    path: v.pipe(v.array(encounterId), v.nonEmpty()),
    rewards: v.array(prize),
    encounters: v.pipe(v.array(encounterId), v.maxLength(2)),
    tally: v.object(tally),
    enemies: v.array(v.object({ ...enemy, armoured: v.boolean() })),
    target: combatantId,
    turn: whole,
    hasCast: v.boolean(),
    ...hazards,
  }) as v.GenericSchema<unknown, FirstState>,
  v.check(fitsSevenFights, 'wrongLength'),
);

/** Battle's own commands. Swaps and `finish` are the same in every mode. */
export const battleCommandSchema: v.GenericSchema<unknown, BattleCommand> = v.union([
  v.variant('type', [
    v.object({
      type: v.literal('cast'),
      ability: abilityInAnyCase,
      target: v.optional(combatantId),
      aim: v.optional(v.pipe(whole, v.maxValue(CELL_COUNT - 1))),
    }),
    v.object({ type: v.literal('target'), target: combatantId }),
    v.object({ type: v.literal('take'), index: whole, trade: v.optional(abilityInAnyCase) }),
    v.object({ type: v.literal('leave') }),
    v.object({ type: v.literal('travel'), lane: whole }),
  ]),
  // A full chunk of a log never changes, so a migrated run goes on holding these.
  v.pipe(
    v.object({ type: v.picklist(['takeReward', 'chooseEncounter']), index: whole }),
    v.transform(({ type, index }): BattleCommand =>
      type === 'takeReward' ? { type: 'take', index } : { type: 'travel', lane: index },
    ),
  ),
]);

export const schemas: ModeSchemas = {
  state: battleStateSchema,
  command: battleCommandSchema,
  laws: lawsSchema,
  isUnknownId,
  first: { state: firstStateSchema, migrate: migrateRun },
};
