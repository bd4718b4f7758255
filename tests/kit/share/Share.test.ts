import { render, screen } from '@testing-library/svelte';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import Share from '../../../src/kit/share/Share.svelte';
import { printBattleLink } from '../../../src/modes/battle/results';
import ShareBattle from '../../../src/modes/battle/ui/ShareBattle.svelte';
import { printLink } from '../../../src/platform/links/link';
import { playedGame } from '../../platform/links/games';

const { record } = await playedGame('classic', 'shared', { moves: 5 });
const site = `${location.origin}/`;
const button = (name: string) => screen.getByRole('button', { name });

afterEach(() => {
  vi.restoreAllMocks();
  Reflect.deleteProperty(navigator, 'share');
  history.replaceState(null, '', '/');
});

test("a link is copied and shown, without the sender's own ?inspect", async () => {
  const user = userEvent.setup();
  history.replaceState(null, '', '/?inspect#/classic');
  render(Share, { record });
  await user.click(button('Send challenge'));

  const link = site + printLink('challenge', record);
  expect(await navigator.clipboard.readText()).toBe(link);
  expect(screen.getByRole('textbox', { name: 'Challenge link' })).toHaveValue(link);
  expect(screen.getByRole('status')).toHaveTextContent('Copied');
});

test('a share sheet is used where there is one, and closing it copies nothing', async () => {
  const user = userEvent.setup();
  navigator.share = vi.fn().mockRejectedValue(new DOMException('', 'AbortError'));
  render(Share, { record });
  await user.click(button('Send replay'));

  const url = site + printLink('replay', record);
  expect(navigator.share).toHaveBeenCalledWith(expect.objectContaining({ url }));
  expect(await navigator.clipboard.readText()).not.toBe(url);
  await user.click(button('Copy'));
  expect(await navigator.clipboard.readText()).toBe(url);
});

test('when the clipboard refuses, the player is told to copy by hand', async () => {
  const user = userEvent.setup();
  vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new Error('Denied'));
  render(Share, { record });
  await user.click(button('Send replay'));
  expect(screen.getByRole('status')).toHaveTextContent('copy it by hand');
  expect(screen.getByRole('textbox', { name: 'Replay link' })).toBeVisible();
});

test('a game too long for a link says so', () => {
  render(Share, { record: { ...record, commands: Array(20_001).fill(record.commands[0]) } });
  expect(screen.getByText(/too long for a link/)).toBeVisible();
  expect(screen.queryByRole('button')).toBeNull();
});

test('a Battle run shares its setup, seed and result', async () => {
  const user = userEvent.setup();
  const result = {
    classId: 'mage',
    seed: 'run',
    outcome: 'victory',
    fightsWon: 7,
    depth: 2,
    kit: 1,
    room: 15,
  } as const;
  render(ShareBattle, { result });
  await user.click(button('Share this run'));
  expect(await navigator.clipboard.readText()).toBe(site + printBattleLink(result));
});
