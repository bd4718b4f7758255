import type { PrecacheEntry } from 'workbox-precaching';
import type { Message } from './messages';

interface LastingEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

/** The little that is used of a service worker. TypeScript's own types for it clash with the DOM's. */
export interface WorkerGlobal {
  /** The build writes the list of the game's files here. */
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: {
      includeUncontrolled: boolean;
    }): Promise<readonly { readonly url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate', listener: (event: LastingEvent) => void): void;
  addEventListener(
    type: 'message',
    listener: (event: LastingEvent & MessageEvent<Message | null>) => void,
  ): void;
}
