import { msg } from '../../engine/message';
import { defineMode } from '../../kit/define-mode';
import { download } from '../../platform/download';
import { readBoard, readField } from '../../platform/links/setups';
import { ACHIEVEMENTS } from './achievements';
import { BLOCKS } from './emblem';
import { markOn, progress } from './progress';

const load = (): Promise<typeof import('./logic')> => download(import('./logic'));

/** A puzzle's name is the parameter that chose it, such as `number=7`. */
function readName(hash: string): string | undefined {
  for (const kind of ['number', 'date', 'board']) {
    const value = kind === 'board' ? readBoard(hash, true) : readField(hash, kind);
    if (value !== undefined) return `${kind}=${value}`;
  }
}

export const puzzles = defineMode({
  id: 'puzzle',
  name: msg('Puzzles'),
  tagline: msg('Empty the board in a few moves'),
  help:
    'Empty the board in the given number of moves. Nothing drops in, and a tile swaps only with ' +
    'another tile. Undo is free, and solving with no hint earns a crown.',
  emblem: BLOCKS,
  tab: 2,
  shortcut: 4,
  autoHints: false,
  canUndo: true,
  isScored: false,
  listPage: 'puzzles',
  listName: msg('All puzzles'),
  mood: 'calm',
  load,
  loadUi: () => import('./ui'),
  setup: {
    read: readName,
    print: (name) => Object.fromEntries([name.split(/=(.*)/s)]),
    check: async (name) => (await load()).checkName(name),
  },
  open: async (route, opener) => (await load()).openPuzzle(route, opener),
  gameOfTheDay: {
    name: 'Daily Puzzle',
    route: (today) => ({ type: 'mode', mode: 'puzzle', setup: `date=${today}` }),
  },
  saves: {
    parking: {
      noun: 'list of puzzles in progress',
      isWon: (profile, name) => markOn(profile, name) > 0,
    },
  },
  progress,
  statistics: { omission: 'A puzzle counts only as a game played, once solved.' },
  achievements: ACHIEVEMENTS,
  replacing: { name: () => 'attempt at this puzzle' },
});
