import { render, screen } from '@testing-library/svelte';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import Failure from '../../../src/kit/downloads/Failure.svelte';
import { DownloadError } from '../../../src/platform/download';

const OF_A_WORKER = new DownloadError({ needsReload: false });
const serving = (script) => async () => new Response(`<script type="module" src="${script}">`);

afterEach(() => vi.unstubAllGlobals());

async function retry(error, fetch = serving('./assets/old.js')) {
  const script = document.head.appendChild(document.createElement('script'));
  script.type = 'module';
  script.setAttribute('src', './assets/old.js');
  onTestFinished(() => script.remove());
  const [onretry, reload] = [vi.fn(), vi.fn()];
  vi.stubGlobal('fetch', fetch);
  vi.stubGlobal('location', { reload });
  render(Failure, { error, onretry });
  expect(screen.getByRole('alert')).toHaveTextContent('could not be downloaded');
  await userEvent.click(screen.getByRole('button', { name: 'Try again' }));
  await vi.waitFor(() => expect(screen.queryByText('Trying…')).toBeNull(), 60_000);
  return { inPlace: onretry.mock.calls.length, reloads: reload.mock.calls.length };
}

it('asks for a worker again without leaving the page', async () => {
  expect(await retry(OF_A_WORKER)).toEqual({ inPlace: 1, reloads: 0 });
});

it('reloads for an import, whose failure the page remembers', async () => {
  expect(await retry(new DownloadError())).toEqual({ inPlace: 0, reloads: 1 });
});

it('reloads if the host has moved on to another release', async () => {
  expect(await retry(OF_A_WORKER, serving('./assets/new.js'))).toEqual({ inPlace: 0, reloads: 1 });
});

it.each([
  ['cannot be reached', () => Promise.reject(new TypeError('Failed to fetch'))],
  ['is down', async () => new Response('', { status: 503 })],
])('keeps the page, and says so, while the host %s', async (_, fetch) => {
  expect(await retry(new DownloadError(), fetch)).toEqual({ inPlace: 0, reloads: 0 });
  expect(screen.getByText('Still no connection.')).toBeVisible();
});

it('offers no retry for a failure that is not a download’s', () => {
  render(Failure, { error: new Error('The moves could not be read.'), lead: 'No review.' });
  expect(screen.getByRole('alert')).toHaveTextContent('No review. The moves could not be read.');
  expect(screen.queryByRole('button')).toBeNull();
});
