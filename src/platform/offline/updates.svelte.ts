/** The service worker as the page sees it. Nothing here reloads until the player accepts. */
import { messageSW, Workbox } from 'workbox-window';
import type { Message } from './worker/messages';

const CHECK_INTERVAL = 3_600_000;

interface Connection {
  readonly workbox: Workbox;
  readonly registration: ServiceWorkerRegistration;
  /** The first worker that this page saw in charge. Any later one is of another release. */
  firstWorker: ServiceWorker | null;
}

let connection: Connection | undefined;
let offlineReady = $state(false);
let available = $state(false);

export const updates = {
  /** Whether the worker has found every file of the game in its cache. */
  get offlineReady(): boolean {
    return offlineReady;
  },
  get available(): boolean {
    return available;
  },
};

const ask = (worker: ServiceWorker, type: Message['type']): Promise<unknown> =>
  messageSW(worker, { type });

/** Goes by the registration, since the page's controller may be that of a site in a folder above. */
function look(): void {
  if (!connection) return;
  const { active, waiting } = connection.registration;
  connection.firstWorker ??= active;
  // The very first worker passes through `waiting` too, with none active before it.
  if (active && (waiting || active !== connection.firstWorker)) available = true;
}

function onWorkerChange(): void {
  look();
  void checkOfflineCopy();
}

/** Workbox misses a download that began before it did, and all that follow the first update. */
function followDownload({ installing }: ServiceWorkerRegistration): void {
  installing?.addEventListener('statechange', look);
  look();
}

async function register(): Promise<void> {
  const workbox = new Workbox('./sw.js');
  workbox.addEventListener('waiting', look);
  workbox.addEventListener('activated', onWorkerChange);
  workbox.addEventListener('controlling', onWorkerChange);
  const registration = await workbox.register();
  if (!registration) return;
  connection = { workbox, registration, firstWorker: null };
  followDownload(registration);
  if (registration.active) void ask(registration.active, 'PAGE_OPENED');
}

/** A first download can fail, and site data can be cleared. Either takes the registration away. */
async function isRegistered({ registration }: Connection): Promise<boolean> {
  return (await navigator.serviceWorker.getRegistration().catch(() => null)) === registration;
}

async function lookForRelease(): Promise<void> {
  if (!connection || !(await isRegistered(connection))) return register();
  await connection.workbox.update();
  followDownload(connection.registration);
}

/** Asks the worker what its cache holds, and has it fetch whatever is missing. */
export async function checkOfflineCopy(): Promise<void> {
  if (!connection) return;
  const { workbox, registration } = connection;
  const worker = registration.active;
  if (!worker || !(await isRegistered(connection))) {
    offlineReady = false;
    return;
  }
  offlineReady = (await ask(worker, 'CHECK')) === true;
  if (offlineReady) return;
  try {
    await workbox.update();
  } catch {
    return;
  }
  followDownload(registration);
  // The host has moved on, and its files would not fit this release. The update brings them all.
  if (registration.installing || registration.waiting) return;
  offlineReady = (await ask(worker, 'MEND')) === true;
}

/** Registers the service worker, where there can be one. Returns a stop. */
export function watchForUpdates(): () => void {
  // The development server has no service worker to offer.
  if (!navigator.serviceWorker || import.meta.env.MODE === 'development') return () => {};
  const watching = new AbortController();
  const { signal } = watching;

  // Private windows and lost connections refuse. The game runs without a worker.
  const ignoreRefusal = (): void => {};
  const check = (): void => {
    if (!document.hidden) void lookForRelease().catch(ignoreRefusal).then(checkOfflineCopy);
  };
  void register().then(checkOfflineCopy, ignoreRefusal);
  document.addEventListener('visibilitychange', check, { signal });
  addEventListener('online', check, { signal });
  const timer = setInterval(check, CHECK_INTERVAL);

  return () => {
    watching.abort();
    clearInterval(timer);
    connection = undefined;
    offlineReady = available = false;
  };
}

export function acceptUpdate(): void {
  const worker = connection?.registration.waiting;
  if (!worker) return location.reload();
  // Not Workbox's `controlling`: a page that was loaded past the worker never hears that.
  worker.addEventListener('statechange', () => {
    if (worker.state === 'activated' || worker.state === 'redundant') location.reload();
  });
  connection?.workbox.messageSkipWaiting();
}
