/** Today in the whole app. Its worker cannot be downloaded, so it has no medals and no picture. */
import { screen, within } from '@testing-library/svelte';
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { legalMoves } from '../../../src/engine/moves';
import { parsePosition, printMove } from '../../../src/engine/notation';
import { cacheMedalScores } from '../../../src/modes/daily/medal-cache';
import { printLink } from '../../../src/platform/links/link';
import { FakeWorker } from '../../coach/ui/fake-worker';
import { playedGame } from '../../platform/links/games';
import { plant } from '../../platform/storage/tabs';
import { eventually, find, goTo, playFirstMove, reload, renderApp } from '../../support/screen';
import { shownBoard, swap, wait } from '../../support/screen';

const EVENING = new Date(2027, 2, 13, 22);
const HOUR = 3_600_000;

const wordsOf = (link) => link.textContent.replace(/\s+/g, ' ').trim();
const linksIn = (name) => within(screen.getByRole('region', { name })).getAllByRole('link');
const expectCards = (name, cards) =>
  eventually(() => expect(linksIn(name).map(wordsOf)).toEqual(cards));
/** A play screen also has a link to Today among its tools, for when the tabs do not fit. */
const tab = () => screen.getAllByRole('link', { name: 'Today' }).at(-1);
const follow = (link) => goTo(link.getAttribute('href'));

const finishAll = (store) =>
  store.addToProfile({
    dailyScores: { '2027-03-13': 2500 },
    dailyPuzzles: { '2027-03-13': 2 },
    dailyLevels: { '2027-03-13': 1 },
  });

beforeEach(() => {
  localStorage.clear();
  vi.stubGlobal(
    'Worker',
    class extends FakeWorker {
      postMessage() {
        queueMicrotask(() => this.onerror());
      }
    },
  );
  vi.stubGlobal('fetch', async () => new Response(''));
});

describe('today’s games', () => {
  const unplayed = (theme) =>
    ['Daily', 'Daily Puzzle', `Daily Level ${theme}`].map((game) => `${game} Not played yet Play`);

  it('are offered under the date, and the tab says that they are waiting', async () => {
    await renderApp('#/today', { now: EVENING });

    expect(screen.getByRole('heading', { level: 1, name: 'Today' })).toHaveFocus();
    expect(screen.getByRole('time')).toHaveTextContent('Saturday, March 13');
    await expectCards('Today’s games', unplayed('Big Blasts'));
    expect(screen.getByText(/Tomorrow’s level is Gem Harvest/)).toBeVisible();
    expect(tab()).toHaveAccessibleDescription('You have a game left to play today.');
  });

  it('show how far one has got, and it has no second card', async () => {
    const { user } = await renderApp('#/daily', { now: EVENING });
    expect(tab()).toHaveAttribute('aria-current', 'true');
    await playFirstMove(user);
    await follow(tab());

    expect(await find('link', /^Daily \d+ points, 29 moves left Continue/)).toBeVisible();
    expect(screen.queryByRole('region', { name: 'In progress' })).toBeNull();
  });

  it('show how they went, and then something else is suggested', async () => {
    cacheMedalScores('2027-03-13', { bronze: 1000, silver: 2000, gold: 3000 });
    const { store } = await renderApp('#/today', { now: EVENING });
    finishAll(store);

    await expectCards('Today’s games', [
      'Daily Silver medal, 2,500 points',
      'Daily Puzzle Solved with no hint',
      'Daily Level Big Blasts 1 of 3 stars',
    ]);
    await expectCards('Up next', ['Level 1: First Light Next in the Expedition']);
    expect(tab()).not.toHaveAccessibleDescription();
  });

  it('keep the score without its medal, and give way to new ones at midnight', async () => {
    const { store } = await renderApp('#/today', { now: EVENING });
    finishAll(store);
    await find('link', 'Daily 2,500 points');

    await wait(2 * HOUR);

    expect(screen.getByRole('time')).toHaveTextContent('Sunday, March 14');
    await expectCards('Today’s games', unplayed('Gem Harvest'));
  });

  it('follow a clock that has gone back a day, as after a flight west', async () => {
    const { user } = await renderApp('#/daily', { now: EVENING });
    await playFirstMove(user);
    const board = shownBoard();
    vi.setSystemTime(new Date(2027, 2, 12, 23));
    await follow(tab());

    await expectCards('Today’s games', unplayed('Creeping Moss'));
    await follow(linksIn('Finish this first')[0]);
    expect(shownBoard()).toBe(board);
  });
});

describe('games in progress', () => {
  it('leave out an untouched board, and lead with the last one once today’s are done', async () => {
    const { user, store } = await renderApp('#/zen?seed=a', { now: EVENING });
    await playFirstMove(user);
    await goTo('#/classic');
    await goTo('#/today');
    expect(linksIn('In progress').map(wordsOf)).toEqual([expect.stringMatching(/^Zen \d+ points/)]);

    finishAll(store);
    await find('region', 'Up next');
    expect(linksIn('Up next')[0]).toHaveAttribute('href', '#/zen');
  });

  it('include a puzzle that was left for another', async () => {
    const { user } = await renderApp('#/puzzle?number=17', { now: EVENING });
    await swap(user, printMove(legalMoves(parsePosition(shownBoard(), true))[0]));
    const board = shownBoard();
    await goTo('#/puzzle?number=1');
    await goTo('#/today');

    await follow(await find('link', /^Puzzle 17: Tinderbox/));
    expect(shownBoard()).toBe(board);
  });

  it('include a challenge, with who sent it', async () => {
    const { record } = await playedGame('zen', 'rival', { moves: 5 });
    const link = printLink('challenge', record, { sender: { name: 'Ana', mark: 'a' } });
    const { user } = await renderApp(link, { now: EVENING });
    await playFirstMove(user);
    const board = shownBoard();
    await goTo('#/today');

    await follow(await find('link', /^Zen challenge You have \d+, and Ana scored/));
    expect(shownBoard()).toBe(board);
  });

  it('each resume with no question, from every slot of an earlier release', async () => {
    const sample = 'tests/platform/storage/samples/format-1/0.2-every-slot/records.json';
    const records = JSON.parse(readFileSync(sample, 'utf8'));
    const { store: empty } = await renderApp('#/today', { now: EVENING });
    const store = await reload(empty, '#/today', async () => {
      for (const [key, record] of Object.entries(records)) await plant(key, record);
    });
    const { inProgress } = store.getSnapshot();
    const links = [...linksIn('Finish this first'), ...linksIn('In progress')];
    expect(links.map(wordsOf)).toEqual([
      'Daily of December 29, 2026 90 points, 27 moves left',
      'Timed 150 points, 1:38 left',
      'Classic 240 points',
      'Zen 5,910 points',
      'Battle Mage, room 1, 68 of 70 health',
      'Level 2: Twin Pools 18 moves left',
      'Puzzle 17: Tinderbox 2 moves and 11 gems left',
      'Classic challenge 90 points',
      'Daily of December 26, 2026 60 points, 28 moves left',
    ]);

    const opened = [];
    for (const link of links) {
      await follow(link);
      await eventually(() => expect(shownBoard()).not.toBe(''));
      opened.push(store.getSnapshot().lastSlot);
      await goTo('#/today');
    }
    expect(opened.toSorted()).toEqual(Object.keys(inProgress).sort());
    expect(store.getSnapshot().inProgress).toEqual(inProgress);
  });
});
