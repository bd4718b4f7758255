/**
 * A page that opens on a game draws the board first. What can wait is mounted once the board takes
 * input, a little in each frame, so that a touch never waits for all of it.
 */
import { flushSync } from 'svelte';
import { afterFrame } from '../animation/after-frame';

/** Milliseconds of mounting in one frame. Laying it out and painting it take as long again. */
const BUDGET = 10;

/** Scenery goes last, since it is slow to draw and says nothing. */
export type Urgency = 'soon' | 'last';

const queues: Record<Urgency, Set<() => void>> = { soon: new Set(), last: new Set() };
const waiting = (): (() => void)[] => [...queues.soon, ...queues.last];

/** Scripts and tests can see it too. */
const page = (): DOMStringMap => document.documentElement.dataset;
export const isBoardFirst = (): boolean => 'starting' in page();

/** Call it before the app is mounted, and one of the next two when there is a screen. */
export function putBoardFirst(): void {
  page().starting = '';
}

function run(task: () => void): void {
  if (queues.soon.delete(task) || queues.last.delete(task)) task();
}

/** For a screen with no board. */
export function mountAllNow(): void {
  delete page().starting;
  waiting().forEach(run);
}

function mountSome(): void {
  if (waiting().length === 0) return mountAllNow();
  // Asked for first, so that a part that throws does not keep the others away.
  afterFrame(mountSome);
  const end = performance.now() + BUDGET;
  do flushSync(() => run(waiting()[0]));
  while (waiting().length > 0 && performance.now() < end);
}

/** The second frame hands the falling tiles to the compositor, which then needs nothing more. */
export function mountTheRest(): void {
  afterFrame(() => afterFrame(mountSome));
}

/** Runs a task once the board is up, or now if it is. Returns a function that cancels it. */
export function afterBoard(task: () => void, urgency: Urgency = 'soon'): () => void {
  if (isBoardFirst()) queues[urgency].add(task);
  else task();
  return () => void queues[urgency].delete(task);
}
