// @module-tag long
/** The whole app, with a worker whose download is blocked until the test lets it through. */
import { render, screen, within } from '@testing-library/svelte';
import { expect, it, vi } from 'vitest';
import { TIME_TO_SEE } from '../../../src/kit/input/Arrival.svelte';
import MedalTally from '../../../src/modes/daily/ui/MedalTally.svelte';
import { EMPTY_PROFILE } from '../../../src/platform/profile/profile';
import { FakeWorker } from '../../coach/ui/fake-worker';
import { button, eventually, find, inDialog, playFirstMove, renderApp } from '../../support/screen';
import { useFakeTime, wait } from '../../support/screen';

/** Bronze is 120, silver 225 and gold 285. */
const FIELD = Array.from({ length: 300 }, (_, index) => index + 1);

function blockWorker() {
  const line = { isBlocked: true, downloads: 0 };
  vi.stubGlobal('fetch', async () => new Response(''));
  vi.stubGlobal(
    'Worker',
    class extends FakeWorker {
      index = line.downloads++;
      postMessage(request) {
        if (line.isBlocked) return queueMicrotask(() => this.onerror());
        if (request.job?.type === 'field') {
          const data = { id: request.id, type: 'done', result: FIELD };
          return queueMicrotask(() => this.onmessage({ data }));
        }
        super.postMessage(request);
        queueMicrotask(() => this.work());
      }
    },
  );
  return line;
}

/** A day's bot games are kept, so each test has a day of its own. */
async function open(hash, day) {
  const line = blockWorker();
  return { line, ...(await renderApp(hash, { now: new Date(2027, 2, day, 12) })) };
}

async function retryIn(place, { user, line }) {
  const retry = await eventually(() => place.getByRole('button', { name: 'Try again' }));
  expect(place.getByRole('alert')).toHaveTextContent('could not be downloaded');
  line.isBlocked = false;
  await wait(TIME_TO_SEE);
  await user.click(retry);
}

const report = async () => within(await find('region', 'Failed download'));

async function playItOut(user) {
  for (let move = 0; move < 30; move++) await playFirstMove(user);
  await wait(2000);
}

it('blames the download for a Daily Puzzle that will not open, and offers only a retry', async () => {
  await open('#/puzzle?date=2027-03-01', 1);
  expect(screen.getByRole('heading', { name: 'Could not download' })).toBeVisible();
  expect(button('Try again')).toBeVisible();
  expect(screen.queryByRole('button', { name: 'Give up this game' })).toBeNull();
});

it('brings the Daily Puzzle’s picture to the list on a retry', async () => {
  const app = await open('#/puzzles', 2);
  await retryIn(await report(), app);
  const card = screen.getByRole('region', { name: 'Daily Puzzle' });
  await eventually(() => expect(card).toHaveTextContent('3 moves'));
  expect(screen.queryByRole('region', { name: 'Failed download' })).toBeNull();
});

it('brings the medals to a Daily in play on a retry', async () => {
  const app = await open('#/daily', 4);
  await retryIn(await report(), app);
  const medals = screen.getByRole('progressbar', { name: 'Medals' });
  await eventually(() => expect(medals).toHaveAttribute('aria-valuetext', '120 points to Bronze'));
});

it('brings them to a day in the calendar', async () => {
  const app = await open('#/today', 5);
  await app.user.click(button(/^Mar 1:/));
  const day = await inDialog('March 1, 2027');
  await retryIn(day, app);
  await eventually(() => day.getByText('Reach these scores to win a medal.'));
});

it('brings the medal to a finished Daily on a retry, and keeps the focus there', async () => {
  const app = await open('#/daily', 6);
  await playItOut(app.user);
  const ending = await find('dialog', 'Daily Complete');
  await eventually(() => button('Coach Could not be downloaded. Try again'));
  await retryIn(within(ending), app);
  await eventually(() => expect(ending).toHaveAccessibleDescription(/^Gold Medal/));
  expect(ending).toContainElement(document.activeElement);
});

it('asks again by itself when the Daily ends', async () => {
  const { user, line } = await open('#/daily', 7);
  await report();
  line.isBlocked = false;
  await playItOut(user);
  expect(await find('dialog', 'Daily Complete')).toHaveAccessibleDescription(/^Gold Medal/);
});

it('stops counting medals at the first failure, and counts them all in one worker on a retry', async () => {
  const [user, line] = [useFakeTime(), blockWorker()];
  const dailyScores = { '2026-01-01': 130, '2026-01-02': 300, '2026-01-03': 300 };
  render(MedalTally, { profile: { ...EMPTY_PROFILE, dailyScores } });
  await retryIn(screen, { user, line });
  const tally = screen.getByRole('list', { name: 'Medals won' });
  await eventually(() => expect(tally).toHaveTextContent(/Bronze 1.*Silver 0.*Gold 2/));
  expect(line.downloads).toBe(2);
});
