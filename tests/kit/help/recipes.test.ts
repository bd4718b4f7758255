import { expect, it } from 'vitest';
import { USUAL_LAWS } from '../../../src/engine/laws';
import { printCell } from '../../../src/engine/notation';
import { recipesUnder } from '../../../src/kit/help/recipes';
import { sceneOf } from '../../../src/kit/help/scenes';
import { t } from '../../../src/platform/language/t';

const recipesWith = (changes) => recipesUnder({ ...USUAL_LAWS, ...changes }, 'chain');
const waysToMake = (changes) => recipesWith(changes).map(({ madeBy }) => madeBy && t(madeBy));

it('follows laws that make tiles sooner', () => {
  expect(waysToMake({ starRun: 4, firstReward: 2 })).toEqual([
    null,
    'Four or more in a line',
    'An L, T or + shape',
    'A chain of 2',
    'A chain of 3',
    'A chain of 4 or more',
  ]);
});

it('promises no reward tile where nothing drops in', () => {
  expect(waysToMake({ noRefill: true }).slice(3)).toEqual([null, null, null]);
});

it('tells and shows a wider blast', () => {
  expect(t(recipesWith({ flameReach: 2 })[0].effect)).toMatch('5×5');
  const { tiles } = sceneOf('flame', { ...USUAL_LAWS, flameReach: 2 });
  expect(tiles.every(({ isCleared }) => isCleared)).toBe(true);
});

it.each([
  ['flame', 'b6 b7 b8 c6 c7 c8 d6 d7 d8'],
  ['star', 'a6 a8 b7 c7 d7 e6'],
  ['hypercube', 'a8 b6 c7 d7 e6 e8'],
  ['multiplier', 'b7 c7 d7'],
  ['wildcard', 'b7 c7 d7'],
  ['rainbow', 'a7 a8 b7 c6 c7 c8 d7 e6 e7'],
])('pictures a %s clearing %s', (kind, cells) => {
  const cleared = sceneOf(kind).tiles.filter(({ isCleared }) => isCleared);
  const names = cleared.map(({ landsOn }) => printCell(landsOn));
  expect(names.sort().join(' ')).toBe(cells);
});
