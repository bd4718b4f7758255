/** A run is never replayed, so a link and the list of past games hold only how far it got. */
import * as v from 'valibot';
import { quoteWhole } from '../../engine/input-error';
import { msg, type Message } from '../../engine/message';
import { t } from '../../platform/language/t';
import { joinFields, printHash, type Fields } from '../../platform/links/fields';
import { cutShort, damaged, required, wholeNumber } from '../../platform/links/link-errors';
import { packText } from '../../platform/links/packing';
import { fieldsOfPeople } from '../../platform/links/people';
import type { GameResult, ResultFormat } from '../../platform/mode-definition';
import { count } from '../../platform/storage/field-schemas';
import { setupOf } from './progress';
import type { RunSetup } from './rules/setup';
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

/** The result comes last, so a cut anywhere shows. */
export function printBattleLink(result: BattleResult, name = ''): string {
  const { rules, classId, seed, outcome, fightsWon, depth, kit, room } = result;
  const query = joinFields({
    v: rules,
    mode: 'battle',
    seed: packText(seed),
    ...fieldsOfPeople({ sender: { name, mark: '' } }),
    class: classId,
    depth,
    kit: kit === undefined ? undefined : kit + 1,
    room,
    won: fightsWon,
    result: outcome,
  });
  return printHash('replay', query);
}

function read(fields: Fields, seed: string, rules: number): BattleResult {
  const result = required(fields, 'result');
  const outcome = OUTCOMES.find((name) => name === result);
  if (outcome === undefined) {
    const begun = OUTCOMES.some((name) => name.startsWith(result));
    throw begun ? cutShort('result') : damaged('result', result);
  }
  const classId = required(fields, 'class');
  const place = rules > 1 && {
    depth: wholeNumber(fields, 'depth'),
    kit: wholeNumber(fields, 'kit') - 1,
    room: wholeNumber(fields, 'room'),
  };
  const fightsWon = wholeNumber(fields, 'won');
  return { mode: 'battle', rules, classId, seed, outcome, fightsWon, ...place };
}

/** The first screen lists past runs, and must not wait for the content to learn these names. */
const HEROES = new Map<string, Message>([
  ['mage', msg('Mage')],
  ['warrior', msg('Warrior')],
  ['rogue', msg('Rogue')],
]);

export const heroName = (classId: string): Message => HEROES.get(classId) ?? msg('Hero');

/** "The Mage fell in room 9 at depth 2", or of a run under rules 1, "The Mage fell in fight 5". */
export function describeRun({
  classId,
  outcome,
  fightsWon,
  depth = 0,
  room,
}: BattleResult): string {
  const hero = heroName(classId);
  if (outcome === 'victory') {
    return room === undefined
      ? t('The {hero} won {fightsWon, plural, one {# fight} other {all # fights}}', {
          hero,
          fightsWon,
        })
      : t('The {hero} won at depth {depth, number}', { hero, depth });
  }
  if (room === undefined) {
    const where = { hero, fight: fightsWon + 1 };
    return outcome === 'gaveUp'
      ? t('The {hero} gave up in fight {fight, number}', where)
      : t('The {hero} fell in fight {fight, number}', where);
  }
  const where = { hero, room, depth };
  return outcome === 'gaveUp'
    ? t('The {hero} gave up in room {room, number} at depth {depth, number}', where)
    : t('The {hero} fell in room {room, number} at depth {depth, number}', where);
}

/* eslint-disable gemmatch/no-loose-text -- only the command line prints these */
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
/* eslint-enable gemmatch/no-loose-text */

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
