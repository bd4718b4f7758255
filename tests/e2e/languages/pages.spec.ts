/** Help, Settings, Statistics, the notices, and the questions about a saved game. */
import { readFileSync } from 'node:fs';
import { playMoves, waitForRest } from '../support/board';
import { expect, test } from '../support/languages';
import { putRecord } from '../support/records';

const SAMPLES = new URL('../../platform/storage/samples/format-2/', import.meta.url);
const sample = (name) => JSON.parse(readFileSync(new URL(name, SAMPLES), 'utf8'));

const SAFARI =
  'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Safari/605.1.15';
const FILE_NAMES = { untranslated: /gemmatch-backup[\w.-]*/ };

/** A game in every slot, the day after its Daily was begun, and the figures of a long career. */
function fullBackup() {
  const backup = sample('backup.json');
  const { profile, pastGames } = backup;
  const scores = Array.from({ length: 10 }, (_, place) => ({
    score: 128_450 - place * 9000,
    day: '2026-11-28',
  }));
  profile.topTen.timed = profile.recent.timed = scores;
  profile.dailyScores = { '2026-12-27': 3000, '2026-12-28': 4100 };
  for (const name of Object.keys(profile.totals)) profile.totals[name] *= 4321;
  Object.assign(profile.totals, { 'wins:mage': 12, 'combo:elemental-burst': 140 });
  const [{ entry, save }] = pastGames;
  const run = { classId: 'mage', depth: 4, kit: 0, room: 12, fightsWon: 8 };
  pastGames.push(
    { entry: { ...entry, id: 'chosen', ranked: false }, save: { ...save, id: 'chosen' } },
    { entry: { ...entry, id: 'run', mode: 'battle', ranked: false, run }, save: null },
  );
  return JSON.stringify(backup);
}

const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();

const chooseFile = (page, text) =>
  page.getByLabel('Backup file').setInputFiles({
    name: 'gemmatch-backup-2026-12-29.json',
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  });

async function importEverything(page) {
  await page.goto('#/settings');
  await chooseFile(page, fullBackup());
  await press(page, 'Import and merge');
  await page.getByText('The backup is imported.').waitFor();
}

/** A notice stays for as long as a pointer is on it. */
async function holdNotice(page, text) {
  const notices = page.getByRole('region', { name: 'Notices' });
  await notices.locator('.toast', { hasText: text }).dispatchEvent('pointerenter');
}

test.use({ timezoneId: 'UTC', userAgent: SAFARI });
test.beforeEach(({ context }) => context.clock.setFixedTime(new Date('2026-12-30T23:00Z')));

test('Help', { tag: '@long' }, async ({ page, expectWhole }) => {
  await page.goto('#/help');
  await page.getByRole('heading', { name: 'How to play' }).waitFor();
  await expectWhole('help');
});

test('Today, with a game in every slot', { tag: '@long' }, async ({ page, expectWhole }) => {
  await importEverything(page);
  await page.goto('#/today');
  await page.getByRole('region', { name: 'In progress' }).waitFor();
  await expectWhole('today');
});

test('Settings and its dialogs', { tag: '@long' }, async ({ page, expectWhole }) => {
  await importEverything(page);
  await putRecord(page, 'aside:zen:lost', { format: 2, data: null });
  await page.reload();
  await chooseFile(page, '{}');
  await expect(page.getByRole('alert')).toContainText('not a GemMatch backup');
  await expectWhole('settings', FILE_NAMES);

  await press(page, 'Delete unusable data');
  await expectWhole('settings-delete', FILE_NAMES);
  await press(page, 'Keep it');

  await press(page, 'Erase all progress');
  await expectWhole('settings-erase', FILE_NAMES);
  await page.getByRole('button', { name: 'Erase', exact: true }).click();
  await expectWhole('settings-erase-for-good', FILE_NAMES);
  await press(page, 'Keep my progress');

  await chooseFile(page, JSON.stringify(sample('backup.json')));
  await page.getByRole('radio', { name: 'Replace' }).check();
  await expectWhole('settings-import', FILE_NAMES);
});

test(
  'Statistics, with the advice to keep one’s progress',
  { tag: '@long' },
  async ({ page, expectWhole }) => {
    await importEverything(page);
    await page.goto('#/stats');
    await page.getByRole('list', { name: 'Recent games' }).waitFor();
    await expectWhole('statistics');

    await press(page, 'Keep it');
    await expectWhole('keep-progress');
    await press(page, 'Close');

    await press(page, 'Share');
    await page.getByRole('dialog', { name: 'Share' }).waitFor();
    await expectWhole('statistics-share');
  },
);

test('the questions before a game', { tag: '@long' }, async ({ page, expectWhole }) => {
  async function check(address, heading, name) {
    await page.goto(address);
    await page.getByRole('heading', { name: heading }).waitFor();
    await expectWhole(name);
  }
  await importEverything(page);
  await check('#/daily', 'End your streak?', 'question-streak');
  await check('#/puzzle?date=2026-12-31', 'You’re a little early', 'not-yet');

  const { classic } = sample('records.json');
  await putRecord(page, 'second:classic', { ...classic, data: { ...classic.data, id: 'second' } });
  await check('#/classic', 'Which game do you keep?', 'question-two-games');
});

test('the notices over a game', { tag: '@long' }, async ({ page, expectWhole }) => {
  await importEverything(page);
  await putRecord(page, 'zen', { format: 2, data: 'junk' });
  await page.goto('#/zen');
  await holdNotice(page, 'Your saved Zen game was damaged');
  await waitForRest(page);
  await expectWhole('notice-damaged');

  await press(page, 'Dismiss');
  await Promise.all([holdNotice(page, 'Achievement'), playMoves(page, 1)]);
  await expectWhole('notice-achievement');
});
