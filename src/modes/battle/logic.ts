/** Battle without its screens. It is fetched when a run or one of its links is first opened. */
import { InputError } from '../../engine/input-error';
import { damaged } from '../../platform/links/link-errors';
import { CONTENT } from './content';
import type { BattleResult } from './results';

export { battle as rules } from './rules/mode';
export { schemas } from './save-schema';

/** The length of a run under rules 1, and since. Not read from the content, which may be retuned. */
const FIGHTS = 7;
const ROOMS = 15;
/** Each class's, before rules 3. */
const EARLIER_KITS = 2;

function isPossible({ outcome, fightsWon, room }: BattleResult): boolean {
  const won = outcome === 'victory';
  if (room === undefined) return won ? fightsWon === FIGHTS : fightsWon < FIGHTS;
  return won
    ? room === ROOMS && fightsWon > 0 && fightsWon <= room
    : fightsWon <= Math.min(room, ROOMS - 1);
}

function checkRange(part: string, value: number, least: number, most: number): void {
  if (value < least || value > most)
    throw new InputError({ type: 'partOutOfRange', part, least, most });
}

export function checkResult(battle: BattleResult): void {
  const { classes, depths } = CONTENT;
  const { rules, classId, depth = 0, kit = 0, room = 1 } = battle;
  const heroClass = classes.find(({ id }) => id === classId);
  if (!heroClass) throw damaged('class', classId);
  checkRange('depth', depth, 0, depths.length);
  checkRange('kit', kit + 1, 1, rules < 3 ? EARLIER_KITS : heroClass.kits.length);
  checkRange('room', room, 1, ROOMS);
  if (!isPossible(battle)) throw new InputError({ type: 'impossibleResult' });
}
