import { screen } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { printBoard } from '../../../src/engine/notation';
import { classic } from '../../../src/modes/arcade/rules/classic';
import { daily } from '../../../src/modes/daily/rules/mode';
import { printLink } from '../../../src/platform/links/link';
import { playedGame } from '../../platform/links/games';
import { button, eventually, find, inDialog, renderApp, shownBoard } from '../../support/screen';

const SITE = 'https://example.org/gems/';
const field = () => find('textbox', /^Paste a link/);

async function paste(text) {
  const { user, store } = await renderApp('#/open', { now: new Date(2027, 2, 13, 12) });
  await user.click(await field());
  await user.paste(text);
  return { user, store };
}

const expectBoard = ({ board }) => eventually(() => expect(shownBoard()).toBe(printBoard(board)));

it('is in the menu of a game', async () => {
  const { user } = await renderApp('#/classic');
  await user.click(button('Menu'));
  const menu = await inDialog('Menu');
  expect(menu.getByRole('link', { name: 'Open link' })).toHaveAttribute('href', '#/open');
});

it('opens a pasted challenge', async () => {
  const { record } = await playedGame('classic', 'from a friend', { moves: 3 });
  const { user } = await paste(SITE + printLink('challenge', record));
  await user.click(button('Open'));
  await expectBoard(classic.start('from a friend'));
});

it('opens the link in a whole message, with Enter', async () => {
  const link = `${SITE}#/daily?date=2027-03-01`;
  const { user } = await paste(`GemMatch Daily 2027-03-01\n4,470 points\n${link}.\nBeat that!`);
  await user.keyboard('{Enter}');
  await expectBoard(daily.start('2027-03-01'));
});

it.each([
  [' ', 'There is no GemMatch link in this text'],
  ['See https://example.org/news', 'There is no GemMatch link in this text'],
  [`${SITE}#/chess`, 'GemMatch has no page at "#/chess"'],
  [`${SITE}#/expedition\n?level=999`, 'There is no level "999"'],
  [`${SITE}#/daily?date=soon`, '"soon" is not a date'],
  [`${SITE}#/replay?v=1&mode=zen&seed=a&count=9&moves=Ywcd`, 'it holds 3 of its 9 moves'],
])('names what is wrong with %j, and keeps it to be put right', async (text, cause) => {
  const { user, store } = await paste(text);
  await user.click(button('Open'));

  expect(await find('alert')).toHaveTextContent(cause);
  expect(await field()).toHaveValue(text);
  expect(await field()).toBeInvalid();
  expect([location.hash, store.getSnapshot().lastSlot]).toEqual(['#/open', null]);

  await user.type(await field(), 'a');
  expect(screen.queryByRole('alert')).toBeNull();
});
