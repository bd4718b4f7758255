/**
 * What counts as a press, for the whole page. Pointers, keys and assistive technology all pass
 * through here first, and whatever was not meant goes no further. So a component's handler may take
 * every event that reaches it as one act, aimed at what was on screen when the gesture began.
 */

/** Presses closer in time than this are one burst, as in a double click. In milliseconds. */
const BURST_GAP = 500;
/** How far a finger strays when it taps one spot twice, in pixels. */
const SAME_SPOT = 24;
/** No press waits this long to be heard, in milliseconds. */
const LONGEST_STALL = 20_000;

// eslint-disable-next-line gemmatch/no-loose-text -- a selector
const CONTROLS = 'a, button, input, label, summary, dialog, [role=dialog], [role=grid]';
// eslint-disable-next-line gemmatch/no-loose-text -- a selector
const FIELDS = 'input, textarea';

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

interface Burst {
  /** A key's code, or the type of the event. */
  readonly source: string;
  readonly began: number;
  readonly latest: number;
}

/** When something new on screen began to take presses. */
interface Guard {
  /** Keys and assistive technology need only that it is there. */
  readonly opened: number;
  /** A pointer is aimed by eye. Infinity until it has been drawn. */
  drawn: number;
  /** The tap that brought it. */
  readonly cause: Tap | null;
}

const guards = new WeakMap<Element, Guard>();

/** The pointer's press whose click is still to come. */
let tap: Tap | null = null;
let lastMeantTap: Tap | null = null;
let burst: Burst | null = null;
let origin: EventTarget | null = null;

/** When the press was made, which on a stalled page is long before it is heard. */
function timeOf({ timeStamp }: Event): number {
  const now = performance.now();
  // A stamp from another clock, as after a device's sleep, must not lock the player out.
  return timeStamp <= now && now - timeStamp < LONGEST_STALL ? timeStamp : now;
}

const contactOf = (event: MouseEvent): Contact => ({
  x: event.clientX,
  y: event.clientY,
  time: timeOf(event),
});

/** A press that software made may have no position. */
const isAimed = ({ x, y }: Contact): boolean => x !== 0 || y !== 0;

const follows = (earlier: Contact, later: Contact): boolean =>
  later.time - earlier.time < BURST_GAP &&
  Math.hypot(later.x - earlier.x, later.y - earlier.y) < SAME_SPOT;

const closest = ({ target }: Event, selector: string): Element | null =>
  target instanceof Element ? target.closest(selector) : null;

/** Whether a press was made before its target can have been seen. `down` is a pointer's. */
function isUnseen(event: Event, down?: Contact): boolean {
  // Marked by Arrival.svelte.
  if (closest(event, '[data-arriving]')) return true;
  const guarded = closest(event, '[data-guarded]');
  const guard = guarded && guards.get(guarded);
  if (!guard) return false;
  const { opened, drawn, cause } = guard;
  if (!down || !isAimed(down)) return timeOf(event) < opened;
  // A player who has been kept waiting taps again, and that finger may be falling as it appears.
  return down.time < drawn || (!!cause && follows({ ...cause.down, time: drawn }, down));
}

function refuse(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function begin(event: Event, source: string): void {
  const time = timeOf(event);
  const earlier =
    burst && burst.source === source && time - burst.latest < BURST_GAP ? burst : null;
  burst = { source, began: earlier?.began ?? time, latest: time };
  origin = event.target;
}

/** The second half of a double tap, whose first half has put something else under the finger. */
function isEcho(down: Contact, control: Element | null): boolean {
  const first = lastMeantTap;
  if (!first?.control || !isAimed(down)) return false;
  return control !== first.control && follows(first.down, down);
}

function onpointerdown(event: PointerEvent): void {
  const isSecondFinger = !event.isPrimary && tap?.verdict === 'claimed' && !tap.up;
  if (isSecondFinger) return refuse(event);

  begin(event, 'pointer');
  const [down, control] = [contactOf(event), closest(event, CONTROLS)];
  const verdict = isUnseen(event, down) || isEcho(down, control) ? 'refused' : 'meant';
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
  if (closest(event, FIELDS)) return event.target === origin;
  return key.startsWith('Arrow') ? !shiftKey : key === ' ' && !closest(event, CONTROLS);
}

function onkeydown(event: KeyboardEvent): void {
  if (event.repeat) return mayRepeat(event) ? undefined : refuse(event);
  begin(event, event.code);
  // Typing ahead into a field is meant.
  const isPress = (event.key === 'Enter' || event.key === ' ') && !closest(event, FIELDS);
  if (isPress && isUnseen(event)) refuse(event);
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
    tap = lastMeantTap = burst = origin = null;
  };
}

function setGuard(element: Element, guard: Guard): void {
  guards.set(element, guard);
  element.setAttribute('data-guarded', '');
}

/** Refuses, within an element, the presses that have been made so far and are yet to be heard. */
export function refuseEarlierPresses(element: Element): void {
  const now = performance.now();
  setGuard(element, { opened: now, drawn: now, cause: null });
}

/**
 * An attachment for a dialog or a question. It takes no press that was made before it was drawn,
 * nor a quick one on the spot that opened it. Any other works at once: the player asked for it.
 */
export function guardArrival(element: Element): () => void {
  const isCause = burst?.source === 'pointer' && lastMeantTap?.target.isConnected;
  const guard = {
    opened: performance.now(),
    drawn: Infinity,
    cause: isCause ? lastMeantTap : null,
  };
  setGuard(element, guard);
  // Its first report comes between layout and paint, later than an animation frame's.
  const drawing = new ResizeObserver(() => {
    guard.drawn = performance.now();
    drawing.disconnect();
  });
  drawing.observe(element);
  return () => drawing.disconnect();
}

/** Says that the pointer now down has been acted on, so its click is dropped. */
export function claimPress(): void {
  if (tap) tap.verdict = 'claimed';
}

/** What the latest press began on. Null until the player has pressed anything. */
export const pressOrigin = (): EventTarget | null => origin;

/** Milliseconds until a burst of presses that was under way at `time` can be called over. */
export function timeUntilQuiet(time: number): number {
  if (!burst || burst.began > time) return 0;
  return Math.max(0, burst.latest + BURST_GAP - performance.now());
}
