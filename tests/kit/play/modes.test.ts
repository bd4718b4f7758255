import { screen } from '@testing-library/svelte';
import { describe, expect, it, vi } from 'vitest';
import { TIME_TO_SEE } from '../../../src/kit/input/Arrival.svelte';
import { THREE } from '../../support/positions';
import { button, cell, eventually, find, goTo, grid, inDialog } from '../../support/screen';
import { playFirstMove, renderApp, rest, shownBoard, shownScore, swap } from '../../support/screen';
import { lastSpoken, wait } from '../../support/screen';

const clock = () => screen.getByRole('timer', { name: 'Time' }).textContent.trim();

describe('Practice', () => {
  it('can undo, and touches no save or record', async () => {
    const { user, store } = await renderApp(`#/practice?board=${THREE}`);
    const { profile } = store.getSnapshot();
    await swap(user, 'c2-c1');
    await user.click(button('Undo'));
    await eventually(() => expect(shownBoard()).toBe(THREE));
    expect(store.getSnapshot()).toMatchObject({ profile, lastSlot: null });
  });
});

describe('Zen', () => {
  it('undoes and redoes moves, also those from before it was resumed', async () => {
    const { user } = await renderApp('#/zen?seed=a');
    const boards = [shownBoard()];
    for (let move = 0; move < 2; move++) {
      await playFirstMove(user);
      boards.push(shownBoard());
    }
    await goTo('#/open');
    await goTo('#/zen');
    for (const [name, index] of [
      ['Undo', 1],
      ['Undo', 0],
      ['Redo', 1],
      ['Redo', 2],
    ]) {
      await user.click(button(name));
      await rest();
      await eventually(() => expect(shownBoard()).toBe(boards[index]));
    }
    expect(button('Redo')).toHaveAttribute('aria-disabled', 'true');
  });

  it('earns nothing for a move played again', async () => {
    const { user, store } = await renderApp('#/zen');
    await playFirstMove(user);
    const { profile } = store.getSnapshot();
    await user.click(button('Undo'));
    await eventually(() => expect(shownScore()).toBe(0));
    await playFirstMove(user);
    expect(store.getSnapshot().profile).toEqual(profile);
  });

  it.each([
    ['#/zen', 'Your first score, and the one to beat'],
    ['#/zen?seed=a', 'This game does not count for your best scores'],
  ])('at %s, ends when the player says so, with "%s"', async (address, verdict) => {
    const { user } = await renderApp(address);
    await playFirstMove(user);
    await user.click(button('Finish'));
    await user.click(
      (await inDialog('Finish this game?')).getByRole('button', { name: 'Finish game' }),
    );
    await rest();
    expect(await find('dialog', 'Well Played')).toHaveTextContent(verdict);
  });

  it.each(['Coach', 'Share'])('opens %s from its result, and comes back to that', async (name) => {
    const { user } = await renderApp('#/zen');
    await playFirstMove(user);
    await user.click(button('Finish'));
    await user.click(await find('button', 'Finish game'));
    await rest();
    const opener = (await inDialog('Well Played')).getByRole('button', {
      name: RegExp(`^${name}`),
    });
    await wait(TIME_TO_SEE);

    await user.click(opener);
    await user.click((await inDialog(name)).getByRole('button', { name: 'Close' }));
    expect(screen.queryByRole('dialog', { name })).not.toBeInTheDocument();
    expect(opener).toHaveFocus();
  });
});

describe('Timed', () => {
  async function startTimed() {
    const app = await renderApp('#/timed?seed=a');
    await app.user.dblClick(cell('a1'));
    return app;
  }

  it('says that its clock waits for a press, until there is one', async () => {
    const { user } = await renderApp('#/timed');
    const note = () => screen.queryByText(/to start the clock/, { ignore: '[role=log] *' });
    await wait(300_000);
    expect([clock(), lastSpoken()]).toEqual(['2:00', 'Press a gem to start the clock.']);
    expect(note()).toBeVisible();
    await user.keyboard('{ArrowRight}{Enter}');
    await wait(5000);
    expect([clock(), note()]).toEqual(['1:55', null]);
  });

  it('counts down two minutes, gives no hint unasked, and ends', async () => {
    await startTimed();
    expect(clock()).toBe('2:00');
    await wait(119_000);
    expect(clock()).toBe('0:01');
    expect(screen.queryAllByRole('gridcell', { name: /hint/ })).toEqual([]);
    await wait(1100);
    expect(await find('dialog', 'Time’s Up')).toBeInTheDocument();
  });

  it.each(['instant', 'normal'])('charges the same for a move at %s speed', async (speed) => {
    const { user, store } = await startTimed();
    store.changeSettings({ speed });
    await wait(3000);
    await playFirstMove(user);
    await playFirstMove(user);
    // Three seconds of thought, and then the least that a move can cost.
    expect(clock()).toBe('1:56');
  });

  it('stops the clock and hides the board while paused', async () => {
    const { user } = await startTimed();
    await wait(5000);
    await user.click(button('Pause'));
    const menu = await inDialog('Paused');
    expect(screen.queryByRole('grid')).toBeNull();
    await wait(300_000);
    await user.click(menu.getByRole('button', { name: 'Resume' }));
    expect(clock()).toBe('1:55');
    expect(grid()).toBeVisible();
  });

  it('pauses when the tab is left', async () => {
    await startTimed();
    const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
    document.dispatchEvent(new Event('visibilitychange'));
    hidden.mockRestore();
    expect(await find('dialog', 'Paused')).toBeInTheDocument();
  });

  it('waits in a tab that was opened in the background', async () => {
    const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
    await renderApp('#/timed');
    await wait(300_000);
    hidden.mockRestore();
    expect(screen.queryByRole('dialog')).toBeNull();
    expect(clock()).toBe('2:00');
  });

  it('gives no time back for leaving and resuming', async () => {
    await startTimed();
    await wait(30_000);
    await goTo('#/open');
    await wait(300_000);
    await goTo('#/timed');
    expect(clock()).toBe('1:30');
  });
});

describe('the Daily', () => {
  const EVENING = new Date(2027, 2, 13, 23, 59);

  it('counts down its moves, and cannot be restarted before it is over', async () => {
    const { user } = await renderApp('#/daily');
    await playFirstMove(user);
    expect(screen.getByText('Moves').parentElement).toHaveTextContent('Moves left 29');
    await user.click(button('Menu'));
    expect((await inDialog('Menu')).queryByRole('button', { name: 'New game' })).toBeNull();
  });

  it('credits the first attempt only', { tags: 'long' }, async () => {
    const { user, store } = await renderApp('#/daily', { now: new Date(2027, 2, 13, 12) });
    for (let move = 0; move < 30; move++) await playFirstMove(user);
    const first = shownScore();
    const result = await inDialog('Daily Complete');
    await wait(1000);
    await user.click(result.getByRole('button', { name: 'Play again' }));
    await eventually(() => expect(shownScore()).toBe(0));
    for (let move = 0; move < 30; move++) await playFirstMove(user);
    expect(store.getSnapshot().profile.dailyScores).toEqual({ '2027-03-13': first });
    expect(store.getSnapshot().profile.topTen.daily).toHaveLength(1);
  });

  it('asks before today’s game replaces an unfinished one from yesterday', async () => {
    const { user } = await renderApp('#/daily', { now: EVENING });
    await playFirstMove(user);
    const board = shownBoard();
    await wait(120_000);
    await goTo('#/daily');
    expect(screen.getByRole('alert')).toHaveTextContent(
      'Your Daily of March 13, 2027 has 29 moves left.',
    );
    await user.click(button('Keep my game'));
    await eventually(() => expect(shownBoard()).toBe(board));
  });
});
