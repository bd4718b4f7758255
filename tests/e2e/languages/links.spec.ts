import { printLink } from '../../../src/platform/links/link';
import { playedGame } from '../../platform/links/games';
import { openGame, playMoves } from '../support/board';
import { expect, test } from '../support/languages';

/** What was typed is quoted as it came, and a rank is part of a cell's name. */
const TYPED = { untranslated: /".*?"|https:\/\/|\u2068[1-8]\u2069/ };

test(
  'a replay and its refusals are whole in any language',
  { tag: '@long' },
  async ({ page, expectWhole }) => {
    const heading = (name) => page.getByRole('heading', { name }).waitFor();
    const { record } = await playedGame('timed', 'a', { moves: 12 });
    const unfinished = { ...record, commands: record.commands.slice(0, 11) };
    await page.goto(printLink('replay', unfinished));
    await page.getByRole('button', { name: 'Next move' }).click();
    await expectWhole('replay');

    await page.goto('#/replay?v=1&mode=daily&seed=2999-01-01&count=0&moves=');
    await heading('No spoilers');
    await expectWhole('replay-spoiler');

    await page.goto('#/replay?v=7&mode=zen&seed=a&count=0&moves=');
    await heading('That link won’t open');
    await expectWhole('replay-refused', TYPED);
  },
);

test(
  'a friend’s challenge and its return are whole in any language',
  { tag: '@long' },
  async ({ page, expectWhole }) => {
    const named = { untranslated: /Ann|Bo/ };
    const { record } = await playedGame('zen', 'a', { moves: 1 });
    const sender = { name: 'Ann', mark: 'a' };
    await openGame(page, printLink('challenge', record, { sender }));
    await expectWhole('challenge', named);
    await playMoves(page, 1);
    await page.getByRole('button', { name: 'Send yours back' }).click();
    await page.getByRole('textbox', { name: 'Your name' }).waitFor();
    await expectWhole('send-back', named);

    await page.goto('about:blank');
    const reply = { name: 'Bo', mark: 'b', score: 90, counts: true };
    await page.goto(printLink('challenge', record, { sender, reply }));
    await page.getByRole('list', { name: 'Scores' }).waitFor();
    await expectWhole('both-scores', named);

    await page.goto('#/stats');
    await page.getByRole('region', { name: 'Friends' }).waitFor();
    await expectWhole('tally', named);
  },
);

test('Open link is whole in any language', { tag: '@long' }, async ({ page, expectWhole }) => {
  await page.goto('#/open');
  await page.getByRole('textbox').fill('#/replay?v=1&mode=zen&seed=a&count=9&moves=Ywcd');
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  await expect(page.getByRole('alert')).toContainText('cut short');
  await expectWhole('open-link', TYPED);
});

test(
  'the interruptions are whole in any language',
  { tag: '@long' },
  async ({ page, context, errors, expectWhole }) => {
    const heading = (name) => page.getByRole('heading', { name }).waitFor();
    await page.goto('#/practice?board=שלום');
    await heading('That link won’t open');
    await expectWhole('bad-address', TYPED);

    await openGame(await context.newPage(), '#/zen');
    await page.goto('#/zen');
    await heading('This game is open in another tab');
    await expectWhole('another-tab');

    errors.allow(/No seed/);
    await page.evaluate(() => {
      crypto.getRandomValues = () => {
        throw new Error('"No seed"');
      };
      location.hash = '#/timed';
    });
    await heading('Something went wrong');
    await expectWhole('fault', TYPED);
  },
);

test('the inspector stays in English, from left to right', async ({ page }) => {
  await page.goto('?inspect&lang=ar-XB#/zen');
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  const inspector = page.getByRole('region', { name: 'Inspector' });
  await expect(inspector).toHaveAttribute('lang', 'en');
  await expect(inspector).toHaveCSS('direction', 'ltr');
  await expect(inspector.getByRole('button', { name: 'Close the inspector' })).toBeVisible();
});
