/** Puzzles without their screens. It is fetched when a puzzle is first opened. */
export { checkName } from './find-puzzle';
export { openPuzzle } from './open-puzzle';
export { puzzle as rules } from './rules/mode';
export * as schemas from './save-schema';
