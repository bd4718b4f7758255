/** What CSS animations and transitions would do, by way of `animate`. Neither moves under reduced motion. */
import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { animate, stopAnimating, type Motion } from './animate';
import { motion as preference } from './motion.svelte';
import { tidyAfter } from './picture';

function play(element: Element, motion: Motion): void {
  if (motion.duration > 0 && !preference.reduced) animate(element, motion);
  else stopAnimating(element);
}

/** Plays once, as the element appears. */
export function entrance(motion: () => Motion): Attachment {
  return (element) => {
    untrack(() => play(element, motion()));
    // Chromium runs the animation of a removed element on the main thread, in every frame.
    return () => stopAnimating(element);
  };
}

/** Keeps the element at a transform, and glides there whenever that changes. */
export function glide(
  transform: () => string,
  timing: () => Omit<Motion, 'keyframes'>,
): Attachment<HTMLElement> {
  return (element) => {
    let shown: string | undefined;
    $effect(() => {
      const [from, to] = [shown, transform()];
      if (from === to) return;
      element.style.transform = shown = to;
      const keyframes = [{ transform: from }, { transform: to }];
      if (from) untrack(() => play(element, { keyframes, ...timing() }));
    });
  };
}

/** For what has faded out by then. With no motion it is still in sight, and must go on time. */
export function removeAfter(
  life: number,
  remove: () => void,
  hasFaded = !preference.reduced,
): void {
  if (hasFaded) tidyAfter(life, remove);
  else setTimeout(remove, life);
}
