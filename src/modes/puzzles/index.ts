import { defineMode } from '../../kit/define-mode';
import { download } from '../../platform/download';
import { readBoard, readField } from '../../platform/links/setups';
import { ACHIEVEMENTS } from './achievements';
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
  name: 'Puzzles',
  tagline: 'Empty the board in a few moves',
  autoHints: false,
  canUndo: true,
  isScored: false,
  listPage: 'puzzles',
  mood: 'calm',
  load,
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
  achievements: ACHIEVEMENTS,
  replacing: { name: () => 'attempt at this puzzle' },
});
