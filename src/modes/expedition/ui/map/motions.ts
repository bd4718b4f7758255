/** How things arrive on the map. Each takes the length of its beat, and at 0 does not move. */
import { fleeting, type Motion } from '../../../../kit/animation/animate';
import { EASE_OUT } from '../../../../kit/animation/easing';
import type { Outline } from '../../../../kit/art/geometry';

/** The share of its beat after which a star lands. */
export const IMPACT = 0.55;

export const landing = (duration: number): Motion => ({
  keyframes: [
    { transform: 'translateY(-330%) scale(4.5) rotate(-140deg)', opacity: 0, easing: 'ease-in' },
    { opacity: 1, offset: 0.2 },
    { transform: 'translateY(0) scale(0.85) rotate(0)', offset: IMPACT, easing: 'ease-out' },
    { transform: 'translateY(0) scale(1.45) rotate(0)', offset: 0.75 },
    { transform: 'translateY(0) scale(1) rotate(0)', opacity: 1 },
  ],
  duration,
});

export const bumping = (duration: number): Motion => ({
  keyframes: [1, 1.3, 1].map((scale) => ({ transform: `scale(${scale})` })),
  duration,
});

export const dawning = (duration: number): Motion => ({
  keyframes: [{ opacity: 0 }, { opacity: 1 }],
  duration,
  curve: EASE_OUT,
});

export const blooming = (duration: number): Motion => ({
  keyframes: [
    { transform: 'scale(0.1)', easing: 'ease-out' },
    { transform: 'scale(1.35)', offset: 0.4, easing: 'ease-in-out' },
    { transform: 'scale(1)' },
  ],
  duration,
});

export const bursting = (duration: number, delay: number): Motion => ({
  keyframes: fleeting([
    { transform: 'scale(0.25) rotate(0)' },
    { opacity: 1, offset: 0.6 },
    { transform: 'scale(1) rotate(25deg)', opacity: 0 },
  ]),
  duration,
  delay,
  curve: EASE_OUT,
});

const STRIDE = 42;
const HOP = 9;

/** At an even pace along a way that is given in pixels, and ends where the walker rests. */
export function walking(way: Outline, duration: number): Motion {
  let whole = 0;
  const marks = way.map(([x, y], at) => {
    const [lastX, lastY] = way[Math.max(0, at - 1)];
    return (whole += Math.hypot(x - lastX, y - lastY));
  });
  if (whole === 0) return { keyframes: [], duration: 0 };
  const [endX, endY] = way[way.length - 1];
  const keyframes = way.map(([x, y], at) => {
    const offset = marks[at] / whole;
    const swing = Math.sin(offset * Math.ceil(whole / STRIDE) * Math.PI);
    // It steps down from one stone to the path, and up on to the next.
    const down = 30 * Math.min(1, marks[at] / STRIDE, (whole - marks[at]) / STRIDE);
    const lift = y - endY + down - HOP * Math.abs(swing);
    return { offset, transform: `translate(${x - endX}px, ${lift}px) rotate(${swing * 7}deg)` };
  });
  return { keyframes, duration };
}
