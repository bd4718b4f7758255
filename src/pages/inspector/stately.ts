/**
 * The window of Stately's inspector. The library's `createBrowserInspector` is not used: it reports
 * no blocked pop-up, posts to any origin, and forgets the charts' definitions after 200 messages.
 */
import type { Watch } from './watch.svelte';

const HOSTED = 'https://stately.ai/inspect';
const LOOPBACK = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?\//;
const CLOSE_CHECK_INTERVAL = 1000;

/** In session storage, which no link can write to: a page on this device to open instead. */
export const ADDRESS_KEY = 'gemmatch-inspector-address';

export type LinkStatus =
  'unlinked' | 'offline' | 'blocked' | 'badAddress' | 'waiting' | 'linked' | 'closed' | 'failed';

/** Null if another address was asked for, and it is not on this device. */
export function statelyAddress(): URL | null {
  let chosen: string | null = null;
  try {
    chosen = sessionStorage.getItem(ADDRESS_KEY);
  } catch {
    // Where storage is forbidden, nothing was chosen.
  }
  if (chosen === null) return new URL(HOSTED);
  try {
    return LOOPBACK.test(chosen) ? new URL(chosen) : null;
  } catch {
    return null;
  }
}

function linkWindow(
  popup: Window,
  origin: string,
  watch: Watch,
  report: (status: LinkStatus) => void,
): () => void {
  const link = new AbortController();
  const post = (message: unknown): void => popup.postMessage(message, origin);
  let stopFeed: (() => void) | undefined;

  // The page greets on every load, and a reloaded page must be told everything again.
  async function onMessage({ source, origin: from, data }: MessageEvent): Promise<void> {
    if (source !== popup || from !== origin || data?.type !== '@statelyai.connected') return;
    const feed = await import('./stately-feed').catch(() => null);
    if (link.signal.aborted) return;
    if (!feed) return end('failed');
    stopFeed?.();
    stopFeed = feed.feedStately(watch, post);
    report('linked');
  }

  function end(status: LinkStatus): void {
    if (link.signal.aborted) return;
    link.abort();
    clearInterval(closeCheck);
    stopFeed?.();
    if (stopFeed && !popup.closed) post({ type: '@statelyai.disconnected' });
    report(status);
  }

  const closeCheck = setInterval(() => popup.closed && end('closed'), CLOSE_CHECK_INTERVAL);
  addEventListener('message', onMessage, { signal: link.signal });
  report('waiting');
  return () => end('unlinked');
}

/** Call it straight from a click, or the window is blocked. Returns a stop if a window opened. */
export function linkStately(
  watch: Watch,
  report: (status: LinkStatus) => void,
): (() => void) | undefined {
  const address = statelyAddress();
  if (!address) return void report('badAddress');
  if (!navigator.onLine) return void report('offline');
  const popup = window.open(address, '_blank', 'popup,width=1100,height=800');
  return popup ? linkWindow(popup, address.origin, watch, report) : void report('blocked');
}
