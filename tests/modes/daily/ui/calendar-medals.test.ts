import { cleanup, render, screen, within } from '@testing-library/svelte';
import userEvent from '@testing-library/user-event';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { weeksOf } from '../../../../src/kit/days/month';
import { fetchScreens } from '../../../../src/kit/mode-screens';
import { readOnlyStore } from '../../../pages/replay/fake-store';
import { browseIn } from '../../../support/languages';

/** Bronze is 1,200, silver 2,250 and gold 2,850. */
const FIELD = Array.from({ length: 300 }, (_, index) => 10 * (index + 1));
const day = '2027-01-03';
const ON_THE_DAY = { '2026-12-31': 1500, '2027-01-02': 2500 };
const LATE = { '2027-01-01': 900 };

const { askWorker } = vi.hoisted(() => ({ askWorker: vi.fn() }));
vi.mock('../../../../src/platform/worker/ask', () => ({ askWorker }));
// Each test starts as a new page would, with no field remembered.
vi.mock('../../../../src/modes/daily/bot/field', () => ({
  dailyField: (asked) => page.dailyField(asked),
}));
let page;

async function visit() {
  cleanup();
  vi.resetModules();
  page = await vi.importActual('../../../../src/modes/daily/bot/field');
  askWorker.mockReset().mockResolvedValue(FIELD);
}

const { default: Calendar } = await import('../../../../src/pages/today/streak/Calendar.svelte');
const { DayDetails } = await fetchScreens('daily');
const { default: MedalTally } = await import('../../../../src/modes/daily/ui/MedalTally.svelte');

const { profile: played } = readOnlyStore(ON_THE_DAY, LATE).getSnapshot();
const show = () => render(Calendar, { today: day, profile: played, showsMonth: true });
const showScores = (shown) => render(DayDetails, { day: shown, profile: played });
const turn = (name: string) => userEvent.click(screen.getByRole('button', { name }));
const findDay = (name: string | RegExp) => screen.findByRole('button', { name });
const daysAsked = () => askWorker.mock.calls.map(([job]) => job.day);
const rowOf = (name: string) =>
  within(screen.getByRole('list', { name }))
    .getAllByRole('listitem')
    .map((item) => item.textContent?.trim());

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 0, 3, 12) });
  localStorage.clear();
  await visit();
});
afterEach(() => vi.useRealTimers());

test('before the attempt there are the medal scores', async () => {
  showScores(day);
  expect(await screen.findByText('Reach these scores to win a medal.')).toBeVisible();
  expect(rowOf('Medal scores')).toEqual(['Bronze 1,200', 'Silver 2,250', 'Gold 2,850']);
  expect(screen.queryByRole('listitem', { current: true })).toBeNull();
});

test('a day with a score marks its medal, and says where it stands', async () => {
  showScores('2027-01-02');
  expect(await screen.findByText('Top 17% of computer players')).toBeVisible();
  expect(screen.getByRole('listitem', { current: true })).toHaveTextContent('Silver');
});

test('a day with no medal says how far off it was', async () => {
  showScores('2027-01-01');
  expect(await screen.findByText('300 points short of Bronze')).toBeVisible();
});

test('medals are worked out one at a time, and not at all for a month that was left', async () => {
  const answers = [];
  askWorker.mockImplementation(() => new Promise((resolve) => answers.push(resolve)));
  show();
  await findDay('Jan 1: played late, Daily: 900 points');
  await turn('Earlier month');
  expect(daysAsked()).toEqual(['2027-01-01']);

  askWorker.mockResolvedValue(FIELD);
  for (const answer of answers) answer(FIELD);

  await findDay(/^Dec 31.*Bronze/);
  expect(daysAsked()).toEqual(['2027-01-01', '2026-12-31']);
});

test('a second visit has the medals at once', async () => {
  show();
  await findDay(/^Jan 2.*Silver/);
  await visit();
  show();
  expect(screen.getByRole('button', { name: /^Jan 2.*Silver/ })).toBeVisible();
  await turn('Later month');
  expect(daysAsked()).toEqual([]);
});

test.each(['{', 'null', '{"2027-01-02":{"gold":1}}'])('a cache of %s is ignored', async (text) => {
  localStorage.setItem('gemmatch:medals', text);
  show();
  expect(await findDay(/^Jan 2.*Silver/)).toBeVisible();
});

test('a failure is told, leaves the scores, and is not kept', async () => {
  askWorker.mockRejectedValue(new Error('No worker.'));
  show();
  await turn('Jan 2: played on the day, Daily: 2,500 points');
  expect(await screen.findByRole('alert')).toHaveTextContent(
    'The medal scores could not be worked out. No worker.',
  );

  cleanup();
  askWorker.mockResolvedValue(FIELD);
  show();
  expect(await findDay(/^Jan 2.*Silver/)).toBeVisible();
});

test('the tally counts the medals of days played on time and late', async () => {
  const lateScores = { '2026-05-05': 1300, '2026-05-06': 100 };
  render(MedalTally, { profile: { dailyScores: ON_THE_DAY, lateScores } });
  expect(screen.getByText('Counting the medals for 4 more days…')).toBeVisible();
  await vi.waitFor(() => expect(screen.queryByText(/^Counting/)).toBeNull());
  expect(rowOf('Medals won')).toEqual(['Bronze 2', 'Silver 1', 'Gold 0']);
});

test.each([
  ['en-GB', 1],
  ['en-US', 2],
  ['en-SD', 3],
])('a month is laid out as in %s, with its leap day', (locale, gap) => {
  browseIn(locale);
  const weeks = weeksOf('2028-02-01');
  expect(weeks[0].indexOf('2028-02-01')).toBe(gap);
  expect(weeks.flat().filter(Boolean)).toHaveLength(29);
});

test('the first month that can be written is laid out too', () => {
  expect(weeksOf('0000-01-01').flat().filter(Boolean)).toHaveLength(31);
});
