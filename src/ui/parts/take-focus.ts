/** An attachment for what a keyboard or screen reader should meet first on a new screen. */
export function takeFocus(element: HTMLElement): void {
  element.focus({ preventScroll: true });
}
