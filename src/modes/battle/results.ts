/** A run is never replayed, so a link and the list of past games hold only how far it got. */
import * as v from 'valibot';
import { quoteWhole } from '../../engine/input-error';
import { capitalised } from '../../engine/words';
import { joinFields, printHash, type Fields } from '../../platform/links/fields';
import { cutShort, damaged, required, wholeNumber } from '../../platform/links/link-errors';
import { packText } from '../../platform/links/packing';
import type { GameResult, ResultFormat } from '../../platform/mode-definition';
import { count } from '../../platform/storage/schemas';
import { setupOf } from './progress';
import { RULES_VERSION, type RunSetup } from './rules/setup';
import type { BattleState } from './rules/state';

/** A run of version 0.1, which had seven fights and no map, has no depth, kit or room. */
export interface BattleResult extends GameResult, Partial<RunSetup> {
  readonly classId: string;
  readonly fightsWon: number;
  /** The last that it entered, from 1. */
  readonly room?: number;
}

const OUTCOMES = ['victory', 'defeat', 'gaveUp'] as const;

export const summaryOf = (battle: BattleState): Required<Omit<BattleResult, keyof GameResult>> => ({
  ...setupOf(battle),
  fightsWon: battle.run.tally.fightsWon,
  room: battle.map.path.length,
});

/** The result comes last, so a cut anywhere shows. A run with no room was played under rules 1. */
export function printBattleLink(result: BattleResult): string {
  const { classId, seed, outcome, fightsWon, depth, kit, room } = result;
  const query = joinFields({
    v: room === undefined ? 1 : RULES_VERSION,
    mode: 'battle',
    seed: packText(seed),
    class: classId,
    depth,
    kit: kit === undefined ? undefined : kit + 1,
    room,
    won: fightsWon,
    result: outcome,
  });
  return printHash('replay', query);
}

function read(fields: Fields, seed: string, version: number): BattleResult {
  const result = required(fields, 'result');
  const outcome = OUTCOMES.find((name) => name === result);
  if (outcome === undefined) {
    const begun = OUTCOMES.some((name) => name.startsWith(result));
    throw begun ? cutShort('result') : damaged('result', result);
  }
  const classId = required(fields, 'class');
  const place = version > 1 && {
    depth: wholeNumber(fields, 'depth'),
    kit: wholeNumber(fields, 'kit') - 1,
    room: wholeNumber(fields, 'room'),
  };
  const fightsWon = wholeNumber(fields, 'won');
  return { mode: 'battle', classId, seed, outcome, fightsWon, ...place };
}

/** "The Mage fell in room 9 at depth 2", or of a run under rules 1, "The Mage fell in fight 5". */
export function describeRun({ classId, outcome, fightsWon, depth, room }: BattleResult): string {
  const hero = `The ${capitalised(classId)}`;
  const won = outcome === 'victory';
  const ended = outcome === 'gaveUp' ? 'gave up' : 'fell';
  if (room === undefined && won) return `${hero} won all ${fightsWon} fights`;
  if (room === undefined) return `${hero} ${ended} in fight ${fightsWon + 1}`;
  return `${hero} ${won ? 'won' : `${ended} in room ${room}`} at depth ${depth}`;
}

/** A link from version 0.1 names no depth, kit or room. */
function report(battle: BattleResult): string[] {
  const { classId, seed, outcome, fightsWon, depth, kit, room } = battle;
  const where = room === undefined ? '' : ` in room ${room}`;
  return [
    'A Battle link holds no moves, so its result cannot be verified.',
    `Class: ${classId}`,
    ...(depth === undefined ? [] : [`Depth: ${depth}`]),
    ...(kit === undefined ? [] : [`Kit: ${kit + 1}`]),
    `Seed: ${quoteWhole(seed)}`,
    `Claimed: ${outcome === 'gaveUp' ? 'given up' : outcome}${where}, fights won: ${fightsWon}`,
  ];
}

const optional = v.optional(count);

export const results: ResultFormat<BattleResult> = {
  summarise: ({ state }) => summaryOf(state as BattleState),
  summarySchema: v.object({
    classId: v.string(),
    fightsWon: count,
    depth: optional,
    kit: optional,
    room: optional,
  }),
  read,
  describe: describeRun,
  report,
};
