/** The same export from a notice and from Settings. Battle's schemas never arrive in this file. */
import { readFileSync } from 'node:fs';
import { act, fireEvent, render, screen } from '@testing-library/svelte';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import Notices from '../../../src/app/notices/Notices.svelte';
import Backups from '../../../src/pages/settings/Backups.svelte';
import { fillDisk, freshBrowser, openTab, plant } from '../../platform/storage/tabs';

vi.mock('../../../src/modes/battle/save-schema', () => {
  throw new TypeError('Failed to fetch dynamically imported module.');
});

let download;

beforeEach(() => {
  freshBrowser();
  vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:backup');
  download = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
});

describe.each([
  ['a notice', Notices],
  ['Settings', Backups],
])('an export from %s', (_, View) => {
  /** A full disk brings up the notice that offers one. */
  async function pressExport() {
    const { store } = await openTab();
    fillDisk();
    store.changeSettings({ shake: false });
    await act(store.flush);
    render(View, { store });
    await fireEvent.click(screen.getByRole('button', { name: /^Export/ }));
  }

  it('says that code did not arrive, and offers a retry', async () => {
    const records = readFileSync('tests/platform/storage/samples/format-1/records.json', 'utf8');
    await plant('battle', JSON.parse(records).battle);
    await pressExport();
    expect(await screen.findByRole('alert')).toHaveTextContent(
      /^No backup was made\. .*could not be downloaded/,
    );
    expect(screen.getByRole('button', { name: 'Try again' })).toBeVisible();
    expect(download).not.toHaveBeenCalled();
  });

  it('says what the file lacks', async () => {
    await plant('zen', 'junk');
    await pressExport();
    expect(await screen.findByText(/^Exported as/)).toHaveTextContent(
      '-incomplete.json. Your Zen game cannot be read, so this backup will not restore it.',
    );
    expect(download).toHaveBeenCalledOnce();
  });
});
