/** The service worker as the page sees it. Nothing here reloads until the player accepts. */
import { messageSW, Workbox } from 'workbox-window';
import type { Message } from './worker/messages';

const CHECK_INTERVAL = 3_600_000;

let registration: ServiceWorkerRegistration | undefined;
/** The first worker that this page saw in charge. Any later one is of another release. */
let firstWorker: ServiceWorker | null = null;
/** The language that the offline copy should hold. */
let language: string | undefined;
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
  messageSW(worker, { type, language });

/** Goes by the registration, since the page's controller may be that of a site in a folder above. */
function detectUpdate(): void {
  // The very first worker passes through `waiting` too, with none active before it.
  if (!registration?.active) return;
  firstWorker ??= registration.active;
  if (registration.waiting || registration.active !== firstWorker) available = true;
}

function onWorkerChange({ type, target }: Event): void {
  detectUpdate();
  const isActivated =
    type === 'controllerchange' || (target as ServiceWorker).state === 'activated';
  if (isActivated) void checkOfflineCopy();
}

/** Not Workbox's events: they miss a download that began before it did, and all after the first. */
function watchWorkers(): void {
  for (const worker of [registration?.installing, registration?.waiting, registration?.active]) {
    worker?.addEventListener('statechange', onWorkerChange);
  }
  detectUpdate();
}

async function register(): Promise<void> {
  registration = await new Workbox('./sw.js').register();
  firstWorker = null;
  registration?.addEventListener('updatefound', watchWorkers);
  watchWorkers();
  if (registration?.active) void ask(registration.active, 'PAGE_OPENED');
}

/** A first download can fail, and site data can be cleared. Either takes the registration away. */
async function isRegistered(): Promise<boolean> {
  const found = await navigator.serviceWorker.getRegistration().catch(() => null);
  return !!found && found === registration;
}

async function lookForRelease(): Promise<void> {
  await ((await isRegistered()) ? registration?.update() : register());
}

/** Asks the worker what its cache holds, and has it fetch whatever is missing. */
export async function checkOfflineCopy(): Promise<void> {
  const worker = registration?.active;
  if (!worker || !(await isRegistered())) {
    offlineReady = false;
    return;
  }
  offlineReady = (await ask(worker, 'CHECK')) === true;
  if (offlineReady) return;
  try {
    await registration?.update();
  } catch {
    return;
  }
  // The host has moved on, and its files would not fit this release. The update brings them all.
  const next = registration?.installing ?? registration?.waiting;
  if (next) return void ask(next, 'MEND');
  offlineReady = (await ask(worker, 'MEND')) === true;
}

export function keepLanguageOffline(code: string): void {
  if (code === language) return;
  language = code;
  void checkOfflineCopy();
}

/** Registers the service worker, where there can be one. Returns a function that stops watching it. */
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
  navigator.serviceWorker.addEventListener('controllerchange', onWorkerChange, { signal });
  document.addEventListener('visibilitychange', check, { signal });
  addEventListener('online', check, { signal });
  const timer = setInterval(check, CHECK_INTERVAL);

  return () => {
    watching.abort();
    clearInterval(timer);
    registration = undefined;
    offlineReady = available = false;
  };
}

export function acceptUpdate(): void {
  const worker = registration?.waiting;
  if (!worker) return location.reload();
  // Not Workbox's `controlling`: a page that was loaded past the worker never hears that.
  worker.addEventListener('statechange', () => {
    if (worker.state === 'activated' || worker.state === 'redundant') location.reload();
  });
  void ask(worker, 'SKIP_WAITING');
}
