// @module-tag long
import { screen } from '@testing-library/svelte';
import { describe, expect, it } from 'vitest';
import { openGame } from '../../src/app/open-game';
import { reviewGame } from '../../src/coach/review';
import { printBoard, printMove } from '../../src/engine/notation';
import { playCommand } from '../../src/engine/play';
import { definitionOf } from '../../src/kit/define-mode';
import { titleOf } from '../../src/kit/result/comparison';
import { movesLeftOf } from '../../src/modes/arcade/ui/figures';
import { printLink, printQuery } from '../../src/platform/links/link';
import { verifySharedGame } from '../../src/platform/links/open';
import { gameRecordOf } from '../../src/platform/session/game-record';
import { playedGame } from '../platform/links/games';
import { eventually, find, goTo, playFirstMove, renderApp, rest } from '../support/screen';
import { shownBoard, swap, wait } from '../support/screen';

const movesLeft = () => screen.getByText('Moves left').nextElementSibling.textContent;
const result = () => eventually(() => screen.getByRole('dialog'));

const sent = await playedGame('zen', 'sent', { moves: 3 });
const link = printLink('challenge', sent.record);

describe('a Zen challenge', () => {
  it("counts down to the sender's last move, through undo and a return, and again", async () => {
    const [first, ...others] = sent.record.commands.slice(0, 3).map(({ move }) => printMove(move));
    const { user, store } = await renderApp(link);
    expect(movesLeft()).toBe('3');
    await playFirstMove(user);
    await goTo('#/open');
    await goTo(link);
    expect(movesLeft()).toBe('2');
    await user.click(screen.getByRole('button', { name: 'Undo' }));
    await rest();
    await eventually(() => expect(movesLeft()).toBe('3'));

    for (const move of [first, ...others]) await swap(user, move);
    expect(await result()).toHaveAccessibleName('A Tie');
    expect(store.getSnapshot().profile.totals['games:zen']).toBe(1);

    await wait(1000);
    await user.click(await find('button', 'Play again'));
    await eventually(() => expect(movesLeft()).toBe('3'));
  });

  it.each([
    { moves: 3, pending: false },
    { moves: 3, pending: true },
    { moves: 5, pending: false },
  ])('opens whole and plays on if it was saved without a limit: %j', async ({ moves, pending }) => {
    const { user, store } = await renderApp('#/open');
    const { mode, record } = await playedGame('zen', 'sent', { moves: moves + 1 });
    await store.open('challenge', { takeOver: false, onLost() {} });
    const origin = { ranked: false, challenge: printQuery(sent.record) };
    const journal = store.begin('challenge', mode.start('sent'), origin);
    for (const command of record.commands.slice(0, moves)) {
      const { game, events } = playCommand(mode, journal.game, command);
      journal.accept(command);
      journal.settle(game, events);
    }
    const next = record.commands[moves];
    const expected = pending ? playCommand(mode, journal.game, next).game : journal.game;
    if (pending) journal.accept(next);

    await goTo(link);
    await rest();
    expect(shownBoard()).toBe(printBoard(expected.board));
    await playFirstMove(user);
    await user.click(screen.getByRole('button', { name: 'Finish' }));
    await user.click(await find('button', 'Finish game'));
    await rest();
    await eventually(() => screen.getByText('They stopped after 3 moves'));
  });
});

/** Opens a challenge, and answers it with the sender's own swaps. */
async function answer(record) {
  const { store } = await renderApp('#/open');
  const route = { type: 'challenge', query: printQuery(record) };
  const opened = await openGame(
    { route, store, answers: {}, tell() {}, signal: new AbortController().signal },
    async () => {},
  );
  const { mode, journal, rival } = opened.game.session;
  const limit = movesLeftOf({ mode, game: journal.game });
  for (const command of record.commands.filter(({ type }) => type === 'swap')) {
    const { game, events } = playCommand(mode, journal.game, command);
    journal.accept(command);
    journal.settle(game, events);
  }
  return { mode, journal, rival, definition: definitionOf(mode.id), game: journal.game, limit };
}

it.each(['zen', 'classic', 'practice', 'daily', 'timed'])(
  'a challenge from an unfinished %s game ends with it, and is shared at the same score',
  async (id) => {
    const { record, game } = await playedGame(id, '2020-02-02', { moves: 4 });
    const session = await answer({ ...record, commands: record.commands.slice(0, 4) });
    expect(session.limit).toMatchObject({ label: 'Moves left', value: '4' });
    expect(session.game).toMatchObject({ outcome: 'movesSpent', score: session.rival.score });

    const own = await gameRecordOf(session.journal);
    const shared = await verifySharedGame(printQuery(own));
    expect(shared.scores.at(-1)).toBe(game.score);
    expect(shared.outcome).toBe('finished');
    expect(own.moveLimit).toBe(4);
    expect(reviewGame(session.mode, own).scores).toEqual(shared.scores);
  },
);

it.each(['classic', 'practice', 'timed'])(
  'a challenge from a %s game that ran its course has no limit of moves',
  async (id) => {
    const { record, game } = await playedGame(id, 'whole', { bot: 'random' });
    const { mode, journal } = await answer(record);
    expect([mode.movesLeft, journal.game.outcome]).toEqual([undefined, game.outcome]);
  },
);

it.each([
  ['noMoves', 'No Moves'],
  ['timeUp', 'Time’s Up'],
  ['finished', 'Well Played'],
])('any other game that ends by %s is titled "%s"', (outcome, title) => {
  expect(titleOf({ game: { outcome } })).toBe(title);
});
