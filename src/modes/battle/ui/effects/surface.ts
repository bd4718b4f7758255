/** The fight's screen, as its effects see it. */
import { animate } from '../../../../kit/animation/animate';
import { EASE_OUT } from '../../../../kit/animation/easing';
import type { Point } from '../../../../kit/art/geometry';
import type { Settings } from '../../../../platform/profile/settings';

export interface Surface {
  /** The screen, and the layer over it that sprites are added to. */
  readonly root: Element;
  readonly layer: Element;
  readonly beat: number;
  readonly settings: Settings;
}

/** Starts an effect. Measuring after a sprite is added would force a layout, so all measure first. */
export type Play = () => void;

/** The middle of whatever the selector names, or some other share of the way down it, from the layer's corner. */
export function pointOf(
  { root, layer }: Pick<Surface, 'root' | 'layer'>,
  selector: string,
  down = 0.5,
): Point {
  const origin = layer.getBoundingClientRect();
  const { x, y, width, height } = root.querySelector(selector)?.getBoundingClientRect() ?? origin;
  return [x + width / 2 - origin.x, y + height * down - origin.y];
}

export function move({ root, beat }: Surface, selector: string, poses: string[], delay = 0): Play {
  const keyframes = ['none', ...poses, 'none'].map((transform) => ({ transform }));
  const motion = { keyframes, duration: beat, delay: beat * delay, curve: EASE_OUT };
  const element = root.querySelector(selector);
  return () => element && animate(element, motion);
}
