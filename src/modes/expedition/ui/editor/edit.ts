/** Changes to a made level, which the editor holds as its code. */
import { charactersOf, cleanName, LONGEST_TITLE } from '../../../../platform/links/name';
import { LIMITS, printCode, readCode } from '../../rules/code';
import type { MadeLevel } from '../../rules/level';

/** The code of the level without all that makes no difference to a game of it. */
export const playOf = (level: MadeLevel): string =>
  printCode({ ...level, name: '', cave: 0, stars: [1, 2], win: undefined });

/** The maker's game goes with any change that could alter it. */
export function edit(code: string, changes: Partial<MadeLevel>): string {
  const before = readCode(code);
  const after = { ...before, ...changes };
  return printCode(playOf(after) === playOf(before) ? after : { ...after, win: undefined });
}

/** One character can be many code points, and a code has room for only so many of those. */
export function fitName(text: string): string {
  const characters = charactersOf(cleanName(text, LONGEST_TITLE));
  while ([...characters.join('')].length >= LIMITS.name) characters.pop();
  return characters.join('');
}
