/** Fits text into a small box by measuring it, since a count of letters holds for no two languages. */
import { flushSync } from 'svelte';
import type { Attachment } from 'svelte/attachments';

export interface Squeeze {
  /** 0 if everything fits. The component decides what gives way at each further step. */
  readonly step: number;
  readonly box: Attachment<HTMLElement>;
}

type Spills = (box: HTMLElement) => boolean;

export const isTooWide: Spills = (box) => box.scrollWidth > box.clientWidth;

/** Letters stand a little proud of tightly set lines. */
const OVERHANG = 3;

export const isTooTall: Spills = (box) => box.scrollHeight > box.clientHeight + OVERHANG;

/** Its queries can show or hide some of a box's contents, while the box keeps its size. */
function containerOf({ parentElement: parent }: Element): Element | null {
  if (!parent) return null;
  return getComputedStyle(parent).containerType === 'size' ? parent : containerOf(parent);
}

/** Finds the first step at which the box holds its contents, again whenever they or it change. */
export function useSqueeze(lastStep: number | (() => number), spills: Spills): Squeeze {
  let step = $state(0);

  function box(element: HTMLElement): () => void {
    let frame = 0;
    let watched: Element[] = [];
    let fitted = { sizes: '', letters: 0 };
    const sizes = (): string => watched.map((each) => [each.clientWidth, each.clientHeight]).join();
    const letters = (): number => element.textContent.length;

    function fit(from = 0): void {
      if (!element.isConnected) return;
      if (step > from) flushSync(() => (step = from));
      const last = typeof lastStep === 'number' ? lastStep : lastStep();
      while (step < last && spills(element)) flushSync(() => step++);
      contents.takeRecords();
      fitted = { sizes: sizes(), letters: letters() };
    }

    const contents = new MutationObserver((changes) => {
      // Each step that is tried costs a layout, and a figure that has only changed frees no room.
      const isReworded = changes.every(({ type }) => type === 'characterData');
      fit(isReworded && letters() === fitted.letters ? step : 0);
    });
    // On the next frame, because an observer may not resize what it observes.
    const size = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      if (sizes() !== fitted.sizes) frame = requestAnimationFrame(() => fit());
    });

    contents.observe(element, { subtree: true, childList: true, characterData: true });
    // Both measure, so they wait until the rest of the screen has changed too.
    queueMicrotask(() => {
      if (!element.isConnected) return;
      watched = [element, containerOf(element) ?? element];
      fit();
      for (const each of watched) size.observe(each);
    });
    return () => {
      cancelAnimationFrame(frame);
      contents.disconnect();
      size.disconnect();
    };
  }

  return {
    get step() {
      return step;
    },
    box,
  };
}
