import { expect, vi } from 'vitest';
import { createActor, fromCallback, fromPromise, waitFor } from 'xstate';
import { appMachine } from '../../machines/app';
import { stateName } from '../../machines/state-name';
import { InputError } from '../../src/engine/input-error';
import { movesOn } from '../../src/engine/turn';
import { classic } from '../../src/modes/arcade/rules/classic';
import { timed } from '../../src/modes/arcade/rules/timed';
import { DEFAULT_SETTINGS } from '../../src/platform/profile/settings';
import { sandboxInput, sessionInput } from '../../src/platform/session/session';
import { memoryJournal } from '../../src/platform/storage/saved-game';
import { testPaths } from './paths';

const CLASSIC = { type: 'mode', mode: 'classic' };
const SEEDED = { ...CLASSIC, seed: 'a' };
const TODAY = { type: 'page', page: 'today', query: '' };
const HELP = { type: 'page', page: 'help', query: '' };

function opened(mode = classic, route = CLASSIC) {
  const journal = memoryJournal(mode.start('a'), { ranked: false });
  const session = sessionInput(mode, journal, { ...DEFAULT_SETTINGS, hint: 'never' });
  return { type: 'opened', game: { session, route, again: CLASSIC } };
}

function openedAtResult() {
  const result = opened();
  const { journal } = result.game.session;
  journal.settle({ ...journal.game, outcome: 'noMoves' }, []);
  return result;
}

/** Starts the chart with an opener that gives these results in turn. */
function start(inspect, route, ...results) {
  const open = vi.fn(async () => {
    const result = results.shift();
    if (result instanceof Error) throw result;
    return result;
  });
  const [release, shown, logger] = [vi.fn(), vi.fn(), vi.fn()];
  const actors = {
    openGame: fromPromise(({ input }) => open(input)),
    claim: fromCallback(() => release),
    address: fromCallback(({ receive }) => receive(({ route }) => shown(route))),
  };
  const input = { route, today: '2027-03-13' };
  const actor = createActor(appMachine.provide({ actors }), { input, inspect, logger }).start();
  const settled = async () =>
    stateName((await waitFor(actor, (snapshot) => !snapshot.hasTag('opening'))).value.screen);
  const child = (id) => actor.getSnapshot().children[id];
  return { actor, open, release, shown, logger, settled, child };
}

testPaths(appMachine, {
  async 'shows a page without opening a game'(inspect) {
    const { open, settled } = start(inspect, HELP);
    expect(await settled()).toBe('page');
    expect(open).not.toHaveBeenCalled();
  },

  async 'stops a game and its turn on leaving, gives up its slot, and remembers it'(inspect) {
    const { actor, release, settled, child } = start(inspect, CLASSIC, opened());
    expect(await settled()).toBe('game.playing');
    const { turn } = child('session').getSnapshot().children;
    expect(release).not.toHaveBeenCalled();
    actor.send({ type: 'NAVIGATE', route: HELP });
    expect(turn.getSnapshot().status).toBe('stopped');
    expect(release).toHaveBeenCalledOnce();
    expect(actor.getSnapshot().context.lastGame.route).toBe(CLASSIC);
  },

  async 'asks about a game in the way, then for a setup, and opens with both answers'(inspect) {
    const conflict = { game: classic.start('a'), origin: { ranked: true } };
    const results = [{ type: 'wouldReplace', conflict }, { type: 'needsSetup' }, opened()];
    const { actor, open, settled } = start(inspect, CLASSIC, ...results);
    expect(await settled()).toBe('game.asking');
    expect(actor.getSnapshot().context.conflict).toEqual(conflict);
    actor.send({ type: 'ANSWER', answers: { conflict: 'replace' } });
    expect(await settled()).toBe('game.choosing');
    actor.send({ type: 'ANSWER', answers: { setup: 'mage' } });
    expect(await settled()).toBe('game.playing');
    expect(open.mock.lastCall[0].answers).toEqual({ conflict: 'replace', setup: 'mage' });
  },

  async 'asks which of a slot’s two games to keep'(inspect) {
    const games = { stored: { game: classic.start('a') }, second: { game: classic.start('b') } };
    const { actor, open, settled } = start(inspect, CLASSIC, { type: 'twoGames', games }, opened());
    expect(await settled()).toBe('game.comparing');
    expect(actor.getSnapshot().context.twoGames).toBe(games);
    actor.send({ type: 'ANSWER', answers: { keep: 'second' } });
    expect(await settled()).toBe('game.playing');
    expect(open.mock.lastCall[0].answers).toEqual({ keep: 'second' });
  },

  async 'offers to take over a game that another tab has'(inspect) {
    const { actor, settled } = start(inspect, CLASSIC, { type: 'heldElsewhere' }, opened());
    expect(await settled()).toBe('game.elsewhere');
    actor.send({ type: 'ANSWER', answers: { takeOver: true } });
    expect(await settled()).toBe('game.playing');
  },

  async 'takes the seed out of the address for a new game, and never repeats its "replace"'(
    inspect,
  ) {
    const results = [opened(classic, SEEDED), opened(), opened()];
    const { actor, open, shown, settled } = start(inspect, SEEDED, ...results);
    await settled();
    actor.send({ type: 'NEW_GAME' });
    await settled();
    expect(shown).toHaveBeenCalledExactlyOnceWith(CLASSIC);
    open.mock.lastCall[0].tell({ type: 'LOST' });
    actor.send({ type: 'ANSWER', answers: { takeOver: true } });
    expect(open.mock.calls.map(([{ answers }]) => answers)).toEqual([
      {},
      { conflict: 'replace' },
      { takeOver: true },
    ]);
  },

  async 'waits for a day that has not begun here, and then opens its game'(inspect) {
    const results = [{ type: 'notYet', day: '2027-03-15' }, opened()];
    const { actor, open, settled } = start(inspect, CLASSIC, ...results);
    expect(await settled()).toBe('game.early');
    actor.send({ type: 'SEEN', today: '2027-03-14' });
    expect([actor.getSnapshot().context.today, open.mock.calls.length]).toEqual(['2027-03-14', 1]);
    actor.send({ type: 'SEEN', today: '2027-03-15' });
    expect(await settled()).toBe('game.playing');
  },

  async 'puts Today in the place of an address whose game is an earlier day’s'(inspect) {
    const { shown, settled } = start(inspect, { type: 'home' }, { type: 'spent' });
    expect(await settled()).toBe('page');
    expect(shown).toHaveBeenCalledExactlyOnceWith(TODAY);
  },

  async 'leaves a result for Today when the page is seen again on a later day'(inspect) {
    const { actor, shown, release, settled } = start(inspect, CLASSIC, openedAtResult());
    await settled();
    actor.send({ type: 'HIDDEN' });
    actor.send({ type: 'SEEN', today: '2027-03-14' });
    expect(await settled()).toBe('page');
    expect(actor.getSnapshot().context).toMatchObject({ route: TODAY, today: '2027-03-14' });
    expect(shown).toHaveBeenCalledExactlyOnceWith(TODAY);
    expect(release).toHaveBeenCalledOnce();
  },

  async 'keeps a result that is in view at midnight, or is seen again on no later day'(inspect) {
    const { actor, settled } = start(inspect, CLASSIC, openedAtResult());
    await settled();
    actor.send({ type: 'SEEN', today: '2027-03-14' });
    for (const today of ['2027-03-14', '2027-03-13']) {
      actor.send({ type: 'HIDDEN' });
      actor.send({ type: 'SEEN', today });
    }
    expect(await settled()).toBe('game.playing');
  },

  async 'keeps a game that is not over, however long the page was hidden'(inspect) {
    const { actor, settled } = start(inspect, CLASSIC, opened());
    await settled();
    actor.send({ type: 'HIDDEN' });
    actor.send({ type: 'SEEN', today: '2027-04-01' });
    expect(await settled()).toBe('game.playing');
  },

  async 'leads back from a page to the game or to Today, whichever was shown last'(inspect) {
    const { actor, settled } = start(inspect, CLASSIC, opened());
    await settled();
    const waysBack = [HELP, TODAY, HELP].map((route) => {
      actor.send({ type: 'NAVIGATE', route });
      return actor.getSnapshot().context.wayBack;
    });
    expect(waysBack).toEqual([CLASSIC, TODAY, TODAY]);
  },

  async 'follows a redirect to a page'(inspect) {
    const { settled } = start(inspect, CLASSIC, { type: 'redirected', route: HELP });
    expect(await settled()).toBe('page');
  },

  async 'has no answer that could erase a game whose code did not arrive'(inspect) {
    const { actor, settled } = start(inspect, CLASSIC, { type: 'downloadFailed' });
    expect(await settled()).toBe('offline');
    expect(actor.getSnapshot().can({ type: 'NEW_GAME' })).toBe(false);
    expect(actor.getSnapshot().can({ type: 'ANSWER' })).toBe(false);
  },

  async 'tells bad input from a fault of its own, and goes on from both'(inspect) {
    for (const error of [new InputError({ type: 'noLink' }), new TypeError('x is undefined')]) {
      const unexpected = error instanceof TypeError;
      const { actor, settled, logger } = start(inspect, CLASSIC, error, opened());
      expect(await settled()).toBe('problem');
      expect(actor.getSnapshot().context.problem).toEqual({ error, unexpected });
      expect(logger).toHaveBeenCalledTimes(unexpected ? 1 : 0);
      actor.send({ type: 'ANSWER' });
      expect(await settled()).toBe('game.playing');
    }
  },

  async 'hears of a rule that throws two actors down'(inspect) {
    const broken = {
      ...classic,
      afterSwap() {
        throw new Error('Broken.');
      },
    };
    const { settled, child, release } = start(inspect, CLASSIC, opened(broken));
    await settled();
    child('session').send({ type: 'SWAP', move: movesOn(classic, classic.start('a'))[0] });
    expect(await settled()).toBe('problem');
    expect(release).toHaveBeenCalledOnce();
  },

  async 'pauses a clock that opens in a hidden page'(inspect) {
    const begun = opened(timed);
    begun.game.session.journal.saveClock(1000);
    const { actor, settled, child } = start(inspect, CLASSIC, begun);
    actor.send({ type: 'HIDDEN' });
    await settled();
    expect(child('session').getSnapshot().hasTag('paused')).toBe(true);
  },

  'keeps one sandbox, which only its own opener can close'(inspect) {
    const { actor, child } = start(inspect, HELP);
    const [first, second] = ['a', 'b'].map((seed) => sandboxInput(classic, classic.start(seed)));
    actor.send({ type: 'OPEN_REPLAY', input: { session: first, length: 0 } });
    const replay = child('replay');
    actor.send({ type: 'OPEN_POSITION', input: first });
    actor.send({ type: 'OPEN_POSITION', input: second });
    actor.send({ type: 'CLOSE_SANDBOX', input: first });
    expect(replay.getSnapshot().status).toBe('stopped');
    expect(child('position').getSnapshot().context.game.seed).toBe('b');
    actor.send({ type: 'CLOSE_SANDBOX', input: second });
    expect(child('position')).toBeUndefined();
  },
});
