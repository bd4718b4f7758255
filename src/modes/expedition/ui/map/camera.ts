/** Scrolls the caves from spot to spot, until the player takes over. */
import type { Place } from './moment';

/** What the camera needs of the map. */
export interface Viewport {
  /** The region that is shown, and the element that scrolls it. */
  readonly region: number;
  readonly scroller: Element;
  /** Shows another region, at that spot. */
  cutTo(place: Place): void;
}

interface Camera {
  panTo(place: Place, duration: number): void;
  stop(): void;
}

/** The share of the height, at the top and at the foot, that a spot is kept out of. */
const MARGIN = 0.22;

/** Slow to start, so that it follows the marker and does not lead it. */
const eased = (time: number): number => time ** 3 * (4 - 3 * time);

/** A browser's own smooth scroll takes no duration, so it could not keep pace with the marker. */
export function startCamera(viewport: Viewport): Camera {
  const following = new AbortController();
  const { signal } = following;
  let frame = 0;

  function stop(): void {
    following.abort();
    cancelAnimationFrame(frame);
  }
  for (const type of ['wheel', 'pointerdown', 'keydown'])
    addEventListener(type, stop, { signal, passive: true });

  function panTo(place: Place, duration: number): void {
    if (signal.aborted) return;
    cancelAnimationFrame(frame);
    if (place.region !== viewport.region) return viewport.cutTo(place);

    const { scroller } = viewport;
    const box = scroller.querySelector(`[data-spot="${place.spot}"]`)?.getBoundingClientRect();
    if (!box) return;
    const { top, height } = scroller.getBoundingClientRect();
    const offCentre = box.top + box.height / 2 - (top + height / 2);
    const slack = Math.max(0, height * (0.5 - MARGIN) - box.height / 2);
    const distance = Math.sign(offCentre) * Math.max(0, Math.abs(offCentre) - slack);
    const [from, start] = [scroller.scrollTop, performance.now()];

    frame = requestAnimationFrame(function step() {
      const time = Math.min(1, (performance.now() - start) / duration);
      scroller.scrollTop = from + distance * eased(time);
      if (time < 1) frame = requestAnimationFrame(step);
    });
  }

  return { panTo, stop };
}
