import { render, screen } from '@testing-library/svelte';
import userEvent from '@testing-library/user-event';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import Share from '../../../src/kit/share/Share.svelte';
import { printBattleLink } from '../../../src/modes/battle/results';
import ShareBattle from '../../../src/modes/battle/ui/ShareBattle.svelte';
import { printLink } from '../../../src/platform/links/link';
import { readPeople } from '../../../src/platform/links/people';
import { openStore } from '../../../src/platform/storage/store';
import { playedGame, queryOf } from '../../platform/links/games';

const { record } = await playedGame('classic', 'shared', { moves: 5 });
const site = `${location.origin}/`;
const button = (name: string) => screen.getByRole('button', { name });

const sender = { name: '', mark: 'mine' };
let store;

beforeEach(async () => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  store = await openStore();
  store.changeSettings({ mark: sender.mark });
});

const show = (props = {}) => render(Share, { record, store, onclose() {}, ...props });
const nameField = () => screen.getByRole('textbox', { name: 'Your name' });
const copiedPeople = async () =>
  readPeople(queryOf(new URL(await navigator.clipboard.readText()).hash));

afterEach(() => {
  vi.restoreAllMocks();
  Reflect.deleteProperty(navigator, 'share');
  history.replaceState(null, '', '/');
});

test("a link is copied and shown, without the sender's own ?inspect", async () => {
  const user = userEvent.setup();
  history.replaceState(null, '', '/?inspect#/classic');
  show();
  await user.click(button('Send challenge'));

  const link = site + printLink('challenge', record, { sender });
  expect(await navigator.clipboard.readText()).toBe(link);
  expect(screen.getByRole('textbox', { name: 'Challenge link' })).toHaveValue(link);
  expect(screen.getByRole('status')).toHaveTextContent('Copied');
});

test('a name goes into the link, and is there the next time', async () => {
  const user = userEvent.setup();
  const { unmount } = show();
  await user.type(nameField(), 'Ann & Zoë');
  await user.click(button('Send challenge'));
  expect((await copiedPeople()).sender.name).toBe('Ann & Zoë');

  unmount();
  show();
  expect(nameField()).toHaveValue('Ann & Zoë');
});

test('the field takes 24 characters, and an emoji is one', async () => {
  const user = userEvent.setup();
  show();
  await user.click(nameField());
  await user.paste('👩‍👩‍👧'.repeat(24));
  await user.keyboard('x');
  expect(nameField()).toHaveValue('👩‍👩‍👧'.repeat(24));
});

test('a game that answers a challenge leads with the link back', async () => {
  const user = userEvent.setup();
  const rival = { name: 'Bo', mark: 'his', score: 900 };
  show({ rival });
  expect(screen.getByRole('dialog', { name: 'Send yours back' })).toBeVisible();
  await user.click(button('Send back'));
  expect(await copiedPeople()).toEqual({ sender, reply: { ...rival, counts: true } });
});

test('a share sheet is used where there is one, and closing it copies nothing', async () => {
  const user = userEvent.setup();
  navigator.share = vi.fn().mockRejectedValue(new DOMException('', 'AbortError'));
  show();
  await user.click(button('Send replay'));

  const url = site + printLink('replay', record, { sender });
  expect(navigator.share).toHaveBeenCalledWith(expect.objectContaining({ url }));
  expect(await navigator.clipboard.readText()).not.toBe(url);
  await user.click(button('Copy'));
  expect(await navigator.clipboard.readText()).toBe(url);
});

test('when the clipboard refuses, the player is told to copy by hand', async () => {
  const user = userEvent.setup();
  vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new Error('Denied'));
  show();
  await user.click(button('Send replay'));
  expect(screen.getByRole('status')).toHaveTextContent('copy it by hand');
  expect(screen.getByRole('textbox', { name: 'Replay link' })).toBeVisible();
});

test('a game too long for a link says so', () => {
  show({ record: { ...record, commands: Array(20_001).fill(record.commands[0]) } });
  expect(screen.getByText(/too long for a link/)).toBeVisible();
  expect(screen.queryByRole('button', { name: /Send/ })).toBeNull();
});

test.each([
  [3, /gives a friend the same hero/],
  [2, /its seed now gives a different run/],
])('a Battle run under rules %i shares its result, by name', async (rules, note) => {
  const user = userEvent.setup();
  const run = { classId: 'mage', depth: 2, kit: 1, room: 15, fightsWon: 7 };
  const result = { ...run, rules, seed: 'run', outcome: 'victory' } as const;
  render(ShareBattle, { result, store });
  expect(screen.getByText(note)).toBeVisible();

  await user.type(nameField(), 'Ann');
  await user.click(button('Share this run'));
  expect(await navigator.clipboard.readText()).toBe(site + printBattleLink(result, 'Ann'));
  expect(printBattleLink(result)).toContain(`?v=${rules}&`);
});

test('a result that is ready late takes no other button’s place', async () => {
  const user = userEvent.setup();
  const { rerender } = show({ own: null });
  await user.click(button('Send challenge'));
  await rerender({ own: { label: 'Share result', name: 'Your result', text: '', url: site } });

  expect(screen.getByRole('textbox', { name: 'Challenge link' })).toBeInTheDocument();
  const offers = screen.getAllByRole('button', { name: /^(Send|Share)/ });
  expect(offers.map(({ textContent }) => textContent.trim())).toEqual([
    'Send challenge',
    'Send replay',
    'Share result',
  ]);
});
