import { screen, within } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { PUZZLE_SETS, PUZZLES } from '../../../../src/modes/puzzles/content/sets';
import { markOfSolving, SOLVED, SOLVED_UNAIDED } from '../../../../src/modes/puzzles/progress';
import { identify, puzzleAfter } from '../../../../src/modes/puzzles/ui/catalogue';
import { t } from '../../../../src/platform/language/t';
import { addProfiles, EMPTY_PROFILE } from '../../../../src/platform/profile/profile';
import { PILE } from '../../../support/positions';
import { eventually, goTo } from '../../../support/screen';
import { boardOf, expectBoard, findText, linkTo, open, play, TODAY } from './open';

// A search by role is slow among sixty cards, so these narrow it to a part of the page first.
const part = (name) => within(screen.getByLabelText(name, { selector: 'section, ul' }));
const linkWith = async (text) => (await findText(text)).closest('a');

const profileWith = (marks) =>
  Object.entries(marks)
    .filter(([, mark]) => mark > 0)
    .map(([name, mark]) => ({ ...EMPTY_PROFILE, ...markOfSolving(name, mark === 2) }))
    .reduce(addProfiles);

it('opens every puzzle from the start, in its set, beside the mode tabs', async () => {
  await open('#/puzzles');

  for (const { name, puzzles } of PUZZLE_SETS) {
    const addresses = part(t(name))
      .getAllByRole('link', { hidden: true })
      .map(({ hash }) => hash);
    expect(addresses).toEqual(puzzles.map(({ number }) => `#/puzzle?number=${number}`));
  }
  expect((await linkWith('Next to solve')).hash).toBe('#/puzzle?number=1');
  expect(screen.getByLabelText('Modes')).toBeVisible();
});

it('shows what each puzzle has earned, and points out the next', async () => {
  const { store } = await open('#/puzzles');
  const today = part('Daily Puzzle').getByRole('link', { name: /^Today/ });
  expect(today.hash).toBe(`#/puzzle?date=${TODAY}`);
  await eventually(() => expect(today).toHaveTextContent(/[345] moves · Not solved/));

  const profile = profileWith({
    'number=1': SOLVED_UNAIDED,
    'number=2': SOLVED,
    [`date=${TODAY}`]: SOLVED_UNAIDED,
  });
  await store.restore([{ type: 'gain', profile }]);

  await findText('2 of 12 solved, 1 crown');
  const set = part('First Steps');
  const [first, second, third] = set.getAllByRole('link');
  expect(first).toHaveAccessibleName('1. Opening Move, 1 move. Solved with no hint');
  expect(second).toHaveAccessibleName(/\. Solved$/);
  expect(set.getByRole('link', { current: 'step' })).toBe(third);
  expect(today).toHaveTextContent('Solved with no hint');
});

it('goes on with a puzzle in progress', async () => {
  const { user } = await open(linkTo(PILE));
  await play(user, 'd2-d1');
  await goTo('#/puzzles');

  const link = await linkWith('Continue');
  expect(link).toHaveTextContent('2 moves and 9 gems left.');
  await goTo(link.hash);

  await expectBoard(boardOf('...PPY../.PPYPPY.'));
});

it('takes "next" to mean the next unsolved, then round again, and at last the next in order', () => {
  const allBut = (...left) =>
    profileWith(
      Object.fromEntries(
        PUZZLES.map(({ number }) => [`number=${number}`, left.includes(number) ? 0 : SOLVED]),
      ),
    );
  const after = (name, profile) => puzzleAfter(profile, identify(name))?.number;

  expect(after('number=5', allBut(2, 9))).toBe(9);
  expect(after('number=10', allBut(2, 9))).toBe(2);
  expect(after(`date=${TODAY}`, allBut(2, 9))).toBe(2);
  expect(after('number=10', allBut())).toBe(11);
  expect(after('number=60', allBut())).toBeUndefined();
});
