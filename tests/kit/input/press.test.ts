/** One gesture does one thing, to what was on screen when it began, whatever made it. */
import { cleanup, createEvent, fireEvent, screen } from '@testing-library/svelte';
import { describe, expect, it, vi } from 'vitest';
import { TIME_TO_SEE } from '../../../src/kit/input/Arrival.svelte';
import { THREE, TWO_MOVES } from '../../support/positions';
import { button, cell, eventually, find, grid, inDialog } from '../../support/screen';
import { playFirstMove, renderApp, renderBoard, rest, shownBoard } from '../../support/screen';
import { shownScore, swap, wait } from '../../support/screen';

const selectedCells = () => screen.queryAllByRole('gridcell', { selected: true });

async function finishZen() {
  const app = await renderApp('#/zen');
  await playFirstMove(app.user);
  await app.user.click(button('Finish'));
  await app.user.click(button('Finish game'));
  await rest();
  await find('dialog', 'Well Played');
  return app;
}

describe.each([0, 1])('a click of detail %i with no pointer before it', (detail) => {
  const activate = (element) => fireEvent.click(element, { detail });

  it('selects and swaps', async () => {
    renderBoard(THREE);
    await activate(cell('c2'));
    expect(selectedCells()).toEqual([cell('c2')]);
    await activate(cell('c1'));
    expect(grid()).toHaveAttribute('data-state', 'swapping');
  });

  it('presses the buttons of a result', async () => {
    await finishZen();
    await wait(2000);
    await activate(button('Share'));
    await activate((await inDialog('Share')).getByRole('button', { name: 'Close' }));
    await activate(button('New game'));
    await eventually(() => expect(shownScore()).toBe(0));
  });
});

describe('a drag', () => {
  async function holdC2() {
    const { user } = renderBoard(THREE);
    vi.spyOn(grid(), 'getBoundingClientRect').mockReturnValue({ width: 400 });
    await user.pointer({ keys: '[MouseLeft>]', target: cell('c2'), coords: { x: 125, y: 325 } });
    return user;
  }

  it.each([
    ['a right click', (user) => user.pointer('[MouseRight]')],
    ['Escape', (user) => user.keyboard('{Escape}')],
    ['leaving the window', () => fireEvent.blur(window)],
  ])('is called off by %s', async (_, interrupt) => {
    const user = await holdC2();
    await interrupt(user);
    await user.pointer([{ coords: { x: 125, y: 375 } }, { keys: '[/MouseLeft]' }]);
    expect([shownBoard(), selectedCells()]).toEqual([THREE, []]);
  });

  it('is called off when the button turns out to have come up unseen', async () => {
    await holdC2();
    await fireEvent.pointerMove(cell('c1'), {
      pointerId: 1,
      buttons: 0,
      clientX: 125,
      clientY: 375,
    });
    expect(shownBoard()).toBe(THREE);
  });

  it('ends with its board', async () => {
    const user = await holdC2();
    const onerror = vi.fn((event) => event.preventDefault());
    addEventListener('error', onerror, { once: true });
    cleanup();
    await user.pointer({ target: document.body, coords: { x: 125, y: 375 } });
    removeEventListener('error', onerror);
    expect(onerror).not.toHaveBeenCalled();
  });
});

it('picks the tile that was touched, though it has fallen by the time the finger lifts', async () => {
  const { user } = renderBoard(TWO_MOVES);
  await user.click(cell('c2'));
  await user.click(cell('c1'));
  await user.pointer({ keys: '[MouseLeft>]', target: cell('a5') });
  await rest();
  await user.pointer('[/MouseLeft]');
  expect(selectedCells()).toEqual([cell('a4')]);
});

describe('a double tap', () => {
  const tapAt = (user, target, x = 200) =>
    user.pointer({ keys: '[TouchA]', target, coords: { x, y: 300 } });

  async function tapNewGame() {
    const { user } = await renderApp('#/classic');
    await playFirstMove(user);
    await user.click(button('Menu'));
    await tapAt(user, button('New game'));
    return { user, question: await find('dialog', 'Start a new game?') };
  }

  it('does not answer the question that its first half asked', async () => {
    const { user, question } = await tapNewGame();
    await wait(200);
    await tapAt(user, button('New game'), 205);
    expect(question).toBeInTheDocument();
  });

  it.each([
    ['later', 600, 200],
    ['elsewhere', 200, 300],
  ])('is not made by a second tap that comes %s', async (_, pause, x) => {
    const { user } = await tapNewGame();
    await wait(pause);
    await tapAt(user, button('New game'), x);
    await eventually(() => expect(shownScore()).toBe(0));
  });
});

describe('a press that had to wait for a stalled page', () => {
  /** Delivers now a tap that the finger made at `timeStamp`. */
  async function tapMadeAt(timeStamp, target, x = 200) {
    for (const type of ['pointerDown', 'pointerUp', 'click']) {
      const event = createEvent[type](target, { clientX: x, clientY: 300, isPrimary: true });
      await fireEvent(target, Object.defineProperty(event, 'timeStamp', { value: timeStamp }));
    }
  }

  /** Taps Finish, and gets the question a second later. */
  async function askLate() {
    const { user } = await renderApp('#/zen');
    await playFirstMove(user);
    await wait(1000);
    const asked = performance.now();
    await wait(1000);
    await tapMadeAt(asked, button('Finish'));
    return { asked, question: await find('dialog', 'Finish this game?') };
  }

  it('is still the second half of a double tap', async () => {
    const { store } = await renderApp('#/classic');
    const first = performance.now();
    await tapMadeAt(first, button('Hint'));
    await wait(1000);
    await tapMadeAt(first + 150, button('Mute'));
    expect(store.getSnapshot().settings.muted).toBe(false);
  });

  it.each([
    ['before it was drawn, wherever it lands', 700, 100],
    ['on the same spot just as it appears', 1200, 200],
  ])('does not answer a dialog if it was made %s', async (_, after, x) => {
    const { asked, question } = await askLate();
    await wait(200);
    await tapMadeAt(asked + after, button('Finish game'), x);
    expect(question).toBeInTheDocument();
  });

  it('does not answer a dialog by a key that went down before it opened', async () => {
    const { asked } = await askLate();
    const enter = createEvent.keyDown(button('Finish game'), { key: 'Enter' });
    Object.defineProperty(enter, 'timeStamp', { value: asked + 700 });
    await fireEvent(button('Finish game'), enter);
    expect(enter.defaultPrevented).toBe(true);
  });

  it.each([
    ['elsewhere, once it is drawn', () => performance.now(), 0, 100],
    ['on the same spot, once it can have been read', () => performance.now(), 600, 200],
    ['by a clock that has lost an hour', () => performance.now() - 3_600_000, 600, 200],
  ])('leaves a dialog open to a tap made %s', async (_, stamp, pause, x) => {
    const { question } = await askLate();
    await wait(pause);
    await tapMadeAt(stamp(), button('Finish game'), x);
    expect(question).not.toBeInTheDocument();
  });

  it('does not press a result that was still arriving when it was made', async () => {
    await finishZen();
    const made = performance.now();
    await wait(2000);
    const onclick = vi.fn();
    button('New game').addEventListener('click', onclick);
    await tapMadeAt(made, button('New game'));
    expect(onclick).not.toHaveBeenCalled();
  });
});

describe('a held key', () => {
  it('presses a button once', async () => {
    const { user, store } = await renderApp('#/classic');
    button('Mute').focus();
    await user.keyboard('{Enter>2/}');
    expect(store.getSnapshot().settings.muted).toBe(true);
  });

  it('pauses once', async () => {
    const { user } = await renderApp('#/classic');
    await user.keyboard('{p>2/}');
    expect(screen.getByRole('dialog', { name: 'Menu' })).toBeInTheDocument();
  });

  it('does not type into the field that it opened', async () => {
    const { user } = await renderApp('#/classic');
    await user.keyboard('{t>4/}{c>2/}');
    expect(screen.getByRole('textbox')).toHaveValue('cc');
  });

  it('goes on moving over the board', async () => {
    const { user } = renderBoard(THREE);
    await user.tab();
    await user.keyboard('{ArrowRight>3/}');
    expect(cell('d8')).toHaveFocus();
  });
});

it('keeps a result from an Enter that was meant for the board', async () => {
  const { user } = await renderApp(`#/practice?board=${THREE}`);
  await swap(user, 'c2-c1');
  const result = await find('dialog', 'No Moves');
  await user.keyboard('{Enter}');
  await wait(TIME_TO_SEE);
  expect(result).toBeInTheDocument();
  await user.keyboard('{Enter}');
  await eventually(() => expect(shownBoard()).toBe(THREE));
});
