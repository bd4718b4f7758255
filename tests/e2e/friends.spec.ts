import type { Page } from '@playwright/test';
import { printMove } from '../../src/engine/notation';
import { playedGame } from '../platform/links/games';
import { chooseSpeed, openGame, playMove, readScore, waitForRest } from './support/board';
import { expect, test } from './support/fixtures';

const DAY = '2026-12-25';
const NOON = new Date(2026, 11, 25, 12);

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const scores = (page: Page) => page.getByRole('list', { name: 'Scores' }).getByRole('listitem');
const shown = (score: number) => score.toLocaleString('en');

async function arrive(page: Page) {
  await page.clock.setFixedTime(NOON);
  await chooseSpeed(page, 'instant');
}

async function play(page: Page, commands) {
  for (const { move } of commands) await playMove(page, printMove(move));
}

/** From a result: opens its Share, signs the link and reads it. */
async function send(page: Page, name: string, [opener, offer]: string[]) {
  await button(page, opener).click();
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await button(page, offer).press('Enter');
  return page.getByRole('textbox', { name: /link$/ }).inputValue();
}

async function expectTally(page: Page, row: string) {
  await page.goto('#/stats');
  await expect(page.getByRole('region', { name: 'Friends' }).getByRole('row')).toHaveCount(2);
  await expect(page.getByRole('row', { name: row })).toBeVisible();
}

test('two players race today’s Daily by a challenge and its return', async ({
  page: ann,
  newPlayer,
}) => {
  test.slow();
  const [hers, his] = [
    await playedGame('daily', DAY, { bot: 'random' }),
    await playedGame('daily', DAY),
  ].sort((a, b) => a.game.score - b.game.score);
  const [low, high] = [shown(hers.game.score), shown(his.game.score)];

  await arrive(ann);
  await openGame(ann, '#/daily');
  await play(ann, hers.record.commands);
  const challenge = await send(ann, 'Ann & <Zoë> 🎉', ['Share', 'Send challenge']);

  const bo = await newPlayer();
  await arrive(bo);
  await test.step('her moves stay shut, and lead to the race', async () => {
    await bo.goto(challenge.replace('#/challenge', '#/replay'));
    await expect(bo.getByRole('link', { name: 'Race their score' })).toBeVisible();
  });

  await test.step('he races her in the attempt that counts, through a reload', async () => {
    await openGame(bo, challenge);
    await play(bo, his.record.commands.slice(0, 2));
    await bo.reload();
    await waitForRest(bo);
    await expect(bo.getByText('From Ann & <Zoë> 🎉')).toBeInViewport();
    await expect(bo.getByText(`To beat ${low}`)).toBeInViewport();
    await play(bo, his.record.commands.slice(2));
    expect(await readScore(bo)).toBe(his.game.score);
    await expect(bo.getByRole('dialog', { name: 'You Win!' })).toContainText('1-day streak');
    await expect(scores(bo)).toContainText([`You ${high}`, `Ann & <Zoë> 🎉 ${low}`]);
    await expect(button(bo, 'Send yours back')).toBeFocused();
  });
  const returned = await send(bo, 'Bo', ['Send yours back', 'Send back']);
  await button(bo, 'Close').press('Enter');
  await expectTally(bo, 'Ann & <Zoë> 🎉 1 0 0');

  await test.step('she sees both scores without playing, and it counts once', async () => {
    await ann.goto('about:blank');
    await ann.goto(`${returned}?utm_source=chat).`);
    await expect(ann.getByRole('heading', { name: 'Bo Wins' })).toBeVisible();
    await ann.reload();
    await expect(scores(ann)).toContainText([`You ${low}`, `Bo ${high}`]);
    await ann.getByRole('link', { name: 'Watch their moves' }).click();
    await expect(ann.getByRole('heading', { name: 'Bo’s game' })).toBeVisible();
    await expectTally(ann, 'Bo 0 1 0');
  });
});
