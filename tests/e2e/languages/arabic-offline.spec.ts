import { printBoard } from '../../../src/engine/notation';
import { playCommand } from '../../../src/engine/play';
import { battle } from '../../../src/modes/battle/rules/mode';
import { findRun } from '../../modes/battle/e2e/support';
import { playOut } from '../../modes/expedition/e2e/play-out';
import { lineTo } from '../../modes/expedition/level-lines';
import { nextRelease } from '../saves/next-release';
import { cachedAddresses, waitForServiceWorker } from '../saves/screens';
import { chooseSpeed, clickSwap, openGame, readBoard, waitForRest } from '../support/board';
import { expect, test } from '../support/fixtures';
import { translatorInto } from '../support/languages';

test.use({ serviceWorkers: 'allow' });

test('a level and a fight are won in Arabic, offline, after an update', async ({
  page,
  site,
  errors,
}, info) => {
  errors.allow(/sw\.js|fetching the script/);
  const words = await translatorInto('ar');
  // English that stands in for a missing translation is set in an isolate.
  const named = (role, english) =>
    page.getByRole(role, { name: new RegExp(`^\\p{Cf}*${words(english)}\\p{Cf}*$`, 'u') });
  const keptFolders = async () => {
    const addresses = await cachedAddresses(page, `gemmatch-offline:${site.url}`);
    return [...new Set(addresses.flatMap((each) => /assets[^/]*\/locales\/\w+/.exec(each) ?? []))];
  };

  await test.step('choose Arabic, update, and lose the network', async () => {
    await chooseSpeed(page, 'instant');
    await waitForServiceWorker(page);
    await page.getByRole('radio', { name: 'العربية' }).click();
    await expect.poll(keptFolders).toEqual(['assets/locales/ar']);
    site.serve(nextRelease(info.outputPath('next')));
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await named('button', 'Update').waitFor();
    await site.stop();
    await Promise.all([page.waitForEvent('load'), named('button', 'Update').click()]);
    await named('heading', 'Settings').waitFor();
    expect(await keptFolders()).toEqual(['assets-next/locales/ar']);
    await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  });

  await test.step('win a level', async () => {
    const { address, steps } = lineTo('victory', 1);
    await openGame(page, address);
    await playOut(page, steps);
    await expect(named('dialog', 'Level Complete')).toBeVisible();
  });

  await test.step('win a fight', async () => {
    const run = findRun('follower', 'warrior', ({ turnsPerFight }) => turnsPerFight.length > 1);
    const { seed } = run.game;
    let game = battle.start(seed, 'warrior');
    await openGame(page, `#/battle?class=warrior&seed=${seed}`);
    const abilities = named('region', 'Abilities').getByRole('button');
    for (const command of run.commands) {
      if (game.state.run.phase !== 'fighting') break;
      await waitForRest(page);
      await expect.poll(() => readBoard(page)).toBe(printBoard(game.board));
      if (command.type === 'swap') await clickSwap(page, command.move);
      if (command.type === 'cast') {
        const place = game.state.run.hero.hand.findIndex(({ id }) => id === command.ability);
        await abilities.nth(place).press('Enter');
        await named('region', 'Cast preview').waitFor();
        await abilities.nth(place).press('Enter');
        await named('region', 'Cast preview').waitFor({ state: 'hidden' });
      }
      game = playCommand(battle, game, command).game;
    }
    await expect(named('heading', 'Change the board')).toBeVisible();
  });
});
