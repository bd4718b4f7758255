/**
 * Which level each date has. A date keeps its level in every release, so nothing here may change, and
 * a level that is added later joins no list.
 */
import type { Day } from '../../../engine/calendar';

/** From Monday. A level's theme is what its first goal is about. */
const THEMES = ['frost', 'rock', 'chained', 'idol', 'moss', 'specials', 'collecting'] as const;
export type Theme = (typeof THEMES)[number];

/** Levels 51 to 250, in the order of their weeks. They are listed so that only one need be unpacked. */
const ROTAS: Readonly<Record<Theme, readonly number[]>> = {
  frost: [
    62, 239, 164, 77, 140, 108, 111, 212, 88, 154, 117, 223, 169, 214, 176, 206, 128, 98, 69, 243,
    147, 161, 56, 67, 194, 190, 113, 216,
  ],
  rock: [
    215, 130, 149, 60, 89, 80, 106, 114, 175, 192, 124, 68, 78, 234, 172, 63, 225, 92, 189, 248,
    229, 158, 103, 138, 167, 187, 227, 207, 142,
  ],
  chained: [
    191, 160, 71, 173, 201, 121, 145, 65, 235, 97, 211, 156, 188, 57, 107, 112, 228, 179, 221, 76,
    199, 166, 74, 131, 125, 85, 246, 118, 240,
  ],
  idol: [
    86, 232, 171, 184, 82, 84, 245, 195, 165, 203, 151, 137, 226, 70, 182, 186, 238, 120, 99, 72,
    132, 101, 123, 51, 218, 236, 144, 139,
  ],
  moss: [
    91, 247, 148, 153, 233, 81, 241, 193, 222, 162, 141, 64, 197, 181, 133, 95, 53, 200, 146, 119,
    110, 93, 127, 217, 204, 73, 178, 250,
  ],
  specials: [
    58, 180, 208, 159, 163, 55, 220, 183, 205, 87, 168, 83, 116, 102, 249, 198, 61, 210, 126, 155,
    79, 129, 135, 94, 224, 143, 244, 231, 104,
  ],
  collecting: [
    185, 230, 242, 90, 75, 100, 54, 109, 209, 177, 213, 152, 174, 59, 115, 122, 157, 237, 134, 219,
    66, 105, 150, 170, 96, 136, 196, 202, 52,
  ],
};

const FIRST_MONDAY = Date.parse('2024-01-01');
const MILLISECONDS_PER_DAY = 86_400_000;

const countOf = (day: Day): number => (Date.parse(day) - FIRST_MONDAY) / MILLISECONDS_PER_DAY;

/** Goes round the list, backwards for a date before the first. */
const inTurn = <Item>(items: readonly Item[], turn: number): Item =>
  items[((turn % items.length) + items.length) % items.length];

export const themeOn = (day: Day): Theme => inTurn(THEMES, countOf(day));

/** A weekday goes through all the levels of its theme before one comes again. */
export const levelNumberOn = (day: Day): number =>
  inTurn(ROTAS[themeOn(day)], Math.floor(countOf(day) / THEMES.length));
