/** What came on screen behind a dialog, where nothing can have the focus until that has closed. */
let waiting: HTMLElement | null = null;

const isFocusLost = (): boolean => document.activeElement === document.body;

/** An attachment for what a keyboard or screen reader should meet first on a new screen. */
export function takeFocus(element: HTMLElement): void {
  const isCovered = !element.closest('dialog') && document.querySelector('dialog[open]');
  if (isCovered) waiting = element;
  else element.focus({ preventScroll: true });
}

/** For when whatever had the focus has gone: the board takes it, or else the screen's title. */
export function regainFocus(): void {
  if (!isFocusLost()) return;
  const home =
    document.querySelector<HTMLElement>('main [data-cell][tabindex="0"]') ??
    document.querySelector<HTMLElement>('main h1[tabindex]');
  home?.focus({ preventScroll: true });
}

/** For when a dialog has gone. `opener` had the focus before it. */
export function returnFocus(opener: Element | null): void {
  const newcomer = waiting;
  waiting = null;
  if (newcomer?.isConnected) takeFocus(newcomer);
  else if (!opener?.isConnected) regainFocus();
  else if (isFocusLost() && opener instanceof HTMLElement) opener.focus();
}

/** Goes to the heading that has that `data-topic` or lies in it. The next Tab leads on from there. */
export function visitTopic(topic: string): void {
  const marked = document.querySelector<HTMLElement>(`[data-topic="${topic}"]`);
  const heading = marked?.querySelector('h2') ?? marked;
  heading?.focus({ preventScroll: true });
  (heading?.closest('section') ?? heading)?.scrollIntoView();
}
