/** Where the player was in each list and long page, for as long as the app runs. */
import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { useApp } from '../app';
import { takeFocus } from './take-focus';

const memories = new WeakMap<object, Map<string, unknown>>();

/** Call it as a component starts. One that is mounted outside the app remembers nothing. */
function useMemory<Value>(): Map<string, Value> {
  const app = useApp() ?? {};
  if (!memories.has(app)) memories.set(app, new Map());
  return memories.get(app) as Map<string, Value>;
}

/** A choice, such as a tab or a month, that outlasts its component. */
export function remembered<Value>(name: string): { current: Value | undefined } {
  const memory = useMemory<Value | undefined>();
  let value = $state.raw(memory.get(name));
  return {
    get current() {
      return value;
    },
    set current(next) {
      memory.set(name, (value = next));
    },
  };
}

/** The link that the player left by. */
interface Exit {
  readonly href: string;
  /** Among the links with that address, since another may appear above it. */
  readonly fromEnd: number;
  /** How far down the list it lay, in pixels. */
  readonly depth: number;
}

interface Place {
  top: number;
  exit?: Exit;
}

const linksTo = (list: Element, href: string): HTMLAnchorElement[] =>
  [...list.querySelectorAll('a')].filter((link) => link.href === href);

const depthOf = (link: Element, scroller: Element): number =>
  link.getBoundingClientRect().top - scroller.getBoundingClientRect().top + scroller.scrollTop;

/** Scrolls to `top`, and again as late parts of the list come in, until the player scrolls. */
function holdAt(top: () => number, scroller: Element, list: Element, signal: AbortSignal): void {
  let [heldTop, heldHeight] = [0, 0];
  function hold(): void {
    scroller.scrollTop = top();
    [heldTop, heldHeight] = [scroller.scrollTop, scroller.scrollHeight];
  }
  hold();
  if (top() === 0) return;

  const growing = new ResizeObserver(hold);
  growing.observe(list);
  signal.addEventListener('abort', () => growing.disconnect());
  function onscroll(): void {
    if (scroller.scrollHeight === heldHeight && scroller.scrollTop !== heldTop)
      growing.disconnect();
  }
  scroller.addEventListener('scroll', onscroll, { signal });
}

interface Options {
  /** What scrolls, if not the list itself. */
  scrollerOf?: (list: Element) => Element | null;
  /** Chooses where to start when there is no place to go back to. Otherwise that is the top. */
  start?: (list: Element) => void;
}

/** An attachment that brings a list back as it was left: scrolled, and focused on the same link. */
export function keepPlace(name: string, { scrollerOf, start }: Options = {}): Attachment {
  const memory = useMemory<Place>();

  return (list) => {
    const scroller = scrollerOf?.(list) ?? list;
    const listening = new AbortController();
    const { signal } = listening;

    const before = memory.get(name);
    const { top = 0, exit } = before ?? {};
    const left = exit && linksTo(list, exit.href).at(exit.fromEnd);
    /** What was played may have added to the list, above the link. */
    const shift = (): number =>
      left?.isConnected && exit && top > 0 ? depthOf(left, scroller) - exit.depth : 0;

    if (before || !start) holdAt(() => top + shift(), scroller, list, signal);
    else untrack(() => start(list));
    if (left) takeFocus(left);

    const place: Place = { top: scroller.scrollTop };
    memory.set(name, place);

    function onclick({ target }: Event): void {
      const link = (target as Element).closest('a');
      if (!link || link.closest('header, nav')) return;
      const links = linksTo(list, link.href);
      const fromEnd = links.indexOf(link) - links.length;
      place.exit = { href: link.href, fromEnd, depth: depthOf(link, scroller) };
    }
    list.addEventListener('click', onclick, { signal });
    scroller.addEventListener('scroll', () => (place.top = scroller.scrollTop), { signal });
    return () => listening.abort();
  };
}
