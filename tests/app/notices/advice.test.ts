/** The advice about losing saves, in the whole app. */
import { cleanup, render, screen, within } from '@testing-library/svelte';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import App from '../../../src/app/App.svelte';
import { MOVES_WORTH_KEEPING, TIME_TO_AGREE } from '../../../src/app/notices/advice.svelte';
import { STAY } from '../../../src/app/notices/notice';
import { reportMissing } from '../../../src/kit/downloads/missing.svelte';
import { DownloadError } from '../../../src/platform/download';
import { EMPTY_PROFILE } from '../../../src/platform/profile/profile';
import { readBackup } from '../../../src/platform/storage/backup';
import { button, eventually, find, goTo, inDialog, playFirstMove } from '../../support/screen';
import { renderApp, wait } from '../../support/screen';

const WEBKIT = 'AppleWebKit/605.1.15 (KHTML, like Gecko)';
const IPHONE = `Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) ${WEBKIT}`;
const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)';
const BROWSERS = {
  'Safari on an iPhone': `${IPHONE} Version/17.5 Mobile/15E148 Safari/604.1`,
  'Chrome on an iPhone': `${IPHONE} CriOS/126.0.6478.54 Mobile/15E148 Safari/604.1`,
  'Safari on a Mac': `${MAC} ${WEBKIT} Version/17.5 Safari/605.1.15`,
  'Chrome on a Mac': `${MAC} AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Safari/537.36`,
};
const ADVICE = 'Browsers can lose saves';
const LONG = 10 * STAY.news;

const persist = vi.fn();
const notices = () => screen.getByRole('region', { name: 'Notices' });
const told = (words) => eventually(() => expect(notices()).toHaveTextContent(words));

beforeEach(() => {
  localStorage.clear();
  persist.mockReset().mockResolvedValue(false);
  const value = { persisted: async () => false, persist };
  Object.defineProperty(navigator, 'storage', { value, configurable: true });
  vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:backup');
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
});
afterEach(() => vi.restoreAllMocks());

async function open(hash, moves = MOVES_WORTH_KEEPING) {
  const app = await renderApp(hash);
  await find('region', 'Notices');
  // A tip that is read in the middle of a long wait would be saved too slowly for the fake clock.
  app.store.changeSettings({ seen: ['mode:timed', 'mode:zen'] });
  await app.store.restore([{ type: 'gain', profile: { ...EMPTY_PROFILE, totals: { moves } } }]);
  await wait(0);
  return app;
}

async function visitAgain({ store }) {
  cleanup();
  await store.flush();
  render(App, { store });
  await find('region', 'Notices');
  await find('main');
  await wait(LONG);
}

function installed() {
  vi.spyOn(window, 'matchMedia').mockImplementation((media) =>
    Object.assign(new EventTarget(), { media, matches: media.includes('standalone') }),
  );
}

it('waits through play, and comes on the result with the browser’s own question', async () => {
  const { user } = await open('#/zen?seed=a');
  await playFirstMove(user);
  await wait(LONG);
  expect(notices()).not.toHaveTextContent(ADVICE);
  expect(persist).not.toHaveBeenCalled();

  await user.click(button('Finish'));
  await wait(1000);
  await user.click(button('Finish game'));
  await wait(LONG);
  await told(ADVICE);
  expect(persist).toHaveBeenCalledOnce();
});

it.each(['#/timed', '#/battle?class=mage', '#/help'])(
  'neither comes nor is spent in %s',
  async (hash) => {
    const app = await open(hash);
    await wait(STAY.news);
    expect(notices()).not.toHaveTextContent(ADVICE);
    expect(persist).not.toHaveBeenCalled();
    expect(app.store.getSnapshot().settings.seen).not.toContain('backup');
    await goTo('#/stats');
    await told(ADVICE);
  },
);

it('says and asks nothing on a list while there is little to lose', async () => {
  await open('#/stats', MOVES_WORTH_KEEPING - 1);
  await wait(LONG);
  expect(notices()).toHaveTextContent(/^$/);
  expect(persist).not.toHaveBeenCalled();
});

it('stays until it is answered, except over play, and the browser is asked only once', async () => {
  const app = await open('#/stats');
  await wait(LONG);
  expect(notices()).toHaveTextContent(ADVICE);
  await goTo('#/zen');
  expect(notices()).not.toHaveTextContent(ADVICE);
  await goTo('#/stats');
  await visitAgain(app);
  expect(notices()).toHaveTextContent(ADVICE);

  await app.user.click(button('Dismiss'));
  await visitAgain(app);
  expect(notices()).toHaveTextContent(/^$/);
  expect(persist).toHaveBeenCalledOnce();
});

it('makes way for the report of a failed download', async () => {
  const { user } = await open('#/stats');
  await told(ADVICE);
  reportMissing({ error: new DownloadError() });
  await find('region', 'Failed download');
  expect(notices()).toHaveTextContent(/^$/);
  await user.click(button('Dismiss'));
  await told(ADVICE);
});

it('asks the browser once more when the game is installed', async () => {
  const app = await open('#/stats');
  installed();
  await visitAgain(app);
  await visitAgain(app);
  expect(persist).toHaveBeenCalledTimes(2);
});

it('shows while Firefox waits for the player, and goes if they agree', async () => {
  let agree;
  persist.mockReturnValue(new Promise((resolve) => (agree = resolve)));
  await open('#/stats');
  await wait(TIME_TO_AGREE);
  expect(notices()).toHaveTextContent(ADVICE);
  agree(true);
  await told(/^$/);
});

it('is answered by a file, and not by an export that failed', async () => {
  const { user, store } = await open('#/stats');
  await told(ADVICE);
  URL.createObjectURL.mockImplementationOnce(() => {
    throw new Error('Out of memory.');
  });
  await user.click(button('Export'));
  await told('No backup was made. Out of memory.');
  await wait(LONG);
  await user.click(button('Dismiss'));

  await told(ADVICE);
  await wait(1000);
  await user.click(button('Export'));
  await told(/^$/);
  expect(store.getSnapshot().settings.seen).toContain('backup');
});

describe('about Safari’s week', () => {
  const use = (name) => vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue(BROWSERS[name]);

  it.each([
    ['Safari on an iPhone', 'Safari', 'Add to Home Screen'],
    ['Chrome on an iPhone', 'This browser', 'Add to Home Screen'],
    ['Safari on a Mac', 'Safari', 'Add to Dock'],
  ])('in %s, leads to installing with a backup', async (browser, name, step) => {
    use(browser);
    persist.mockResolvedValue(true);
    const { user, store } = await open('#/stats');
    store.changeSettings({ seen: ['backup'] });
    await store.flush();
    await wait(LONG);
    await told(`${name} deletes your progress if you stay away for a week.`);

    await user.click(button('Keep it'));
    const dialog = await inDialog('Keep your progress');
    expect(dialog.getByRole('list', { name: 'How to install' })).toHaveTextContent(
      new RegExp(`Export backup.*${step}.*Import backup`),
    );
    await wait(1000);
    await user.click(dialog.getByRole('button', { name: 'Export backup' }));
    await eventually(() => dialog.getByText(/^Exported as/));
    const { profile } = await readBackup(URL.createObjectURL.mock.calls[0][0]);
    expect(profile.totals.moves).toBe(MOVES_WORTH_KEEPING);
    expect(notices()).toHaveTextContent(/^$/);
  });

  it('is in Settings too', async () => {
    use('Safari on a Mac');
    await open('#/settings');
    const backup = within(screen.getByRole('region', { name: 'Backup' }));
    await eventually(() => backup.getByText(/Safari deletes them if you stay away for a week/));
    expect(screen.getByRole('list', { name: 'How to install' })).toBeVisible();
  });

  it.each([
    ['Chrome on a Mac', () => {}],
    ['Safari on an iPhone', installed],
  ])('is not given where it does not hold: %s', async (browser, prepare) => {
    use(browser);
    prepare();
    await open('#/stats');
    await told(ADVICE);
  });
});
