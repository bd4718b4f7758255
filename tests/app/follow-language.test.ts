import { act, screen } from '@testing-library/svelte';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { followLanguage } from '../../src/app/follow-language';
import { languageActor, languageSettled } from '../../src/platform/language/loader';
import { keepLanguageOffline } from '../../src/platform/offline/updates.svelte';
import { openStore } from '../../src/platform/storage/store';
import { browseIn, catalogueOf } from '../support/languages';
import { eventually, find, goTo, playFirstMove, renderApp, shownBoard } from '../support/screen';

vi.mock('../../src/platform/offline/updates.svelte', { spy: true });

const CATALOGUES = {
  shell: catalogueOf({ Hint: 'Ĥíñţ' }),
  pages: catalogueOf({ Language: 'Ĺáñğúáğé' }),
};

let isOnline;
const page = () => [document.documentElement.lang, document.documentElement.dir];
const radio = (name) => screen.getByRole('radio', { name });
const storedLanguage = (store) => store.getSnapshot().settings.language;

beforeEach(() => (isOnline = true));
afterEach(() => {
  languageActor.send({ type: 'WANT', code: 'en' });
  return languageSettled();
});

/** The app, with its language followed as main.ts does it. */
async function open(address, settings = {}) {
  const app = await renderApp(address);
  vi.stubGlobal('fetch', async (url) => {
    if (!isOnline) throw new TypeError('Failed to fetch');
    return Response.json(CATALOGUES[url.split('/').at(-1)]);
  });
  app.store.changeSettings(settings);
  onTestFinished(followLanguage(app.store));
  await act(languageSettled);
  return app;
}

it('switches at once, keeps the choice, and loses no game', async () => {
  const { user, store } = await open('#/zen');
  await playFirstMove(user);
  const board = shownBoard();
  await goTo('#/settings');

  await user.click(radio('Right to left'));

  await find('group', 'Ĺáñğúáğé');
  expect(page()).toEqual(['ar-XB', 'rtl']);
  expect(storedLanguage(store)).toBe('ar-XB');
  await goTo('#/zen');
  await find('button', 'Ĥíñţ');
  expect(shownBoard()).toBe(board);
});

it.each(['en-XA', 'EN_xa'])('takes ?lang=%s for this visit only', async (code) => {
  const { store } = await open(`?lang=${code}#/zen`);

  expect(screen.getByRole('button', { name: 'Ĥíñţ' })).toBeInTheDocument();
  expect(page()).toEqual(['en-XA', 'ltr']);
  expect(storedLanguage(store)).toBeUndefined();
});

it('follows the browser until the player picks a language', async () => {
  browseIn('sw-KE', 'ar-EG', 'en');
  const { user, store } = await open('#/settings');
  expect(page()).toEqual(['ar', 'rtl']);
  expect(radio('العربية')).toBeChecked();
  expect(storedLanguage(store)).toBeUndefined();
  expect(keepLanguageOffline).toHaveBeenLastCalledWith('ar');

  await user.click(radio('English'));

  await find('group', 'Language');
  expect(storedLanguage(store)).toBe('en');
  expect(keepLanguageOffline).toHaveBeenLastCalledWith('en');
});

it('keeps the language of the address if the player picks that one', async () => {
  const { user, store } = await open('?lang=de#/settings');

  await user.click(radio('Deutsch'));

  await eventually(() => expect(storedLanguage(store)).toBe('de'));
});

it('goes by the settings when the address has an unknown language', async () => {
  await open('?lang=tlh#/zen', { language: 'ja' });
  expect(page()).toEqual(['ja', 'ltr']);
});

it('says in Settings that the translations are machine-made', async () => {
  await open('#/settings');
  expect(screen.getByRole('region', { name: 'Language' })).toHaveTextContent('machine-made');
  expect(radio('日本語').closest('[lang]')).toHaveAttribute('lang', 'ja');
});

it('lets a choice overrule the address, even after a reload', async () => {
  const { user } = await open('?lang=en-XA#/settings');

  await user.click(radio('English'));

  await find('group', 'Language');
  expect(location.search + location.hash).toBe('#/settings');
});

it.each([
  ['the address', '?lang=tlh#/zen', {}],
  ['the settings', '#/zen', { language: 'tlh' }],
])('falls back to English for an unknown language in %s', async (_, address, settings) => {
  const { store } = await open(address, settings);

  expect(screen.getByRole('button', { name: 'Hint' })).toBeInTheDocument();
  expect(screen.getByRole('region', { name: 'Notices' })).toHaveTextContent(/^$/);
  expect(storedLanguage(store)).toBe(settings.language);
});

it('plays on in English if the language cannot be downloaded, and says so', async () => {
  isOnline = false;
  const { user, store } = await open('#/zen', { language: 'en-XA' });

  const notices = screen.getByRole('region', { name: 'Notices' });
  expect(notices).toHaveTextContent(
    'Longer could not be downloaded, so the game is in English for now.',
  );
  const board = shownBoard();
  await playFirstMove(user);
  expect(shownBoard()).not.toBe(board);
  expect(storedLanguage(store)).toBe('en-XA');

  isOnline = true;
  dispatchEvent(new Event('online'));
  await find('button', 'Ĥíñţ');
  expect(notices).not.toHaveTextContent('could not be downloaded');
});

it('lets English be chosen in place of a language that has not arrived', async () => {
  isOnline = false;
  const { user, store } = await open('#/settings', { language: 'en-XA' });
  expect(radio('Longer')).toBeChecked();

  await user.click(radio('English'));

  await eventually(() => expect(storedLanguage(store)).toBe('en'));
});

it('keeps the present language if another is chosen offline, and says why', async () => {
  const { user, store } = await open('#/settings', { language: 'en-XA' });
  isOnline = false;

  await user.click(radio('Right to left'));

  expect(await eventually(() => screen.getByText(/could not be downloaded/))).toHaveTextContent(
    'Right to left could not be downloaded. Connect to the internet, and choose it again.',
  );
  expect(radio('Longer')).toBeChecked();
  expect(page()).toEqual(['en-XA', 'ltr']);
  expect(storedLanguage(store)).toBe('en-XA');
});

it('leaves the offline copy its language while the settings cannot be read', async () => {
  vi.stubGlobal('indexedDB', undefined);
  const store = await openStore();
  expect(store.getSnapshot().fault).toBe('unavailable');
  keepLanguageOffline.mockClear();

  onTestFinished(followLanguage(store));
  expect(keepLanguageOffline).not.toHaveBeenCalled();

  store.changeSettings({ language: 'en' });
  expect(keepLanguageOffline).toHaveBeenCalledWith('en');
});

it('does no work for a move', async () => {
  const { user, store } = await open('#/zen', { language: 'en-XA' });
  await playFirstMove(user);
  keepLanguageOffline.mockClear();

  await playFirstMove(user);

  expect(store.getSnapshot().profile.totals.moves).toBe(2);
  expect(keepLanguageOffline).not.toHaveBeenCalled();
});
