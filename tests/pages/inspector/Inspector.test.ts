import { screen, within } from '@testing-library/svelte';
import userEvent from '@testing-library/user-event';
import { flushSync } from 'svelte';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { waitFor } from 'xstate';
import { editorMachine } from '../../../machines/editor';
import { puzzleHintMachine } from '../../../machines/puzzles/puzzle-hint';
import { stateName } from '../../../machines/state-name';
import { suggestMove } from '../../../src/engine/hint';
import { parseMove, printBoard } from '../../../src/engine/notation';
import { playCommand } from '../../../src/engine/play';
import { spawnChart } from '../../../src/kit/session/spawn-chart';
import { practice } from '../../../src/modes/arcade/rules/practice';
import { LONGEST_LOG } from '../../../src/pages/inspector/log';
import { printLink } from '../../../src/platform/links/link';
import { playedGame } from '../../platform/links/games';
import { find, grid, renderApp } from '../../support/screen';
import { CHAIN, inspect, litLabels, litOnTheWay, litState, logRows, play, press } from './open';
import { rest, startAt, swap, view } from './open';

afterEach(() => void vi.restoreAllMocks());

async function inspectAt(address) {
  const app = await startAt(address);
  return { app, ...inspect(app) };
}

async function startHeldMove() {
  const opened = await inspectAt(CHAIN.address);
  await press('Pause');
  swap(opened.app, CHAIN.move);
  return opened;
}

describe('the diagram', () => {
  it('lights the state of a chart that was already running', async () => {
    await inspectAt(CHAIN.address);
    expect(screen.getByRole('region', { name: 'Inspector' })).toBeVisible();
    expect(screen.getByRole('img', { name: 'In state ready.idle' })).toBeVisible();
    await press('App playing');
    expect(litState()).toBe('screen.game.playing,sandbox.empty');
  });

  it('shows the Workshop’s editor', async () => {
    const { app } = await inspectAt('#/workshop');
    const input = { draft: 'id', setup: '', brush: '' };
    app.send({
      type: 'OPEN_EDITOR',
      logic: editorMachine.provide({ guards: { hasProblems: () => true } }),
      input,
    });
    app.snapshot.context.editor.send({ type: 'BEGIN' });
    flushSync();
    await press(/^Editor/);
    expect(litState()).toBe('open.editing.begun,open.rating.unplayable');
  });

  it('lights every transition of one event, and the transient state between them', async () => {
    await startHeldMove();
    expect(litState()).toBe('busy.swapping');
    expect(litOnTheWay()).toEqual(['busy', 'busy.weighing']);
    expect(litLabels()).toEqual(['SWAP, COMMAND', '4 [isSwap]']);
  });

  it('lights a transition that stays in its state', async () => {
    const { app } = await startHeldMove();
    app.session!.send({ type: 'HURRY' });
    flushSync();
    expect(litLabels()).toEqual(['HURRY / hurry']);
  });

  it('shows a chart that is not running with nothing lit', async () => {
    await inspectAt('#/settings');
    expect(screen.getByRole('button', { name: 'Pause' })).toBeDisabled();
    await press(/^Run/);
    expect(screen.getByRole('img', { name: 'Not running' })).toHaveTextContent('choosingReward');
    expect(litState()).toBe('');
  });

  it('zooms, and fits the whole chart', async () => {
    await inspectAt(CHAIN.address);
    const width = () => parseFloat(screen.getByRole('img').style.width);
    const natural = width();
    await press('Zoom in');
    expect(width()).toBeGreaterThan(natural);
    await press('Fit');
    expect(screen.getByRole('button', { name: 'Fit', pressed: true })).toBeVisible();
    await press('Zoom out');
    expect(width()).toBe(natural);
  });
});

describe('stepping', () => {
  it('walks a cascade one state at a time, to the result that the rules give', async () => {
    const { app } = await startHeldMove();
    const round = ['clearing', 'falling', 'rewarding', 'refilling'].map(
      (step) => `busy.resolving.${step}`,
    );
    for (const state of [...round, ...round, ...round, 'ready.idle']) {
      await press('Step');
      expect([litState(), stateName(app.session!.turnSnapshot.value)]).toEqual([state, state]);
    }
    const command = { type: 'swap', move: parseMove(CHAIN.move) } as const;
    expect(app.session!.game).toEqual(playCommand(practice, practice.start('f'), command).game);
    expect(screen.getByRole('button', { name: 'Step' })).toHaveAttribute('aria-disabled', 'true');
  });

  it('plays on when resumed', async () => {
    const { app } = await startHeldMove();
    await press('Resume');
    await rest(app);
    expect(litState()).toBe('ready.idle');
  });

  it('lets the game go, and stops listening, when it closes', async () => {
    const { app, unmount } = await startHeldMove();
    const read = vi.spyOn(app.session!.turn, 'getSnapshot');
    unmount();
    expect(app.session!.snapshot.hasTag('held')).toBe(false);
    await rest(app);
    read.mockClear();
    app.session!.turn.send({ type: 'HURRY' });
    expect(read).not.toHaveBeenCalled();
  });

  it('follows a new game, and does not hold it', async () => {
    const { app } = await startHeldMove();
    app.send({ type: 'NEW_GAME' });
    await waitFor(app.actor, (snapshot) => !snapshot.hasTag('opening'));
    expect(await screen.findByRole('button', { name: 'Pause' })).toBeEnabled();
    expect(litState()).toBe('ready.idle');
    swap(app, CHAIN.move);
    await rest(app);
    expect(app.session!.game.chain).toBe(3);
  });

  it('costs a Timed game its record only once it is paused, and warns of that', async () => {
    const { app } = await inspectAt('#/timed');
    const { journal, mode, game } = app.session!;
    await play(app, { type: 'swap', move: suggestMove(mode, game), spent: 0 });
    expect(journal.origin.ranked).toBe(true);
    expect(screen.getByText('Pausing gives up the record')).toBeVisible();
    await press('Pause');
    expect(journal.origin.ranked).toBe(false);
  });
});

it('lists the whole tree, with the listeners that each state keeps running', async () => {
  const { app } = await inspectAt('#/timed');
  app.session!.send({ type: 'PICK', cell: 0 });
  await view('Actors');
  const tree = screen.getByRole('list', { name: 'Running actors' });
  expect(tree).toHaveTextContent(
    /^App .*address visibility claim Session .*clock.running.* Turn ready.selected ticks/,
  );
  await press('Pause');
  expect(tree).toHaveTextContent(/Turn ready.selected holdDelays/);
});

it('steps through a replay', async () => {
  const { record } = await playedGame('zen', 'watched', { moves: 2 });
  const { user } = await renderApp(`?inspect${printLink('replay', record)}`);
  const inspector = within(await find('region', 'Inspector'));
  const next = await find('button', 'Next move');
  await user.click(inspector.getByRole('button', { name: 'Pause' }));
  await user.click(next);
  await user.click(inspector.getByRole('button', { name: 'Step' }));
  expect(grid()).toHaveAttribute('data-state', 'resolving.clearing');
  expect(litState()).toBe('busy.resolving.clearing');
  expect(inspector.getByRole('button', { name: 'Replay stepping' })).toBeVisible();
});

describe('the log', () => {
  it('lists each event with its route and what the rules did, newest first', async () => {
    await startHeldMove();
    await press('Step');
    expect(
      logRows()
        .toReversed()
        .map(({ textContent }) => textContent.replace(/\s+/g, ' ')),
    ).toEqual([
      expect.stringMatching(/^Session HOLD pace.free → pace.held/),
      expect.stringMatching(/^Session SWAP move: d2-d1/),
      expect.stringMatching(/^Turn SWAP move: d2-d1 ready.idle → busy.weighing → busy.swapping/),
      expect.stringMatching(/^Session accepted .*move.atRest.* → move.playingOut/),
      expect.stringMatching(/^Session STEP/),
      expect.stringMatching(
        /^Turn after swap busy.swapping → busy.resolving.clearing cleared chain: 1/,
      ),
    ]);
  });

  it('filters by words, and clears', async () => {
    const { app } = await inspectAt(CHAIN.address);
    swap(app, CHAIN.move);
    await rest(app);
    await userEvent.type(screen.getByRole('searchbox', { name: 'Filter the log' }), 'turn CLEARED');
    expect(logRows()).toHaveLength(3);
    await userEvent.keyboard(' zebra');
    expect(screen.getByText('No event has all of those words.')).toBeVisible();
    await press('Clear');
    expect(screen.getByText(/No events yet/)).toBeVisible();
  });

  it('keeps only the latest events', async () => {
    const { app } = await inspectAt(CHAIN.address);
    for (let count = 0; count < LONGEST_LOG; count++) app.session!.send({ type: 'HURRY' });
    app.session!.send({ type: 'PICK', cell: 0 });
    flushSync();
    expect(logRows()).toHaveLength(LONGEST_LOG);
    expect(logRows()[0]).toHaveTextContent('PICK cell: a8');
  });
});

describe('the context', () => {
  it('shows the board in notation, as the latest step left it', async () => {
    const { app } = await startHeldMove();
    await press('Step');
    await view('Context');
    const rows = printBoard(app.session!.game.board).replaceAll('/', ' ');
    expect(rows).toContain('.');
    expect(screen.getByRole('group', { name: 'Details' })).toHaveTextContent(`board: ${rows}`);
  });

  it('does not give away the board that a stopped clock hides', async () => {
    const { app } = await inspectAt('#/timed');
    await view('Context');
    app.session!.send({ type: 'PAUSE' });
    expect(await screen.findByText(/hidden while the clock is stopped/)).toBeVisible();
    expect(screen.queryByText(/board:/)).toBeNull();
  });
});

describe('the Practice link', () => {
  it('holds the position before a move that is under way', async () => {
    userEvent.setup();
    await startHeldMove();
    await press('Step');
    await view('Links');
    await press('Copy as a Practice link');
    const board = printBoard(practice.start('f').board);
    expect(await navigator.clipboard.readText()).toBe(
      `${location.origin}/#/practice?board=${board}&seed=f&packed=1`,
    );
  });

  it('follows the game, and no longer says that it was copied', async () => {
    userEvent.setup();
    const { app } = await inspectAt(CHAIN.address);
    await view('Links');
    await press('Copy as a Practice link');
    expect(await screen.findByText('Copied.')).toBeVisible();
    app.send({ type: 'NAVIGATE', route: { type: 'mode', mode: 'zen' } });
    await waitFor(app.actor, (snapshot) => !snapshot.hasTag('opening'));
    expect(await screen.findByRole('textbox', { name: 'Practice link' })).toHaveValue(
      `${location.origin}/#/practice?board=${printBoard(app.session!.game.board)}`,
    );
    expect(screen.queryByText('Copied.')).toBeNull();
  });

  it.each(['#/expedition?level=1&seed=a', '#/expedition?level=31&seed=a', '#/puzzle?number=1'])(
    'is not offered at %s, whose board Practice cannot hold',
    async (address) => {
      await inspectAt(address);
      await view('Links');
      expect(await screen.findByText(/^There is no Practice link/)).toBeVisible();
      expect(screen.queryByRole('button', { name: 'Copy as a Practice link' })).toBeNull();
      expect(screen.queryByRole('textbox', { name: 'Practice link' })).toBeNull();
    },
  );

  it('leaves out the seed of a game that counts, and is shown if it cannot be copied', async () => {
    userEvent.setup();
    vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new Error('Refused'));
    const { app } = await inspectAt('#/daily');
    await view('Links');
    await press('Copy as a Practice link');
    expect(await screen.findByText(/copy it by hand/)).toBeVisible();
    expect(screen.getByRole('textbox', { name: 'Practice link' })).toHaveValue(
      `${location.origin}/#/practice?board=${printBoard(app.session!.game.board)}`,
    );
  });
});

it('takes only its own flag out of the address when it is closed', async () => {
  const { onclose } = await inspectAt(`?a=1&inspect${CHAIN.address}`);
  await press('Close the inspector');
  expect(onclose).toHaveBeenCalledOnce();
  expect(location.search + location.hash).toBe(`?a=1${CHAIN.address}`);
});

it('shows one view at a time on a phone, and goes to the diagram of a chart that is chosen', async () => {
  vi.spyOn(window, 'matchMedia').mockReturnValue(
    Object.assign(new EventTarget(), { matches: true }),
  );
  await inspectAt(CHAIN.address);
  expect(litState()).toBe('ready.idle');
  await view('Actors');
  expect(screen.queryByRole('img')).toBeNull();
  await press(/^App/);
  expect(screen.getByRole('radio', { name: 'Diagram' })).toBeChecked();
  expect(litState()).toBe('screen.game.playing,sandbox.empty');
});

it('lets a held game go if the inspector itself fails', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const { app } = await startHeldMove();
  vi.spyOn(Element.prototype, 'getBoundingClientRect').mockImplementation(() => {
    throw new Error('No layout');
  });
  await press('Step');
  expect(await screen.findByRole('alert')).toHaveTextContent('The game carries on.');
  await rest(app);
  expect(app.session!.game.chain).toBe(3);
});

it('follows a chart that a screen has spawned, until its game stops', async () => {
  const { app } = await inspectAt(CHAIN.address);
  const hint = spawnChart(app.session, puzzleHintMachine, app.session.game);
  flushSync();
  await press('Puzzle hint idle');

  hint.send({ type: 'ACCEPTED' });
  flushSync();
  expect(litState()).toBe('moving');

  app.send({ type: 'NAVIGATE', route: { type: 'page', page: 'help', query: '' } });
  expect(await screen.findByRole('button', { name: 'Puzzle hint not running' })).toBeVisible();
});
