import { screen, within } from '@testing-library/svelte';
import { describe, expect, it } from 'vitest';
import { printBoard, printMove } from '../../src/engine/notation';
import { playCommand } from '../../src/engine/play';
import { talliesOf } from '../../src/kit/friends/tally';
import { TIME_TO_SEE } from '../../src/kit/input/Arrival.svelte';
import { printLink } from '../../src/platform/links/link';
import { readPeople } from '../../src/platform/links/people';
import { playedGame, queryOf } from '../platform/links/games';
import { button, eventually, find, goTo, reload, renderApp } from '../support/screen';
import { shownBoard, swap, wait } from '../support/screen';

const ANN = { name: 'Ann', mark: 'ann' };
const BO = { name: '<b>{score}</b>', mark: 'bo' };
const [YESTERDAY, TODAY, TOMORROW] = ['2027-03-12', '2027-03-13', '2027-03-14'];
const now = new Date(2027, 2, 13, 20);

const challenge = ({ record }, sender, reply?) => printLink('challenge', record, { sender, reply });
const tallies = (store) => talliesOf(store.getSnapshot().profile.challenges);
const shown = (score) => score.toLocaleString('en');
const header = () => screen.getByRole('heading', { level: 1 }).parentElement;
const toBeat = () => screen.getByText('To beat').parentElement;
const sides = async () =>
  within(await find('list', 'Scores'))
    .getAllByRole('listitem')
    .map((side) => side.textContent.replace(/\s+/g, ' ').trim());

async function play(user, commands) {
  for (const { move } of commands) if (move) await swap(user, printMove(move));
}

async function sendBack(user) {
  await wait(TIME_TO_SEE);
  await user.click(button('Send yours back'));
  const send = await find('button', 'Send back');
  await wait(TIME_TO_SEE);
  await user.click(send);
  return new URL(screen.getByRole('textbox', { name: 'Return link' }).value).hash;
}

const [weak, strong] = [
  await playedGame('zen', 'sent', { moves: 3 }),
  await playedGame('zen', 'sent', { moves: 3, bot: 'random' }),
].sort((a, b) => a.game.score - b.game.score);

describe('a challenge', () => {
  it('stays under its sender and the score to beat, and counts at its first result only', async () => {
    const { user, store } = await renderApp(challenge(weak, BO), { now });
    const [first, ...others] = strong.record.commands;
    await play(user, [first]);
    expect(header()).toHaveTextContent(`From ${BO.name}`);
    expect(toBeat()).toHaveTextContent(`To beat ${weak.game.score} Pace: ${weak.scores[0]}`);

    await play(user, others);
    expect(await find('dialog', 'You Win!')).toHaveTextContent('1 won, 0 lost, 0 tied');
    expect(await sides()).toEqual([
      `You ${shown(strong.game.score)} Winner`,
      `${BO.name} ${weak.game.score}`,
    ]);

    const reloaded = await reload(store);
    expect(await find('dialog', 'You Win!')).toHaveTextContent('1 won, 0 lost, 0 tied');
    await wait(TIME_TO_SEE);
    expect(button('Send yours back')).toHaveFocus();
    await user.click(button('Play again'));
    await eventually(() => expect(screen.queryByRole('dialog')).toBeNull());
    await play(user, weak.record.commands);
    expect(await find('dialog', 'A Tie')).toHaveTextContent('Not counted: only your first result');
    expect(tallies(reloaded)).toEqual([{ name: BO.name, won: 1, lost: 0, tied: 0 }]);
    expect(readPeople(queryOf(await sendBack(user))).reply).toMatchObject({ counts: false });
  });

  it('counts for nothing against oneself', async () => {
    const { user, store } = await renderApp('#/open', { now });
    store.changeSettings(ANN);
    await goTo(challenge(weak, ANN));
    expect(header()).toHaveTextContent('Your own link');
    await play(user, strong.record.commands);
    expect(await find('dialog', 'Your Own Challenge')).toHaveTextContent('you sent this link');
    expect(tallies(store)).toEqual([]);
  });
});

describe('a returned link', () => {
  const reply = { ...ANN, score: weak.game.score, counts: true };

  it('shows the first player both scores, and goes into their tally once', async () => {
    const { store } = await renderApp('#/open', { now });
    store.changeSettings(ANN);
    for (const name of ['Bo', 'Bo', 'Robert']) {
      await goTo(challenge(strong, { ...BO, name }, reply));
      await find('heading', `${name} Wins`);
      expect(screen.getByText('Your tally: 0 won, 1 lost, 0 tied')).toBeVisible();
      expect(screen.getByRole('link', { name: 'Watch their moves' })).toBeVisible();
      expect(screen.getByRole('link', { name: 'New Zen game' })).toBeVisible();
      await goTo('#/open');
    }
    await goTo('#/stats');
    expect(await find('row', 'Bo 0 1 0')).toBeVisible();
  });

  it('stays out of the tally if it stayed out of its sender’s', async () => {
    const { store } = await renderApp('#/open', { now });
    store.changeSettings(ANN);
    await goTo(challenge(strong, BO, { ...reply, counts: false }));
    await eventually(() => screen.getByText(/not counted in theirs/));
    expect(tallies(store)).toEqual([]);
  });

  it('is known by its game if the challenge came from an earlier release', async () => {
    const { user, store } = await renderApp('#/zen?seed=sent', { now });
    await play(user, weak.record.commands);
    await user.click(button('Finish'));
    await user.click(await find('button', 'Finish game'));
    await find('button', 'Share');
    await goTo(challenge(strong, ANN, { ...reply, name: '', mark: '' }));
    await find('heading', 'Ann Wins');
    expect(tallies(store)).toMatchObject([{ name: 'Ann', lost: 1 }]);

    await goTo(screen.getByRole('link', { name: 'New Zen game' }).getAttribute('href'));
    expect(store.getSnapshot().inProgress.zen).toMatchObject({ moves: 0 });
  });

  it('can be taken up by a third person', async () => {
    const { store } = await renderApp(challenge(strong, BO, reply), { now });
    expect((await sides())[0]).toBe(`Ann ${weak.game.score}`);
    expect(tallies(store)).toEqual([]);
    await goTo(screen.getByRole('link', { name: 'Take the challenge' }).getAttribute('href'));
    expect(toBeat()).toHaveTextContent(shown(strong.game.score));
  });
});

const mine = await playedGame('daily', TODAY);
const theirs = await playedGame('daily', TODAY, { bot: 'random' });
const overtaken = await playedGame('daily', YESTERDAY);

/** The app, for a player who has made this many of the game's moves in the attempt that counts. */
async function havingPlayed({ mode, record }, moves) {
  const { user, store } = await renderApp('#/open', { now });
  await store.open('daily', { takeOver: false, onLost() {} });
  const journal = store.begin('daily', mode.start(record.seed), { ranked: true });
  for (const command of record.commands.slice(0, moves)) {
    const { game, events } = playCommand(mode, journal.game, command);
    journal.accept(command);
    journal.settle(game, events);
  }
  return { user, store, board: printBoard(journal.game.board), left: record.commands.slice(moves) };
}

describe('a challenge to today’s Daily', () => {
  it('joins the attempt that counts, and stays through a reload and a second friend', async () => {
    const { user, store, board, left } = await havingPlayed(mine, 29);
    await goTo(challenge(mine, BO));
    await goTo(challenge(theirs, ANN));
    expect(shownBoard()).toBe(board);

    const reloaded = await reload(store, '');
    expect(header()).toHaveTextContent('From Ann This attempt counts');
    expect(screen.queryByRole('link', { name: 'Their moves' })).toBeNull();
    await play(user, left);
    expect(await find('dialog', 'You Win!')).toHaveTextContent('1-day streak');
    expect(screen.getByRole('link', { name: 'Their moves' })).toBeVisible();
    expect(screen.getByRole('link', { name: `Compare with ${BO.name}` })).toBeVisible();
    expect(reloaded.getSnapshot().profile.dailyScores).toEqual({ [TODAY]: mine.game.score });
    expect(tallies(reloaded)).toHaveLength(2);
  });

  it('sets a finished attempt beside theirs at once, to be sent back', async () => {
    const { user, store } = await havingPlayed(theirs, 30);
    await goTo(challenge(mine, ANN));
    await find('heading', 'Ann Wins');
    expect(screen.queryByRole('grid')).toBeNull();
    expect(tallies(store)).toEqual([{ name: 'Ann', won: 0, lost: 1, tied: 0 }]);

    const back = await sendBack(user);
    const sender = { name: '', mark: store.getSnapshot().settings.mark };
    expect(back).toBe(challenge(theirs, sender, { ...ANN, score: mine.game.score }));
  });

  it('is not shortened by a sender who stopped early', async () => {
    const { user, store, left } = await havingPlayed(mine, 28);
    await goTo(challenge(await playedGame('daily', TODAY, { moves: 29 }), ANN));
    await play(user, left);
    expect(await find('dialog', 'You Win!')).toHaveTextContent('they stopped early');
    expect(store.getSnapshot().profile.dailyScores).toEqual({ [TODAY]: mine.game.score });
    expect(tallies(store)).toEqual([]);
  });

  it('waits for a player who would rather finish yesterday’s first', async () => {
    const { user, store, left } = await havingPlayed(overtaken, 29);
    await goTo(challenge(theirs, ANN));
    await user.click(button('Keep my game'));
    await find('grid', 'Board');
    await play(user, left);
    expect(tallies(store)).toEqual([]);
    await goTo('#/daily');
    expect(header()).toHaveTextContent('From Ann');
  });
});

describe('a challenge to another day’s Daily', () => {
  it('joins an attempt that midnight overtook', async () => {
    const { board } = await havingPlayed(overtaken, 3);
    await goTo(challenge(overtaken, ANN));
    expect(shownBoard()).toBe(board);
    expect(header()).toHaveTextContent('From Ann This attempt counts');
  });

  it('otherwise leaves today’s attempt alone', async () => {
    const { store } = await havingPlayed(mine, 3);
    await goTo(challenge(overtaken, ANN));
    expect(header()).not.toHaveTextContent('This attempt counts');
    expect(store.getSnapshot().inProgress).toMatchObject({
      daily: { moves: 3 },
      challenge: { moves: 0 },
    });
  });

  it('waits for midnight if its sender is already in tomorrow', async () => {
    await renderApp(challenge(await playedGame('daily', TOMORROW), ANN), {
      now: new Date(2027, 2, 13, 23, 59),
    });
    expect(screen.getByRole('alert')).toHaveTextContent('from midnight tonight');
    await wait(61_000);
    await eventually(() => expect(header()).toHaveTextContent('From Ann This attempt counts'));
  });
});
