import { fireEvent, screen } from '@testing-library/svelte';
import { describe, expect, it } from 'vitest';
import { shortcutKeyOf } from '../../../src/kit/input/shortcut-key';
import { THREE } from '../../support/positions';
import { cell, eventually, find, grid, inDialog, lastSpoken } from '../../support/screen';
import { renderApp, wait } from '../../support/screen';

describe('on any layout', () => {
  it.each([
    ['US', { key: 'M', code: 'KeyM', shiftKey: true }, 'm'],
    ['US', { key: '!', code: 'Digit1', shiftKey: true }, null],
    ['US', { key: '1', code: 'Numpad1' }, '1'],
    ['US', { key: 'r', code: 'KeyR', ctrlKey: true }, null],
    ['Russian', { key: 'ь', code: 'KeyM' }, 'm'],
    ['Russian', { key: '?', code: 'Digit7', shiftKey: true }, '?'],
    ['AZERTY', { key: '&', code: 'Digit1' }, '1'],
    ['AZERTY', { key: 'é', code: 'Digit2' }, '2'],
    ['AZERTY', { key: 'm', code: 'Semicolon' }, 'm'],
    ['AZERTY', { key: ',', code: 'KeyM' }, null],
    ['Dvorak', { key: 'p', code: 'KeyR' }, 'p'],
    ['Arabic', { key: 'لا', code: 'KeyB' }, 'b'],
    ['Arabic', { key: '؟', code: 'Slash', shiftKey: true }, '?'],
    ['Korean', { key: 'Process', code: 'KeyH' }, 'h'],
    [
      'Brazilian',
      { key: '?', code: 'KeyW', ctrlKey: true, altKey: true, modifierAltGraph: true },
      '?',
    ],
  ])('%s %o is the shortcut %s', (_, key, shortcut) => {
    expect(shortcutKeyOf(new KeyboardEvent('keydown', key))).toBe(shortcut);
  });

  it('the key in the place of M reads the moves', async () => {
    await renderApp(`#/practice?board=${THREE}`);
    await fireEvent.keyDown(document.body, { key: 'ь', code: 'KeyM' });
    expect(lastSpoken()).toMatch(/^1 possible swap\./);
  });
});

describe('the focus', () => {
  it('is left alone as the page opens', async () => {
    await renderApp('#/classic');
    expect(document.body).toHaveFocus();
  });

  it.each([
    ['the switch', ''],
    ['the menu', 'p'],
  ])('goes to the board when a mode is chosen from %s', async (_, key) => {
    const { user } = await renderApp('#/classic');
    screen.getByRole('button', { name: 'Menu' }).focus();
    if (key) await user.keyboard(key);
    const links = key ? await inDialog('Menu') : screen;
    links.getAllByRole('link', { name: /^Zen/ })[0].focus();
    await user.keyboard('{Enter}');
    await wait(5);
    await find('heading', 'Zen');
    expect(cell('a8')).toHaveFocus();
  });

  it('goes to the board with an arrow from any button of the game', async () => {
    const { user } = await renderApp('#/classic');
    await user.click(screen.getByRole('button', { name: 'Hint' }));
    await user.keyboard('{ArrowLeft}');
    expect(cell('a8')).toHaveFocus();
  });
});

it('P pauses, and P again resumes', async () => {
  const { user } = await renderApp('#/timed');
  await user.keyboard('p');
  await find('dialog', 'Paused');
  await user.keyboard('p');
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(grid()).toBeVisible();
});

describe('a typed move', () => {
  it('keeps the keys that follow T at once', async () => {
    const { user } = await renderApp(`#/practice?board=${THREE}`);
    await user.keyboard('tc2 c1');
    expect(screen.getByRole('textbox')).toHaveValue('c2 c1');
  });

  it('gives way to the result when time runs out, and does not come back', async () => {
    const { user } = await renderApp('#/timed');
    await user.click(cell('a1'));
    await user.keyboard('tc3');
    await wait(122_000);
    expect(screen.getAllByRole('dialog')).toEqual([await find('dialog', 'Time’s Up')]);
    expect(screen.getByRole('button', { name: 'New game' })).toHaveFocus();

    await wait(2000);
    await user.keyboard('{Enter}');
    await eventually(() => expect(grid()).toHaveAttribute('data-state', 'idle'));
    expect(screen.queryByRole('dialog')).toBeNull();
  });
});
