/** The words of a diagram and the room they take. A fixed-width font needs no browser to measure. */
import type { Box, Bundle, Note } from './outline';

export const TITLE_SIZE = 15;
export const TEXT_SIZE = 12;
export const LINE_HEIGHT = 15;
export const TITLE_HEIGHT = 32;
export const BOX_PADDING = 10;
export const LABEL_PADDING = 3;

/** The widest common fixed-width fonts advance 0.602 em. */
const ADVANCE = 0.61;
const LONGEST_LINE = 24;

export interface Size {
  readonly width: number;
  readonly height: number;
}

const widthOf = (lines: readonly string[], size: number): number =>
  Math.ceil(Math.max(0, ...lines.map((line) => line.length)) * size * ADVANCE);

function wrap(text: string, indent = ''): string[] {
  const lines: string[] = [];
  // A slash stays with the action that follows it.
  for (const word of text.split(/(?<!\/) /)) {
    const last = lines.at(-1);
    if (last === undefined) lines.push(word);
    else if (last.length + word.length >= LONGEST_LINE) lines.push(indent + word);
    else lines[lines.length - 1] = `${last} ${word}`;
  }
  return lines;
}

export const linesOfNote = ({ text }: Note): string[] => wrap(text, '\u00a0\u00a0');

/** A guard alone says that the transition waits for no event. */
export function linesOfLabel({ triggers, condition }: Bundle): string[] {
  if (condition && triggers.join() === 'always') return [condition];
  return [...wrap(triggers.join(', ')), ...(condition ? [condition] : [])];
}

export function sizeOfLabel(bundle: Bundle): Size {
  const lines = linesOfLabel(bundle);
  return {
    width: widthOf(lines, TEXT_SIZE) + 4 * LABEL_PADDING,
    height: lines.length * LINE_HEIGHT + 2 * LABEL_PADDING,
  };
}

/** Of its title and notes, without the states inside it. */
export function sizeOfHeading({ title, notes }: Box): Size {
  const lines = notes.flatMap(linesOfNote);
  return {
    width: Math.max(widthOf([title], TITLE_SIZE), widthOf(lines, TEXT_SIZE)) + 2 * BOX_PADDING,
    height: TITLE_HEIGHT + lines.length * LINE_HEIGHT + (lines.length > 0 ? 6 : 0),
  };
}
