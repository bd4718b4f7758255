import { fireEvent, render, screen, within } from '@testing-library/svelte';
import userEvent from '@testing-library/user-event';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import Settings from '../../../src/pages/settings/Settings.svelte';
import { watchForInstallOffer } from '../../../src/platform/offline/install.svelte';
import { DEFAULT_SETTINGS } from '../../../src/platform/profile/settings';
import { exportBackup, readBackup } from '../../../src/platform/storage/backup';
import { begin, fillDisk, freshBrowser, openTab, plant, play } from '../../platform/storage/tabs';
import { stored } from '../../platform/storage/tabs';
import { homeScreenApp } from './share-sheet';

const PATIENT = { timeout: 60_000 };

async function showSettings(device = {}) {
  const { store } = await openTab();
  const oninspect = vi.fn();
  vi.stubGlobal('navigator', device);
  render(Settings, { store, oninspect });
  return { store, oninspect };
}

const press = (name) => userEvent.click(screen.getByRole('button', { name }));

beforeEach(freshBrowser);

it('changes every setting', async () => {
  const { store } = await showSettings();
  expect(screen.getByRole('radio', { name: '4 seconds' })).toBeChecked();
  for (const name of ['Sound', 'Vibration', 'Screen shake', 'Screen flash']) {
    await userEvent.click(screen.getByRole('switch', { name, checked: true }));
  }
  await userEvent.click(screen.getByRole('switch', { name: 'Coordinates', checked: false }));
  for (const name of ['Fast', 'Button only'])
    await userEvent.click(screen.getByRole('radio', { name }));
  await fireEvent.input(screen.getByRole('slider', { name: 'Music volume' }), {
    target: { value: 10 },
  });
  await fireEvent.input(screen.getByRole('slider', { name: 'Effects volume' }), {
    target: { value: 95 },
  });

  expect(store.getSnapshot().settings).toEqual({
    muted: true,
    vibration: false,
    coordinates: true,
    shake: false,
    flash: false,
    speed: 'fast',
    hint: 'never',
    musicVolume: 10,
    effectsVolume: 95,
    seen: [],
  });
});

it('opens the inspector', async () => {
  const { oninspect } = await showSettings();
  await press('Open the inspector');
  expect(oninspect).toHaveBeenCalledOnce();
});

describe('installing', () => {
  it.each([
    ['an iPhone', { userAgent: 'Mozilla/5.0 (iPhone)' }, true],
    ['an iPad', { userAgent: 'Mozilla/5.0 (Macintosh)', maxTouchPoints: 5 }, true],
    ['a Mac', { userAgent: 'Mozilla/5.0 (Macintosh)', maxTouchPoints: 0 }, false],
  ])('on %s, decides on the Home Screen steps', async (_, device, isShown) => {
    await showSettings(device);
    expect(screen.queryByRole('list', { name: 'How to install' }) !== null).toBe(isShown);
  });

  it('has a button only while the browser offers it', async () => {
    watchForInstallOffer();
    await showSettings();
    expect(screen.queryByRole('button', { name: 'Install GemMatch' })).toBeNull();
    const prompt = vi.fn();
    await fireEvent(window, Object.assign(new Event('beforeinstallprompt'), { prompt }));
    await press('Install GemMatch');
    expect(prompt).toHaveBeenCalledOnce();
    expect(screen.getByRole('heading', { name: 'App' })).toHaveFocus();
    await fireEvent(window, new Event('appinstalled'));
    expect(screen.getByText('GemMatch is installed on this device.')).toBeInTheDocument();
  });
});

describe('backups', () => {
  const choose = (text, name = 'backup.json') =>
    userEvent.upload(screen.getByLabelText('Backup file'), new File([text], name));

  async function backupFromElsewhere() {
    const { store } = await openTab();
    await play(await begin(store, 'zen'), 3);
    store.changeSettings({ speed: 'instant' });
    const { text } = await exportBackup(store, new Date());
    freshBrowser();
    return text;
  }

  it('are imported only after a preview and a confirmation', async () => {
    const text = await backupFromElsewhere();
    await showSettings();
    await choose(text, '<b>mine.json');
    const preview = await screen.findByRole('dialog', { name: 'Import this backup?' }, PATIENT);
    expect(within(preview).getByRole('row', { name: 'Moves made 0 3 3' })).toBeInTheDocument();
    expect(preview).toHaveTextContent(/<b>mine\.json/);
    expect(
      within(preview).getByRole('row', { name: 'Zen none 3 moves 3 moves' }),
    ).toBeInTheDocument();
    await press('Cancel');
    expect(await stored()).toEqual({});

    await choose(text);
    await screen.findByRole('dialog', {}, PATIENT);
    await press('Import and merge');
    await screen.findByText('The backup is imported.', {}, PATIENT);
    expect(screen.getByRole('radio', { name: 'Instant' })).toBeChecked();
  });

  const chooseToReplace = () => userEvent.click(screen.getByRole('radio', { name: 'Replace' }));

  it('are merged unless the player asks otherwise, so an older one takes nothing away', async () => {
    const text = await backupFromElsewhere();
    const { store } = await showSettings();
    await play(await begin(store, 'zen'), 5);
    const { profile } = store.getSnapshot();
    await choose(text);
    const preview = await screen.findByRole('dialog', {}, PATIENT);
    expect(within(preview).getByRole('row', { name: 'Zen 5 moves 3 moves 5 moves' })).toBeVisible();
    await press('Import and merge');
    await screen.findByText('The backup is imported.', {}, PATIENT);
    expect(store.getSnapshot().profile).toEqual(profile);
  });

  it('hold the records that were set aside, which can then be cleared', async () => {
    const game = { format: 1, data: { id: 'lost', chunks: 1, tail: [] } };
    await plant('aside:zen:lost', game);
    await plant('log:lost:0', { format: 1, data: [] });
    const { store } = await showSettings();
    await screen.findByText(/has set aside 1 piece of saved data/, {}, PATIENT);
    const { unread } = JSON.parse((await exportBackup(store, new Date())).text);
    expect(unread).toMatchObject({ 'aside:zen:lost': game });

    await press('Delete unusable data');
    await press('Delete it');
    expect(screen.getByText('The unusable data is deleted.')).toHaveFocus();
    await vi.waitFor(async () => expect(await stored()).toEqual({}), PATIENT);
  });

  it('warn before replacing more play than they hold', async () => {
    const text = await backupFromElsewhere();
    const { store } = await showSettings();
    await play(await begin(store, 'classic'), 4);
    await choose(text);
    const preview = await screen.findByRole('dialog', {}, PATIENT);
    await chooseToReplace();
    expect(preview).toHaveTextContent('progress that the backup lacks');
    await press('Import and replace');
    await screen.findByText('The backup is imported.', {}, PATIENT);
    expect(store.getSnapshot().profile.totals.moves).toBe(3);
  });

  it('set a longer game beside the one that would replace it, whatever the totals', async () => {
    const backup = JSON.parse(await backupFromElsewhere());
    backup.profile.totals.moves = 500;
    const { store } = await showSettings();
    await play(await begin(store, 'zen'), 5);
    await choose(JSON.stringify(backup));
    const preview = await screen.findByRole('dialog', {}, PATIENT);
    await chooseToReplace();
    expect(
      within(preview).getByRole('row', { name: 'Zen 5 moves 3 moves 3 moves' }),
    ).toBeInTheDocument();
    expect(preview).toHaveTextContent('You would lose moves in: Zen.');
  });

  it('warn that replacing would lose what is in the Workshop', async () => {
    const text = await backupFromElsewhere();
    const { store } = await showSettings();
    store.changeDrafts({ a: { mode: 'level', setup: 'code', edited: 1 } });
    await choose(text);
    const preview = await screen.findByRole('dialog', {}, PATIENT);
    expect(within(preview).getByRole('row', { name: 'In the Workshop 1 0 1' })).toBeVisible();
    await chooseToReplace();
    expect(preview).toHaveTextContent('You would lose 1 level or puzzle from your Workshop.');
  });

  it('say what they lack when storage cannot be read', async () => {
    vi.stubGlobal('indexedDB', undefined);
    await showSettings();
    vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:backup');
    vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
    await press('Export backup');
    expect(await screen.findByText(/^Exported as/, {}, PATIENT)).toHaveTextContent(
      /-incomplete\.json\. Storage cannot be read, so this backup holds only what the game has loaded/,
    );
  });

  it('are refused with the cause, and change nothing', async () => {
    const text = await backupFromElsewhere();
    const { store } = await showSettings();
    await choose(text.slice(0, -40));
    expect(await screen.findByRole('alert', {}, PATIENT)).toHaveTextContent(
      /cut short.*Nothing was changed/,
    );
    expect(store.getSnapshot().settings).toEqual(DEFAULT_SETTINGS);
    expect(await stored()).toEqual({});
  });

  it('can be exported while storage is full', async () => {
    const { store } = await showSettings();
    const offer = vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:backup');
    vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
    fillDisk();
    await play(await begin(store, 'classic'), 2);
    await press('Export backup');
    await screen.findByText(/^Exported as gemmatch-backup-/, {}, PATIENT);
    expect(screen.getByText(/Storage is full/)).toBeInTheDocument();
    expect((await readBackup(offer.mock.calls[0][0])).games.classic.save.length).toBe(2);
  });
});

describe('exporting from an app on the Home Screen', () => {
  const told = (words) => screen.findByText(words, {}, PATIENT);

  async function pressExport(device) {
    const shown = await showSettings(device);
    await press('Export backup');
    return shown;
  }

  it('goes through the share sheet, with a file that can be imported', async () => {
    const { device, share, download } = homeScreenApp();
    await pressExport(device);
    await told(/^Exported as gemmatch-backup-/);
    expect(download).not.toHaveBeenCalled();
    expect((await readBackup(share.mock.calls[0][0].files[0])).settings).toEqual(DEFAULT_SETTINGS);
  });

  it('says nothing when the sheet is closed', async () => {
    const { device, share, download } = homeScreenApp('AbortError');
    await pressExport(device);
    await vi.waitFor(() => expect(share).toHaveBeenCalled(), PATIENT);
    await new Promise((resolve) => setTimeout(resolve));
    for (const status of screen.getAllByRole('status')) expect(status).toHaveTextContent(/^$/);
    expect(screen.queryByRole('alert')).toBeNull();
    expect(download).not.toHaveBeenCalled();
  });

  it('asks for another press if the first is too long ago, and shares within that one', async () => {
    const { device, share } = homeScreenApp('NotAllowedError');
    await pressExport(device);
    await told('The backup is ready to save.');
    screen.getByRole('button', { name: 'Save backup' }).click();
    expect(share).toHaveBeenCalledTimes(2);
    await told(/^Exported as/);
  });

  it('drops a waiting file that no longer holds what is stored', async () => {
    await pressExport(homeScreenApp('NotAllowedError').device);
    await told('The backup is ready to save.');
    await userEvent.click(screen.getByRole('radio', { name: 'Fast' }));
    expect(screen.getByRole('button', { name: 'Export backup' })).toBeInTheDocument();
  });

  it('tries a download if the sheet refuses the file, and does not promise that it came', async () => {
    const { device, download } = homeScreenApp('NotAllowedError', 'NotAllowedError');
    await pressExport(device);
    await told('The backup is ready to save.');
    await press('Save backup');
    await told(/could not be shared.*Check that you have gemmatch-backup-/);
    expect(download).toHaveBeenCalledOnce();
  });

  it.each([
    ['a tab', { standalone: false }],
    ['Chrome', { standalone: undefined }],
    ['an app on a Mac', { maxTouchPoints: 0 }],
  ])('is a plain download in %s, although it could share', async (_, difference) => {
    const { device, share, download } = homeScreenApp();
    await pressExport({ ...device, ...difference });
    await told(/^Exported as/);
    expect([download.mock.calls.length, share.mock.calls.length]).toEqual([1, 0]);
  });
});
