import type { DownloadError } from '../../platform/download';

/** Milliseconds. */
const PATIENCE = 10_000;

/** The game's page as a reload would find it, or null if a reload would find none. */
function fetchPage(): Promise<string | null> {
  return fetch('./', { cache: 'no-store', signal: AbortSignal.timeout(PATIENCE) })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
}

/** The files of this page's release may have gone from the host, once it has another. */
function isThisRelease(page: string): boolean {
  const scripts = document.querySelectorAll('script[type="module"][src]');
  return [...scripts].every((script) => page.includes(script.getAttribute('src') ?? ''));
}

/**
 * Runs `again` where that can help, and otherwise reloads. False if the host cannot be reached: a
 * reload would then swap a game that can be played for the browser's error page.
 */
export async function retryDownload(error: DownloadError, again?: () => void): Promise<boolean> {
  const page = await fetchPage();
  if (page === null) return false;
  if (again && !error.needsReload && isThisRelease(page)) again();
  else location.reload();
  return true;
}
