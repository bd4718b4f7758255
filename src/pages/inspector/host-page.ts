/** What the inspector does to the page around it. */
import { focusBoard } from '../../kit/play/shortcuts';
import { rewriteAddress } from '../../platform/links/back-button';

/** So that a reload does not bring the inspector back. The route, in the hash, is left alone. */
export function forgetInspectFlag(): void {
  const address = new URL(location.href);
  if (!address.searchParams.has('inspect')) return;
  address.searchParams.delete('inspect');
  rewriteAddress(address);
}

/** The board if there is one, and otherwise the page's title. */
export function focusAfterClosing(): void {
  document.querySelector<HTMLElement>('h1[tabindex]')?.focus({ preventScroll: true });
  focusBoard();
}

/** A sheet can leave the game too little room, and then the board is the part to keep in view. */
export function showBoard(): void {
  document.querySelector('[role="grid"][data-state]')?.scrollIntoView({ block: 'nearest' });
}
