import { expect, it } from 'vitest';
import { recordNames } from '../../../src/platform/storage/format';
import { readPastGame } from '../../../src/platform/storage/past-games';
import { describeGap, describeWarning, subjectOf } from '../../../src/platform/words/storage';
import { complaintFrom } from '../../support/complaints';
import { freshBrowser, openTab } from '../storage/tabs';

it.each([
  ['zen', 'Zen game'],
  ['lateDaily', 'Past Daily game'],
  ['challenge', 'Challenge game'],
  ['profile', 'statistics'],
  ['dailyResults', 'daily results'],
  ['settings', 'settings'],
  ['lastSlot', 'settings'],
  ['pastGames', 'list of recent games'],
  ['parkedPuzzles', 'puzzles in progress'],
])('speaks of %s as your %s', (record, name) => {
  expect(describeWarning({ type: 'damaged', record })).toMatch(RegExp(`${name} w\\w+ damaged`));
  expect(describeWarning({ type: 'unstorable', record })).toContain(`your ${name} could not be`);
  expect(describeGap({ type: 'record', record })).toContain(`Your ${name} cannot be read`);
});

it('says whose moves a backup lacks', () => {
  expect(describeGap({ type: 'history', record: 'zen' })).toContain('of your Zen game.');
  expect(describeGap({ type: 'history', record: 'pastGames' })).toContain('of your recent games.');
});

it('warns once of newer saves, and of each damaged one', () => {
  const subjects = (type) => new Set(recordNames().map((record) => subjectOf({ type, record })));
  expect(subjects('newer').size).toBe(1);
  expect(subjects('damaged').size).toBe(recordNames().length);
});

it('says so when a past game has lost its moves', async () => {
  freshBrowser();
  const { store } = await openTab();
  expect(await complaintFrom(readPastGame(store, 'gone'))).toBe(
    'The moves of this game could not be read.',
  );
});
