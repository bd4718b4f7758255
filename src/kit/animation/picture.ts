/**
 * When the picture of the latest step is due, and what is left to tidy away after earlier ones.
 * A cascade's steps are taken a little ahead, so all that shows or sounds one asks here for its time.
 */
let due = 0;

/** Milliseconds until the picture is due. At 0, whatever starts now starts with the next frame. */
export const timeToPicture = (): number => Math.max(0, due - performance.now());

/** For what cannot be handed to the compositor in advance, such as a sound. */
export function withPicture(job: () => void): void {
  setTimeout(job, timeToPicture());
}

const tasks = new Map<() => void, number>();
let lastTaskAt = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Call it only where a frame is being drawn in any case. */
export function runDeferred(until = performance.now()): void {
  for (const [task, at] of tasks) if (at <= until && tasks.delete(task)) task();
}

/**
 * `stepAt` is in the time of `performance.now`. A step that has already used a third of its lead will
 * not be drawn in time, so its picture starts when it is ready and loses none of its frames.
 */
export function expectPicture(stepAt: number, lead: number): void {
  const isBehind = performance.now() - stepAt > lead / 3;
  due = isBehind ? 0 : stepAt + lead;
}

/** In steady play the next move's pictures come sooner than this. */
const LINGER = 600;

/**
 * Removes something that is no longer seen, `life` milliseconds after the picture is due or later.
 * A timer for each would cost a frame for each, so it waits for a step, or for the last of them.
 */
export function tidyAfter(life: number, task: () => void): void {
  const wait = timeToPicture() + life;
  const at = performance.now() + wait;
  const isLast = tasks.size === 0 || at > lastTaskAt;
  tasks.set(task, at);
  if (!isLast) return;
  lastTaskAt = at;
  clearTimeout(timer);
  timer = setTimeout(() => runDeferred(at), wait + LINGER);
}
