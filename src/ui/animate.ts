/**
 * Chromium keeps the style that it worked out for an animated element, and forgets that it is out
 * of date if the element's animations are garbage collected. Animated again after a dialog, the
 * element then comes back inert. Holding on to each element's last animation prevents that.
 */
const lastAnimations = new WeakMap<Element, Animation>();

type Keyframes = Keyframe[] | PropertyIndexedKeyframes;

/** The one way to start an animation from script. ESLint allows no other. */
export function animate(
  element: Element,
  keyframes: Keyframes,
  options: KeyframeAnimationOptions,
): Animation {
  // eslint-disable-next-line no-restricted-properties
  const animation = element.animate(keyframes, options);
  lastAnimations.set(element, animation);
  return animation;
}

export function stopAnimating(element: Element): void {
  lastAnimations.get(element)?.cancel();
}
