/**
 * The one way to start a motion. ESLint allows no other.
 *
 * Chromium runs a whole frame on the main thread when the compositor reports that an animation has
 * started, and more as its delay and its end draw near. So there a motion is told its start, has its
 * wait and a long last pose folded into its easing, and is cancelled in a frame that runs anyway.
 */
import { cssOf, easingBetween, type Curve } from './easing';
import { tidyAfter, timeToPicture } from './picture';

export interface Motion {
  /** The first is held until the motion starts. The last must be how the element looks at rest. */
  readonly keyframes: Keyframe[];
  readonly duration: number;
  /** Counted from when the picture is due. */
  readonly delay?: number;
  readonly curve?: Curve;
}

/** Chrome before 113 has no `linear()`, and Safari would run it on the main thread. */
const foldsWaits =
  navigator.userAgent.includes('Chrome/') && CSS.supports('transition-timing-function:linear(0,1)');

/** Longer than any motion waits to be cancelled. */
const LAST_POSE = 3000;
/** The timeline's time lags the clock's by up to a few frames. */
const FRAME_LAG = 50;

/**
 * Chromium keeps the style that it worked out for an animated element, and forgets that it is out
 * of date if the element's animations are garbage collected. Animated again after a dialog, the
 * element then comes back inert. Holding on to each element's last animation prevents that.
 */
const lastAnimations = new WeakMap<Element, Animation>();

function timingOf({ duration, curve }: Motion, wait: number): KeyframeAnimationOptions {
  if (!foldsWaits) return { duration, delay: wait, easing: cssOf(curve), fill: 'backwards' };
  const whole = wait + duration + LAST_POSE;
  return { duration: whole, easing: easingBetween(wait / whole, (wait + duration) / whole, curve) };
}

/** It takes the place of the element's last motion, since the compositor runs only one. */
export function animate(element: Element, motion: Motion): void {
  const { keyframes, duration, delay = 0 } = motion;
  const ahead = timeToPicture();
  // The answer to a touch has no appointed time, and must not lose its first frames to one.
  const sinceStart = ahead > 0 ? ahead + FRAME_LAG : 0;
  stopAnimating(element);
  // eslint-disable-next-line no-restricted-properties
  const animation = element.animate(keyframes, timingOf(motion, sinceStart + delay));
  if (ahead > 0) animation.startTime = performance.now() - FRAME_LAG;
  lastAnimations.set(element, animation);
  if (foldsWaits)
    tidyAfter(delay + duration + (ahead > 0 ? 0 : FRAME_LAG), () => animation.cancel());
}

export function stopAnimating(element: Element): void {
  lastAnimations.get(element)?.cancel();
}

const INSTANT = 0.001;

/** For something that is seen only while it moves. */
export function fleeting(keyframes: Keyframe[]): Keyframe[] {
  const [first, last] = [keyframes[0], keyframes[keyframes.length - 1]];
  return [
    { ...first, opacity: 0 },
    { opacity: first.opacity ?? 1, easing: first.easing, offset: INSTANT },
    ...keyframes.slice(1, -1),
    ...(last.opacity === 0 ? [] : [{ opacity: 1, offset: 1 - INSTANT }]),
    { ...last, opacity: 0 },
  ];
}
