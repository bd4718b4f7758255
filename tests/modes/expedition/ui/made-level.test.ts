import { screen } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { printMove } from '../../../../src/engine/notation';
import { TIME_TO_SEE } from '../../../../src/kit/input/Arrival.svelte';
import { printCode } from '../../../../src/modes/expedition/rules/code';
import { EMPTY_PROFILE } from '../../../../src/platform/profile/profile';
import { findEditor, link, openApp } from '../../../pages/workshop/open';
import {
  button,
  find,
  goTo,
  inDialog,
  reload,
  shownBoard,
  swap,
  wait,
} from '../../../support/screen';
import { linkTo, madeLevel, withWin } from '../made-levels';

it('deals the maker’s board under their score, and earns nothing', async () => {
  const { level, score } = withWin(madeLevel({ name: '<i>Mine</i>' }));
  const { user, store } = await openApp(`${linkTo(level)}).`);
  expect(screen.getByRole('heading', { name: '<i>Mine</i>' })).toBeVisible();
  expect(screen.getByText(`Score to beat: ${score.toLocaleString('en')}`)).toBeVisible();

  for (const move of level.win.moves) await swap(user, printMove(move));

  const result = await inDialog('Level Complete');
  expect(result.getByText('You tied with its maker.')).toBeVisible();
  await wait(TIME_TO_SEE);
  expect(store.getSnapshot().profile).toEqual(EMPTY_PROFILE);
});

it('resumes after a reload and from Today, beside an attempt in the Expedition', async () => {
  const level = madeLevel({ goals: [{ type: 'gems', colour: 0, count: 900 }] });
  const { user, store } = await openApp('#/expedition?level=1&seed=a');
  await swap(user, 'e4-e5');
  await goTo(`${linkTo(level)}&seed=a`);
  await swap(user, 'e4-e5');
  const board = shownBoard();

  const reopened = await reload(store, '#/today');
  await user.click(await find('link', /Mine/));

  await find('heading', 'Mine');
  expect(shownBoard()).toBe(board);
  expect(Object.keys(reopened.getSnapshot().inProgress)).toEqual(['expedition', 'level']);
});

it('is kept once however often Keep is pressed, and a remix is a copy of its own', async () => {
  const { user, store } = await openApp(linkTo(madeLevel()));
  await user.dblClick(button('Keep'));
  expect(button('Kept')).toHaveFocus();
  expect(Object.keys(store.getSnapshot().drafts)).toHaveLength(1);

  await user.click(button('Remix'));

  await findEditor();
  expect(link()).toContain(linkTo(madeLevel()));
  expect(Object.keys(store.getSnapshot().drafts)).toHaveLength(2);
});

it('is remixed once if a second press comes before the editor does', async () => {
  const { store } = await openApp(linkTo(madeLevel()));
  const remix = button('Remix');

  remix.click();
  remix.click();

  await findEditor();
  expect(Object.keys(store.getSnapshot().drafts)).toHaveLength(1);
});

it('opens as any other level from an address that was copied during a test', async () => {
  await openApp(`${linkTo(madeLevel())}&draft=theirs`);
  expect(button('Remix')).toBeVisible();
  expect(location.hash).toBe(linkTo(madeLevel()));
});

const CODE = printCode(madeLevel());

it.each([
  [CODE.slice(0, -5), /The end of this level’s link is missing/],
  [CODE.toUpperCase(), /has been changed on its way/],
  [`2${CODE.slice(1)}`, /newer version of GemMatch/],
  [CODE.repeat(200), /too long to be a level/],
  [printCode(madeLevel({ goals: [{ type: 'moss' }] })), /not ready.*no moss to cut/],
])('names the cause of bad link %#', async (code, cause) => {
  const { store } = await openApp(`#/level?code=${code}`);
  expect(screen.getByText(cause)).toBeVisible();
  expect(store.getSnapshot().inProgress).toEqual({});
});
