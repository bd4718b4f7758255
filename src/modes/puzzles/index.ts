import { msg } from '../../engine/message';
import { defineMode } from '../../kit/define-mode';
import { download } from '../../platform/download';
import { packedPart, readFields } from '../../platform/links/fields';
import { unpackText } from '../../platform/links/packing';
import { readBoard, readField } from '../../platform/links/setups';
import { ACHIEVEMENTS } from './achievements';
import { BLOCKS } from './emblem';
import { printLinked } from './linked-name';
import { PROBLEMS } from './problems';
import { dayIn, markOn, progress } from './progress';

const load = (): Promise<typeof import('./logic')> => download(import('./logic'));

/** A puzzle's name is the parameter that chose it, such as `number=7`. */
function readName(hash: string): string | undefined {
  for (const kind of ['number', 'date']) {
    const value = readField(hash, kind);
    if (value !== undefined) return `${kind}=${value}`;
  }
  const board = readBoard(hash, true);
  const title = unpackText(packedPart(readFields(hash).get('name') ?? ''));
  return board === undefined ? undefined : printLinked({ board, title });
}

const printName = (name: string): Record<string, string> =>
  Object.fromEntries(name.split(/&(?=name=)/).map((field) => field.split(/=(.*)/s)));

const datedRoute = (day: string) =>
  ({ type: 'mode', mode: 'puzzle', setup: `date=${day}` }) as const;

export const puzzles = defineMode({
  id: 'puzzle',
  name: msg('Puzzles'),
  tagline: msg('Empty the board in a few moves'),
  help: msg(
    'Clear the whole board in the moves you are given. No new gems drop in, and you cannot swap a gem into a gap. Undo as often as you like. Solve a puzzle without a hint to earn a crown.',
  ),
  emblem: BLOCKS,
  tab: 2,
  shortcut: 3,
  autoHints: false,
  canUndo: true,
  isScored: false,
  listPage: 'puzzles',
  listName: msg('All puzzles'),
  mood: 'calm',
  load,
  loadUi: () => import('./ui'),
  loadCards: () => import('./ui/cards'),
  loadEditable: () => import('./ui/editor'),
  catalogue: 'puzzles',
  setup: {
    read: readName,
    print: printName,
    check: async (name) => (await load()).checkName(name),
  },
  open: async (route, opener) => (await load()).openPuzzle(route, opener),
  gameOfTheDay: {
    name: msg('Daily Puzzle'),
    place: 2,
    isFinished: ({ dailyPuzzles }, day) => day in dailyPuzzles,
    dayOf: ({ origin }) => dayIn(origin.setup ?? '') ?? null,
    begunElsewhere: msg('The Daily Puzzle of {date} has begun in another time zone.'),
    playToday: msg('Play today’s Daily Puzzle'),
    route: datedRoute,
    datedRoute,
  },
  problems: PROBLEMS,
  saves: {
    parking: { isWon: (profile, name) => markOn(profile, name) > 0 },
  },
  progress,
  statistics: {
    omission: msg('Each solved puzzle counts as one game, with no moves.'),
  },
  achievements: ACHIEVEMENTS,
});
