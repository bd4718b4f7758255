/** The Expedition without its screens. It is fetched when a level is first opened. */
export { openDailyLevel } from './open-daily-level';
export { expedition as rules } from './rules/mode';
export * as schemas from './save-schema';
