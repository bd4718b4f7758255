/**
 * What a page may ask of the service worker. `CHECK` and `MEND` are answered with whether every
 * file is stored. `SKIP_WAITING` is workbox-window's, and pages of older releases send it too.
 */
export interface Message {
  readonly type: 'CHECK' | 'MEND' | 'PAGE_OPENED' | 'SKIP_WAITING';
}
