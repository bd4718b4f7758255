/**
 * What counts as a press, for the whole page. Pointers, keys and assistive technology all pass
 * through here first, and whatever was not meant goes no further. So a component's handler may take
 * every event that reaches it as one act, aimed at what was on screen when the gesture began.
 */

/** Presses closer in time than this are one flurry, as in a double click. In milliseconds. */
const FLURRY_GAP = 500;
/** How far a finger strays when it taps one spot twice, in pixels. */
const SAME_SPOT = 24;

const CONTROLS = 'a, button, input, label, summary, dialog, [role=dialog], [role=grid]';

/** Where and when a pointer went down or came up. */
interface Contact {
  readonly x: number;
  readonly y: number;
  readonly time: number;
}

interface Tap {
  readonly pointer: number;
  readonly down: Contact;
  readonly target: Element;
  readonly control: Element | null;
  /** `claimed`: a component acts on the pointer itself, so the click after it must not act again. */
  verdict: 'meant' | 'claimed' | 'refused';
  up?: Contact;
}

interface Flurry {
  /** A key's code, or the type of the event. */
  readonly source: string;
  readonly began: number;
  readonly latest: number;
}

/** The pointer's press whose click is still to come. */
let tap: Tap | null = null;
let lastMeantTap: Tap | null = null;
let flurry: Flurry | null = null;
let origin: EventTarget | null = null;

const contactOf = ({ clientX: x, clientY: y }: MouseEvent): Contact => ({
  x,
  y,
  time: performance.now(),
});

const follows = (earlier: Contact, later: Contact): boolean =>
  later.time - earlier.time < FLURRY_GAP &&
  Math.hypot(later.x - earlier.x, later.y - earlier.y) < SAME_SPOT;

const closest = ({ target }: Event, selector: string): Element | null =>
  target instanceof Element ? target.closest(selector) : null;

/** Marked by Arrival.svelte. */
const isUnseen = (event: Event): boolean => closest(event, '[data-arriving]') !== null;

function refuse(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function begin({ target }: Event, source: string): void {
  const now = performance.now();
  const earlier =
    flurry && flurry.source === source && now - flurry.latest < FLURRY_GAP ? flurry : null;
  flurry = { source, began: earlier?.began ?? now, latest: now };
  origin = target;
}

/** The second half of a double tap, whose first half has put something else under the finger. */
function isEcho(down: Contact, control: Element | null): boolean {
  const first = lastMeantTap;
  // A press that software made may have no position, and so no spot to share.
  if (!first?.control || (down.x === 0 && down.y === 0)) return false;
  return control !== first.control && follows(first.down, down);
}

function onpointerdown(event: PointerEvent): void {
  const isSecondFinger = !event.isPrimary && tap?.verdict === 'claimed' && !tap.up;
  if (isSecondFinger) return refuse(event);

  begin(event, 'pointer');
  const [down, control] = [contactOf(event), closest(event, CONTROLS)];
  const verdict = isUnseen(event) || isEcho(down, control) ? 'refused' : 'meant';
  tap = { pointer: event.pointerId, down, control, verdict, target: event.target as Element };
  if (verdict === 'meant') lastMeantTap = tap;
  else refuse(event);
}

function onpointerend(event: PointerEvent): void {
  if (tap && tap.pointer === event.pointerId) tap.up = contactOf(event);
}

/** A browser may nudge a finger's click from bare page onto a control, but never off a control. */
const endsWhereItBegan = ({ control, target }: Tap, click: Event): boolean =>
  control ? control === closest(click, CONTROLS) : target.isConnected;

/**
 * A click either ends a pointer's press, or is a whole press by a key or by assistive technology.
 * No field of the event tells which in every browser, but the first kind comes as a pointer lifts.
 */
function onclick(event: MouseEvent): void {
  const ending = tap?.up && follows(tap.up, contactOf(event)) ? tap : null;
  if (ending) {
    tap = null;
    if (ending.verdict !== 'meant' || !endsWhereItBegan(ending, event)) refuse(event);
    return;
  }
  begin(event, 'click');
  if (isUnseen(event)) refuse(event);
}

/** A held key may go on moving, scrolling or typing, and do nothing else. */
function mayRepeat(event: KeyboardEvent): boolean {
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || /^(Tab|Page)/.test(key)) return true;
  if (closest(event, 'input, textarea')) return event.target === origin;
  return key.startsWith('Arrow') ? !shiftKey : key === ' ' && !closest(event, CONTROLS);
}

function onkeydown(event: KeyboardEvent): void {
  if (event.repeat) return mayRepeat(event) ? undefined : refuse(event);
  begin(event, event.code);
  if (isUnseen(event) && (event.key === 'Enter' || event.key === ' ')) refuse(event);
}

/** Call it once, for the page. Returns a stop. */
export function watchPresses(): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener('pointerdown', onpointerdown, options);
  addEventListener('pointerup', onpointerend, options);
  addEventListener('pointercancel', onpointerend, options);
  addEventListener('click', onclick, options);
  addEventListener('keydown', onkeydown, options);
  return () => {
    listening.abort();
    tap = lastMeantTap = flurry = origin = null;
  };
}

/** Says that the pointer now down has been acted on, so its click is dropped. */
export function claimPress(): void {
  if (tap) tap.verdict = 'claimed';
}

/** What the latest press began on. Null until the player has pressed anything. */
export const pressOrigin = (): EventTarget | null => origin;

/** Milliseconds until a flurry of presses that was under way at `time` can be called over. */
export function flurryLeft(time: number): number {
  if (!flurry || flurry.began > time) return 0;
  return Math.max(0, flurry.latest + FLURRY_GAP - performance.now());
}
