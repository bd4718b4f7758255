import { areNeighbours, CELLS } from '../../../src/engine/board';
import { isLegalMove, legalMoves } from '../../../src/engine/moves';
import { playCommand } from '../../../src/engine/play';
import { classic } from '../../../src/modes/arcade/rules/classic';
import { chooseSpeed, clickSwap, openGame, playMoves, waitForRest } from '../support/board';
import { expect, test } from '../support/fixtures';
import { figureOn, noticesOf, positionOf, readPosition } from './screens';

const ADDRESS = '#/classic?seed=resuming';

/** Stops time as the board enters a state, reloads there, and waits for the new page. */
async function reloadDuring(page, state, move) {
  await page.evaluate((wanted) => {
    const grid = document.querySelector('[role="grid"]');
    new MutationObserver(() => {
      if (grid.dataset.state !== wanted) return;
      for (let timer = setTimeout(() => {}); timer > 0; timer--) clearTimeout(timer);
      location.reload();
    }).observe(grid, { attributeFilter: ['data-state'] });
  }, state);
  await Promise.all([page.waitForEvent('load'), clickSwap(page, move)]);
}

async function clearSiteData(page, context, site) {
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', {
    origin: new URL(site.url).origin,
    storageTypes: 'all',
  });
}

test(
  'a reload in any phase of a move gives the same game, and counts the move once',
  { tag: '@long' },
  async ({ page }) => {
    await openGame(page, ADDRESS);
    let game = classic.start('resuming');
    const pairs = CELLS.map((from) => ({ from, to: from + 1 }));
    const badSwap = pairs.find(
      (move) => areNeighbours(move.from, move.to) && !isLegalMove(game.board, move),
    );
    await reloadDuring(page, 'swappingBack', badSwap);
    expect(await readPosition(page)).toEqual(positionOf(game));

    let gems = 0;
    const phases = ['clearing', 'falling', 'rewarding', 'refilling'].map(
      (name) => `resolving.${name}`,
    );
    for (const phase of ['swapping', ...phases, 'idle']) {
      const [longest] = legalMoves(game.board)
        .map((move) => ({ move, ...playCommand(classic, game, { type: 'swap', move }) }))
        .sort((a, b) => b.game.chain - a.game.chain);
      await reloadDuring(page, phase, longest.move);
      game = longest.game;
      gems += longest.events.flatMap((event) => event.byColour ?? []).reduce((a, b) => a + b);
      expect(await readPosition(page), phase).toEqual(positionOf(game));
    }

    await expect(await figureOn(page, 'Moves made')).toHaveText('6');
    await expect(page.getByRole('region', { name: 'Gems collected' })).toContainText(
      `${gems} gems`,
    );
  },
);

test('a setting and a move both outlast a reload', async ({ page }) => {
  await chooseSpeed(page, 'instant');
  await page.getByRole('switch', { name: 'Screen shake' }).uncheck();
  await page.getByRole('slider', { name: 'Music volume' }).fill('15');
  await openGame(page, '#/zen');
  await playMoves(page, 1);
  const position = await readPosition(page);

  await page.goto('./');
  expect(await readPosition(page)).toEqual(position);
  await page.goto('#/settings');
  await expect(page.getByRole('radio', { name: 'Instant' })).toBeChecked();
  await expect(page.getByRole('switch', { name: 'Screen shake' })).not.toBeChecked();
  await expect(page.getByRole('slider', { name: 'Music volume' })).toHaveValue('15');
});

test.describe('two tabs', () => {
  const takeOver = (page) => page.getByRole('button', { name: 'Take over' });

  test('one plays, and the other can take over with nothing lost', async ({ page, context }) => {
    const newer = await context.newPage();
    await openGame(page, ADDRESS);
    await newer.goto(ADDRESS);
    await takeOver(newer).click();
    await waitForRest(newer);
    await playMoves(newer, 2);
    const position = await readPosition(newer);

    await page.bringToFront();
    await takeOver(page).click();
    expect(await readPosition(page)).toEqual(position);
    await expect(takeOver(newer)).toBeVisible();
  });

  test(
    'without Web Locks, as on plain http, the newer progress survives',
    { tag: '@long' },
    async ({ page, context }) => {
      await context.addInitScript(() => delete Navigator.prototype.locks);
      await openGame(page, ADDRESS);
      const newer = await context.newPage();
      await openGame(newer, ADDRESS);
      await playMoves(newer, 2);
      const position = await readPosition(newer);

      await page.bringToFront();
      await takeOver(page).click();
      expect(await readPosition(page)).toEqual(position);
    },
  );
});

test.describe('when storage fails', () => {
  // The note that a closing page leaves would hide a failure to reach the database.
  test.beforeEach(({ context }) =>
    context.addInitScript(() => {
      Object.defineProperty(window, 'localStorage', { value: undefined });
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...parameters) {
        window.connection = this;
        if (window.isRefusing) throw new DOMException('Closed.', 'InvalidStateError');
        return transaction.apply(this, parameters);
      };
    }),
  );

  async function expectToResume(page) {
    const position = await readPosition(page);
    // Leaving a game and coming back to it waits for its writes.
    await expect(await figureOn(page, 'Moves made')).toHaveText('2');
    await openGame(page, ADDRESS);
    await page.reload();
    expect(await readPosition(page)).toEqual(position);
  }

  test(
    'a connection that is closed in mid-game is opened again',
    { tag: '@long' },
    async ({ page }) => {
      await openGame(page, ADDRESS);
      await playMoves(page, 1);
      await page.evaluate(() => window.connection.close());
      await playMoves(page, 1);
      await expectToResume(page);
    },
  );

  test('the player is told, can export, and is told when saving resumes', async ({ page }) => {
    await openGame(page, ADDRESS);
    await page.evaluate(() => (window.isRefusing = true));
    await playMoves(page, 1);
    await expect(noticesOf(page)).toContainText(/not (being saved|saving)/i);

    await page.goto('#/settings');
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Export backup' }).click();
    expect((await download).suggestedFilename()).toMatch(/^gemmatch-backup-.*\.json$/);

    await openGame(page, ADDRESS);
    await page.evaluate(() => (window.isRefusing = false));
    await Promise.all([
      expect(noticesOf(page)).toContainText('Saving works again'),
      playMoves(page, 1),
    ]);
    await expectToResume(page);
  });
});

test(
  'a finished game can be reviewed from Statistics, even if site data was cleared in it',
  { tag: '@long' },
  async ({ page, context, site }) => {
    await openGame(page, '#/zen');
    await playMoves(page, 2);
    await expect(await figureOn(page, 'Moves made')).toHaveText('2');
    await openGame(page, '#/zen');
    await clearSiteData(page, context, site);
    await playMoves(page, 1);
    await page.getByRole('button', { name: 'Finish', exact: true }).click();
    await page.getByRole('button', { name: 'Finish game' }).click();
    await page.getByRole('button', { name: 'Share', exact: true }).waitFor();
    await page.reload();

    await expect(await figureOn(page, 'Moves made')).toHaveText('3');
    const games = page.getByRole('list', { name: 'Recent games' });
    await expect(games).toContainText('3 moves');
    await games.getByRole('button', { name: 'Review' }).click();
    await expect(page.getByRole('dialog', { name: 'Coach' })).toContainText('Blunder');
  },
);

test('export, clear the site’s data, import: everything is back', async ({
  page,
  context,
  site,
}) => {
  await chooseSpeed(page, 'instant');
  const positions = {};
  for (const mode of ['zen', 'classic']) {
    await page.goto('#/settings');
    // A new page, since a first click where the last game's fell would count as a double click.
    await page.reload();
    await openGame(page, `#/${mode}`);
    await playMoves(page, 3);
    positions[mode] = await readPosition(page);
  }
  const readStatistics = async () => {
    await page.goto('#/stats');
    await page.reload();
    await page.getByText('Games that you finish appear here').waitFor();
    return page.getByRole('main').innerText();
  };
  const statistics = await readStatistics();
  await page.goto('#/settings');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export backup' }).click();
  const file = await (await download).path();

  await clearSiteData(page, context, site);
  await page.reload();
  await expect(await figureOn(page, 'Moves made')).toHaveText('0');

  await page.goto('#/settings');
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import backup' }).click();
  await (await chooser).setFiles(file);
  await page.getByRole('button', { name: 'Import and merge' }).click();
  await expect(page.getByText('The backup is imported.')).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Instant' })).toBeChecked();

  expect(await readStatistics()).toBe(statistics);
  for (const [mode, position] of Object.entries(positions)) {
    await page.goto(`?afresh=${mode}#/${mode}`);
    expect(await readPosition(page)).toEqual(position);
  }
});
