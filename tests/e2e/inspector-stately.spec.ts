import { mkdirSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { legalMoves } from '../../src/engine/moves';
import { parseBoard } from '../../src/engine/notation';
import { battle } from '../../src/modes/battle/rules/mode';
import { comboWindows } from '../../src/modes/battle/ui/inspector-charts';
import { ADDRESS_KEY } from '../../src/pages/inspector/stately';
import { dragSwap, openGame, playMove, playMoves, readBoard } from './support/board';
import { expect, test } from './support/fixtures';
import { buttonOf, cast, CHAIN, inspectorOf, view } from './support/inspector-panel';
import { openSite } from './support/site';

test.use({ viewport: { width: 1440, height: 900 }, reducedMotion: 'reduce' });

const RECEIVER = `<!doctype html><title>Receiver</title><script>
  window.received = [];
  addEventListener('message', ({ data }) => received.push(data));
  opener.postMessage({ type: '@statelyai.connected' }, '*');
</script>`;

test.describe('the link to Stately, with a loopback page in place of the hosted one', () => {
  let receiver;

  test.beforeEach(async ({ page }, info) => {
    mkdirSync(info.outputPath('receiver'), { recursive: true });
    writeFileSync(info.outputPath('receiver/index.html'), RECEIVER);
    receiver = await openSite(info.outputPath('receiver'));
    await page.addInitScript(
      ([key, address]) => {
        sessionStorage.setItem(key, address);
        // Even a game that ignored that setting must not reach the hosted page from a test.
        const { open } = window;
        window.open = (url, ...rest) => (String(url) === address ? open(url, ...rest) : null);
      },
      [ADDRESS_KEY, receiver.url],
    );
  });
  test.afterEach(() => receiver.stop());

  async function connect(page: Page) {
    await view(page, 'Links');
    const opening = page.waitForEvent('popup');
    await buttonOf(page, /^Connect to Stately/).click();
    const popup = await opening;
    await expect(inspectorOf(page).getByText(/^Connected to 127/)).toBeVisible();
    const heard = (type) =>
      popup.evaluate(
        (wanted) => window.received.filter((each) => each.type === wanted),
        `@xstate.${type}`,
      );
    return { popup, heard };
  }

  test(
    'it receives the definitions, events and snapshots of actors already running',
    { tag: '@long' },
    async ({ page }) => {
      await openGame(page, '?inspect#/battle?class=mage&seed=a');
      await cast(page, 'fire-bolt');
      const { popup, heard } = await connect(page);

      const windows = comboWindows(battle.start('a', 'mage').state);
      const names = [
        ...['App', 'address', 'visibility', 'claim', 'Session', 'Turn', 'Writer', 'Claim', 'lock'],
        ...['Language', 'Aim', 'Tip', 'Run', 'Fight', ...windows.map(({ name }) => name)],
      ];
      // Battle's screen and the mirrors are fetched apart, so either may come first.
      await expect
        .poll(async () => (await heard('actor')).map(({ name }) => name).sort())
        .toEqual(names.sort());
      const actors = await heard('actor');
      const [run, fight] = ['Run', 'Fight'].map((name) =>
        actors.find((each) => each.name === name),
      );
      expect(run.snapshot).toMatchObject({ value: 'fighting', context: { path: [0] } });
      expect(JSON.parse(run.definition).states.shopping.entry).toBe('stockShop');
      const { refilling } = JSON.parse(actors[5].definition).states.busy.states.resolving.states;
      expect(refilling.after.refill[0]).toEqual({ guard: 'hasClear', target: 'clearing' });
      const open = actors.find(({ snapshot }) => snapshot.value === 'open');
      expect(JSON.parse(open.definition)).toMatchObject({ id: 'combo', initial: 'dormant' });

      await playMoves(page, 1);
      const allOf = async (type, actor) =>
        (await heard(type)).filter(({ sessionId }) => sessionId === actor.sessionId);
      const lastOf = async (type) => (await allOf(type, open)).at(-1);
      await expect
        .poll(async () => (await allOf('snapshot', fight)).map(({ snapshot }) => snapshot.value))
        .toEqual(['heroTurn', 'swapped', 'enemyTurn', 'heroTurn']);
      await expect.poll(() => lastOf('event')).toMatchObject({ event: { type: 'TURN_STARTED' } });
      await expect
        .poll(async () => (await lastOf('snapshot')).snapshot.context.turnsLeft)
        .toBe(open.snapshot.context.turnsLeft - 1);

      await popup.close();
      await expect(inspectorOf(page).getByText('Its window was closed.')).toBeVisible();
    },
  );

  test('a drag plays through with both inspectors open, and its event is plain data', async ({
    page,
  }) => {
    await openGame(page, CHAIN.address);
    const [move] = legalMoves(parseBoard(await readBoard(page)));
    const { heard } = await connect(page);
    await playMove(page, move, dragSwap);
    const turn = (await heard('actor')).find(({ name }) => name === 'Turn');
    const ofTurn = async (type) =>
      (await heard(type)).filter(({ sessionId }) => sessionId === turn.sessionId);
    await expect
      .poll(async () => (await ofTurn('snapshot')).at(-1).snapshot.value)
      .toEqual({ ready: 'idle' });
    const events = (await ofTurn('event')).map(({ event }) => event);
    expect(events.filter(({ type }) => !type.startsWith('xstate.'))).toEqual([
      { type: 'SWAP', move },
    ]);
    await view(page, 'Log');
    await expect(
      inspectorOf(page).getByRole('listitem').filter({ hasText: 'Turn SWAP move:' }),
    ).toHaveCount(1);
  });
});
