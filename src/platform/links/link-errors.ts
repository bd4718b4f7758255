/** Reads the parts that a shared link must have, and names the cause if one is wrong. */
import type { Move } from '../../engine/board';
import type { Day } from '../../engine/calendar';
import type { ModeId } from '../../engine/game';
import { InputError } from '../../engine/input-error';
import type { Problem } from '../../engine/problem';
import type { Fields } from './fields';

/** A `part` is a parameter's name as the link spells it. A move's `number` counts from 1. */
export type LinkProblem =
  | { readonly type: 'noLink' | 'timesDiffer' | 'impossibleResult' }
  | { readonly type: 'noSuchPage' | 'noReplays' | 'seedNotADay'; readonly text: string }
  | { readonly type: 'partMissing' | 'partNotANumber'; readonly part: string }
  | { readonly type: 'partUnknown'; readonly part: string; readonly text: string }
  | {
      readonly type: 'partOutOfRange';
      readonly part: string;
      readonly least: number;
      readonly most: number;
    }
  | { readonly type: 'unknownVersion'; readonly text: string; readonly latest: number }
  | { readonly type: 'tooLongForLink'; readonly most: number }
  | { readonly type: 'movesMissing'; readonly found: number; readonly count: number }
  | { readonly type: 'extraMoves'; readonly count: number }
  | { readonly type: 'unreadableMove'; readonly number: number }
  | {
      readonly type: 'refusedMove';
      readonly number: number;
      readonly move: Move;
      readonly objection: Problem;
    }
  | { readonly type: 'refusedEnding'; readonly objection: Problem }
  | { readonly type: 'wouldSpoil'; readonly mode: ModeId; readonly day: Day; readonly today: Day };

declare module '../../engine/problem' {
  interface ProblemKinds {
    link: LinkProblem;
  }
}

export const cutShort = (part: string): InputError => new InputError({ type: 'partMissing', part });

export const damaged = (part: string, text: string): InputError =>
  new InputError({ type: 'partUnknown', part, text });

export function required(fields: Fields, name: string): string {
  const value = fields.get(name);
  if (value === undefined) throw cutShort(name);
  return value;
}

export function wholeNumber(fields: Fields, name: string): number {
  const text = required(fields, name);
  if (/^\d+$/.test(text)) return Number(text);
  throw new InputError({ type: 'partNotANumber', part: name });
}

/** A sound link that would spoil a game which the player has yet to finish. */
export class SpoilerError extends InputError {
  readonly isToday: boolean;

  constructor(mode: ModeId, day: Day, today: Day) {
    super({ type: 'wouldSpoil', mode, day, today });
    this.isToday = day === today;
  }
}
