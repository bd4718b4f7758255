/**
 * What a page may ask of the service worker. `CHECK` and `MEND` are answered with whether every
 * file is stored. Pages of older releases send `SKIP_WAITING` too, so never rename it.
 */
export interface Message {
  readonly type: 'CHECK' | 'MEND' | 'PAGE_OPENED' | 'SKIP_WAITING';
  /** The language to keep offline from now on. */
  readonly language?: string;
}
