/** A job is work that is done off the page's thread. The coach and the modes supply the kinds. */
import type { Mode } from '../../engine/mode';
import type { Work } from './work';

/** How each kind is done, by its `type`. Whoever supplies one adds it here, with `declare module`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Jobs {}

/** Plain data, since it is posted to the worker. */
export type Job = {
  [Type in keyof Jobs]: { readonly type: Type } & Parameters<Jobs[Type]>[0];
}[keyof Jobs];

export type ResultOf<Asked extends Job> =
  ReturnType<Jobs[Asked['type']]> extends Work<infer Result> ? Result : never;

/** What a mode adds to the worker, as the default export of its jobs.ts. */
export interface ModeJobs {
  readonly jobs?: Partial<Jobs>;
  /** The rules under which the coach may review a game. */
  readonly reviewed?: readonly Mode[];
}
