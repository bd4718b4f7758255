/** The service worker as the page sees it. Nothing here reloads until the player accepts. */
import { keepOutgoingRelease } from './outgoing-release';

const CHECK_INTERVAL = 3_600_000;

let registration: ServiceWorkerRegistration | undefined;
let offlineReady = $state(false);
let available = $state(false);

export const updates = {
  /** Whether every file of the game is on this device. */
  get offlineReady(): boolean {
    return offlineReady;
  },
  get available(): boolean {
    return available;
  },
};

/** Registers the service worker, where there can be one. Returns a stop. */
export function watchForUpdates(): () => void {
  const { serviceWorker } = navigator;
  // The development server has no service worker to offer.
  if (!serviceWorker || import.meta.env.MODE === 'development') return () => {};
  const watching = new AbortController();
  const { signal } = watching;

  const look = (): void => {
    offlineReady = Boolean(registration?.active);
    // The very first worker passes through `waiting` too, with none active before it.
    if (registration?.waiting && registration.active) available = true;
  };
  const follow = (): void => {
    registration?.installing?.addEventListener('statechange', look, { signal });
    look();
  };
  const check = (): void => {
    if (!document.hidden) registration?.update().catch(() => {});
  };

  let wasControlled = serviceWorker.controller !== null;
  const onNewController = (): void => {
    // Another tab has accepted the update. This one plays on, and is offered it too.
    if (wasControlled) available = true;
    wasControlled = true;
    look();
  };
  serviceWorker.addEventListener('controllerchange', onNewController, { signal });
  document.addEventListener('visibilitychange', check, { signal });
  const timer = setInterval(check, CHECK_INTERVAL);

  serviceWorker.register('./sw.js').then(
    (registered) => {
      registration = registered;
      registration?.addEventListener('updatefound', follow, { signal });
      follow();
    },
    // Private windows and lost connections refuse. The game runs without a worker.
    () => {},
  );

  return () => {
    watching.abort();
    clearInterval(timer);
    registration = undefined;
    offlineReady = available = false;
  };
}

export async function acceptUpdate(): Promise<void> {
  // With no room for the copy, another tab would only have to reload.
  if (registration?.waiting) await keepOutgoingRelease(registration.scope).catch(() => {});
  const worker = registration?.waiting;
  if (!worker) return location.reload();
  // Not `controllerchange`: a page that was loaded past the worker never hears that.
  worker.addEventListener('statechange', () => {
    if (worker.state === 'activated' || worker.state === 'redundant') location.reload();
  });
  worker.postMessage({ type: 'SKIP_WAITING' });
}
