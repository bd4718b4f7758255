/** Short-lived things that fly over the screen. Each is one small element that the compositor moves. */
import { animate, fleeting, stopAnimating, type Motion } from '../../../../kit/animation/animate';
import { EASE_IN, EASE_OUT } from '../../../../kit/animation/easing';
import { tidyAfter } from '../../../../kit/animation/picture';
import { piecesOf, type Drawing } from '../../../../kit/art/draw';
import { polar, type Point } from '../../../../kit/art/geometry';
import { PICTURE_BOX, pictureOf } from '../../../../kit/art/stone-picture';

export type Flight = Omit<Motion, 'keyframes'>;

export function launch(
  layer: Element,
  sprite: HTMLElement,
  keyframes: Keyframe[],
  flight: Flight,
): void {
  layer.append(sprite);
  animate(sprite, { keyframes: fleeting(keyframes), curve: EASE_OUT, ...flight });
  tidyAfter((flight.delay ?? 0) + flight.duration, () => {
    // Chromium runs the animation of a removed element on the main thread.
    stopAnimating(sprite);
    sprite.remove();
  });
}

function spriteOf(shape: string, colour = ''): HTMLElement {
  const sprite = document.createElement('i');
  sprite.className = shape;
  sprite.style.color = colour;
  return sprite;
}

function svgOf(
  name: string,
  attributes: Record<string, string | number>,
  viewBox: string,
): Element {
  const namespace = 'http://www.w3.org/2000/svg';
  const [svg, part] = ['svg', name].map((each) => document.createElementNS(namespace, each));
  svg.setAttribute('viewBox', viewBox);
  for (const [key, value] of Object.entries(attributes)) part.setAttribute(key, String(value));
  svg.append(part);
  return svg;
}

export const spritePicture = (drawing: Drawing): string => pictureOf(piecesOf(drawing), 2.2);

/** A drawing that is `size` pixels square, perhaps in a glow of some colour. */
export function stoneSprite(drawing: Drawing, size: number, glow?: string): HTMLElement {
  const sprite = spriteOf('stone');
  sprite.style.width = sprite.style.height = `${size}px`;
  if (glow) sprite.style.background = `radial-gradient(closest-side, ${glow} 30%, transparent)`;
  const href = spritePicture(drawing);
  sprite.append(svgOf('image', { href, ...PICTURE_BOX }, '-52 -52 104 104'));
  return sprite;
}

/** A pair of scales stretches it, across and along. */
export const pose = ([x, y]: Point, scale: number | Point, degrees = 0, opacity = 1): Keyframe => ({
  transform: `translate(${x}px, ${y}px) rotate(${degrees}deg) scale(${scale})`,
  opacity,
});

export const gemPicture = (colour: number): Element =>
  svgOf('use', { href: `#gem-${colour}` }, '-50 -50 100 100');

/** Throws a picture from one point to another, on a slight curve. */
export function throwPicture(
  layer: Element,
  picture: Node,
  [from, to]: Point[],
  size: number,
  flight: Flight,
): void {
  const sprite = spriteOf('missile');
  sprite.append(picture);
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const bend: Point = [from[0] + across * 0.4 - down * 0.1, from[1] + down * 0.4 + across * 0.1];
  const keyframes = [pose(from, size * 0.7), pose(bend, size), pose(to, size * 0.7)];
  launch(layer, sprite, keyframes, { ...flight, curve: EASE_IN });
}

/** A ring and a spray of shards. `reach` is in pixels. */
export function burst(
  layer: Element,
  at: Point,
  colour: string,
  reach: number,
  flight: Flight,
): void {
  launch(layer, spriteOf('ring', colour), [pose(at, 0.2), pose(at, reach / 36, 0, 0)], flight);
  const count = Math.min(14, Math.round(reach / 9));
  for (let index = 0; index < count; index++) {
    const angle = ((index + Math.random()) * 360) / count;
    const end = polar(reach * (0.7 + Math.random() * 0.6), angle, at);
    const keyframes = [pose(at, 1.4, angle), { opacity: 1, offset: 0.7 }, pose(end, 0.5, angle, 0)];
    launch(layer, spriteOf('shard', index % 3 ? colour : '#fff'), keyframes, flight);
  }
}
