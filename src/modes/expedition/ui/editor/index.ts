/** What the Workshop needs to make a level. */
import { CELLS } from '../../../../engine/board';
import { msg } from '../../../../engine/message';
import type { Editable } from '../../../../kit/workshop/editable';
import { t } from '../../../../platform/language/t';
import { readField } from '../../../../platform/links/setups';
import { askWorker } from '../../../../platform/worker/ask';
import type { Rating } from '../../bot/rate';
import { LEVEL_NUMBERS, levelAt } from '../../content/levels';
import { isLevelOpen } from '../../progress';
import { checkLevel } from '../../rules/check';
import { isCode, printCode, readCode } from '../../rules/code';
import { drawingOf } from '../../rules/drawing';
import { LEVEL_VERSION } from '../../rules/level';
import { madeLevel } from '../../rules/made';
import { levelNumber } from '../../rules/mode';
import { cellsOf } from '../../rules/problems';
import { adviseOn } from '../level-problem-words';
import { FIRST_GOAL, painted, paletteOf } from './brushes';
import { edit, fitName, playOf } from './edit';
import Defs from './EditorDefs.svelte';
import Board from './LevelCanvas.svelte';
import Options from './LevelOptions.svelte';
import { describeRating } from './rating-words';

function copyOfLevel(number: number): string {
  const level = levelAt(number);
  return printCode({ ...level, name: fitName(t(level.name)) });
}

export const editable: Editable = {
  mode: 'level',
  words: {
    kind: msg('Level'),
    add: msg('New level'),
    untitled: msg('Untitled level'),
    originals: msg('Levels that you have reached'),
    invitation: msg('Can you win “{name}”? It is a GemMatch level from my Workshop.'),
  },
  blank: printCode({
    version: LEVEL_VERSION,
    name: '',
    colours: 'ROYGBP',
    goals: [FIRST_GOAL],
    moves: 20,
    stars: [3600, 6200],
    laws: { pairsFuse: true },
    cave: 0,
    drawing: drawingOf(CELLS.map(() => '.')),
  }),
  firstBrush: 'frost',
  canRead: isCode,
  originals: (profile) =>
    LEVEL_NUMBERS.filter((number) => isLevelOpen(profile, number)).map((number) => ({
      label: t('Level {number, number}: {name}', { number, name: levelAt(number).name }),
      setup: () => copyOfLevel(number),
    })),
  originalIn(query) {
    const text = readField(query, 'level');
    return text === undefined ? undefined : copyOfLevel(levelNumber(text));
  },

  nameOf: (code) => fitName(readCode(code).name),
  rename: (code, name) => edit(code, { name: fitName(name) }),
  palette: (code, inHand) => paletteOf(readCode(code), inHand),
  paint: (code, brush, cells) => edit(code, painted(readCode(code), brush, cells)),

  check: (code) =>
    checkLevel(readCode(code)).map((problem) => ({
      words: adviseOn(problem),
      cells: cellsOf(problem),
    })),
  playOf: (code) => playOf(readCode(code)),
  rate: ({ setup, rough }, signal) =>
    askWorker({ type: 'rateLevel', level: readCode(setup), isQuick: !rough }, { signal }),
  describe: (rating, code) => describeRating(rating as Rating, code),
  // A code holds the seed of a winning game as a number.
  deal: async (code) =>
    madeLevel.start(String(crypto.getRandomValues(new Uint32Array(1))[0]), code),

  Defs,
  Board,
  Options,
};
