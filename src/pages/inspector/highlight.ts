/** Highlights the active states in a picture drawn by scripts/diagrams/svg.ts. */
import { stateNames } from '../../../machines/state-name';
import type { Watched } from './watch.svelte';

/** Returns the box of an active state that the last event entered, if it entered any. */
export function highlight(picture: Element, watched: Watched | undefined): Element | null {
  const states = watched ? stateNames(watched.snapshot.value) : [];
  const passed = watched?.route.slice(1, -1).flat() ?? [];
  const newest = states.find((state) => !watched?.route[0]?.includes(state));
  let active: Element | null = null;

  for (const box of picture.querySelectorAll<SVGElement>('[data-node]')) {
    const { node = '' } = box.dataset;
    const isActive = states.includes(node);
    const isOnTheWay =
      passed.includes(node) || states.some((state) => state.startsWith(`${node}.`));
    if (node === newest) active = box;
    box.classList.toggle('active', isActive);
    box.classList.toggle('visited', !isActive && isOnTheWay);
  }
  for (const arrow of picture.querySelectorAll<SVGElement>('[data-transitions]')) {
    const ids = arrow.dataset.transitions?.split(' ') ?? [];
    arrow.classList.toggle(
      'taken',
      ids.some((id) => watched?.taken.includes(id)),
    );
  }
  return active;
}

/**
 * Scrolls as little as will show a state. Its parent is shown whole if there is room, so the view
 * stands still through a cascade.
 */
export function keepInView(box: Element, viewport: Element): void {
  const view = viewport.getBoundingClientRect();
  const parentName = box.getAttribute('data-node')?.split('.').slice(0, -1).join('.');
  const parent = viewport.querySelector(`[data-node="${parentName}"]`)?.getBoundingClientRect();
  const fits = parent && parent.height <= view.height && parent.width <= view.width;
  const area = fits ? parent : box.getBoundingClientRect();
  // Short of the edge, so that the arrows around the state show too.
  const margin = (room: number): number => Math.min(room / 2, fits ? 0 : 140);
  const shift = (start: number, size: number, viewStart: number, viewSize: number): number => {
    const room = viewSize - size;
    const offset = start - viewStart;
    return offset - Math.min(Math.max(offset, margin(room)), room - margin(room));
  };
  viewport.scrollLeft += shift(area.left, area.width, view.left, viewport.clientWidth);
  viewport.scrollTop += shift(area.top, area.height, view.top, viewport.clientHeight);
}
