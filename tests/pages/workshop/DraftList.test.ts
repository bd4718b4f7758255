import { screen, within } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { printCode } from '../../../src/modes/expedition/rules/code';
import { madeLevel } from '../../modes/expedition/made-levels';
import { button, find, goTo, inDialog, reload } from '../../support/screen';
import { findEditor, openApp } from './open';

const titles = () =>
  screen.queryAllByRole('heading', { level: 2 }).map(({ textContent }) => textContent);
const card = (name) => within(screen.getByRole('listitem', { name }));

async function openWith(...setups) {
  const opened = await openApp('#/workshop');
  opened.store.changeDrafts(
    Object.fromEntries(
      setups.map((setup, at) => [`id${at}`, { mode: 'level', setup, edited: at }]),
    ),
  );
  await find('list', 'Your levels and puzzles');
  return opened;
}

it.each(['#/expedition', '#/puzzles'])('is reached from %s, and has no tab', async (hash) => {
  const { user } = await openApp(hash);
  const tabs = within(screen.getByRole('navigation', { name: 'Modes' }));
  expect(tabs.queryByRole('link', { name: /Workshop/ })).toBeNull();

  await user.click(screen.getByRole('link', { name: 'Workshop' }));

  await find('heading', 'Workshop');
});

it('lists the latest first, and offers to play only what can be played', async () => {
  await openWith(
    printCode(madeLevel()),
    printCode(madeLevel({ name: '', colours: 'RG' })),
    '2-newer',
  );

  expect(titles()).toEqual(['Cannot be opened', 'Untitled level', 'Mine']);
  expect(card('Mine').getByRole('link', { name: 'Play' })).toBeVisible();
  expect(card('Untitled level').getByText('Draft: not ready to play')).toBeVisible();
  expect(card('Untitled level').queryByRole('link', { name: 'Play' })).toBeNull();
  expect(card('Cannot be opened').getByRole('button')).toHaveAccessibleName('Delete');
});

it('copies, renames and deletes, and a reload finds it so', async () => {
  const { user, store } = await openWith(printCode(madeLevel()));

  await user.click(card('Mine').getByRole('button', { name: 'Copy' }));
  await user.click(card('Copy of Mine').getByRole('button', { name: 'Rename' }));
  const name = (await inDialog('Rename')).getByRole('textbox', { name: 'Name' });
  await user.clear(name);
  await user.type(name, 'Yours{Enter}');
  expect(titles()).toEqual(['Yours', 'Mine']);

  await user.click(card('Mine').getByRole('button', { name: 'Delete' }));
  await user.click((await inDialog('Delete Mine?')).getByRole('button', { name: 'Delete' }));
  await reload(store);
  expect(titles()).toEqual(['Yours']);
});

it('starts from a copy of a level that has been reached, or of any puzzle', async () => {
  const { user, store } = await openApp('#/workshop');
  store.addToProfile({ bests: { 'stars:1': 1 } });
  await user.click(button('Start from a copy'));
  const dialog = await inDialog('Start from a copy');
  const levels = within(dialog.getByRole('group', { name: 'Levels that you have reached' }));
  expect(levels.getAllByRole('option')).toHaveLength(3);

  await user.selectOptions(dialog.getByRole('combobox'), '3. Drop In');
  await user.click(dialog.getByRole('button', { name: 'Edit a copy' }));

  await find('heading', 'Editing Drop In');
});

it('opens a copy of any level by its address, and makes no second copy of it', async () => {
  const { store } = await openApp('#/workshop');
  for (let visit = 0; visit < 2; visit++) {
    await goTo('#/workshop?level=12');
    await findEditor();
    expect(screen.getByRole('textbox', { name: 'Name' })).toHaveValue('Iceberg');
  }
  expect(Object.keys(store.getSnapshot().drafts)).toHaveLength(1);
});

it.each([
  ['level=251', /There is no level .251/],
  ['edit=constructor', /not in the Workshop on this device/],
])('names the cause for ?%s', async (query, cause) => {
  await openApp(`#/workshop?${query}`);
  expect(screen.getByText(cause)).toBeVisible();
  expect(screen.getByRole('link', { name: 'Open the Workshop' })).toBeVisible();
});
