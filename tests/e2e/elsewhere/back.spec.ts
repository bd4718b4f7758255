import { expect, test } from '../support/fixtures';
import { openWebKit } from './webkit';

const SHOWN = `({
  state: document.querySelector('[role=grid]')?.dataset.state,
  isFirstPage: window.isFirstPage === true,
})`;

test('WebKit’s back-forward cache gives back a game that can be played', async ({ site }) => {
  const browser = await openWebKit();
  const expectBoard = (isFirstPage: boolean) =>
    expect
      .poll(() => browser.evaluate(SHOWN).catch(() => 'between pages'))
      .toEqual({ state: 'idle', isFirstPage });
  try {
    await browser.goto(`${site.url}#/zen`);
    await expectBoard(false);
    await browser.evaluate(`window.isFirstPage = true, location.href = '?second#/zen'`);
    await expectBoard(false);
    await browser.evaluate('history.back()');
    await expectBoard(true);
    // The board of before is on show at once, so the lock is what tells that it has opened again.
    await browser.evaluate(
      'setInterval(async () => (window.held = (await navigator.locks.query()).held), 50)',
    );
    await expect.poll(() => browser.evaluate('window.held?.length')).toBe(1);
    await expectBoard(true);
  } finally {
    await browser.close();
  }
});
