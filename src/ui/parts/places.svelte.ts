/** Where the player was in each list and long page, for as long as the app runs. */
import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { useApp } from '../shell/app.svelte';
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

interface Place {
  top: number;
  /** The link that the player left by. Others with its address may have appeared above it. */
  exit?: { readonly href: string; readonly fromEnd: number };
}

const linksTo = (list: Element, href: string): HTMLAnchorElement[] =>
  [...list.querySelectorAll('a')].filter((link) => link.href === href);

/** Scrolls to `top`, and again as late parts of the list come in, until the player scrolls. */
function holdAt(top: number, scroller: Element, list: Element, signal: AbortSignal): void {
  let [heldTop, heldHeight] = [0, 0];
  function hold(): void {
    scroller.scrollTop = top;
    [heldTop, heldHeight] = [scroller.scrollTop, scroller.scrollHeight];
  }
  hold();
  if (top === 0) return;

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
    if (before || !start) holdAt(before?.top ?? 0, scroller, list, signal);
    else untrack(() => start(list));
    const exit = before?.exit && linksTo(list, before.exit.href).at(before.exit.fromEnd);
    if (exit) takeFocus(exit);

    const place: Place = { top: scroller.scrollTop };
    memory.set(name, place);

    function onclick({ target }: Event): void {
      const link = (target as Element).closest('a');
      if (!link || link.closest('header, nav')) return;
      const links = linksTo(list, link.href);
      place.exit = { href: link.href, fromEnd: links.indexOf(link) - links.length };
    }
    list.addEventListener('click', onclick, { signal });
    scroller.addEventListener('scroll', () => (place.top = scroller.scrollTop), { signal });
    return () => listening.abort();
  };
}
