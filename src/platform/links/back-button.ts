/**
 * Makes Back close a dialog instead of leaving the game. The first dialog at an address splits its
 * history entry into a pair. The pair is never joined again, since going back by script would race
 * with the player's next link: Back and Forward step over its spare half instead.
 */
interface Half {
  readonly pair: number;
  readonly half: 'under' | 'over';
}

const currentHalf = (): Half | null => (history.state?.pair ? history.state : null);

let before: Half | null = null;
/** A new game may have rewritten the upper half's address since the split. */
let addressBefore = '';

function note(): void {
  [before, addressBefore] = [currentHalf(), location.href];
}

/** Call it as a dialog opens. */
export function catchBack(): void {
  if (currentHalf()?.half === 'over') return;
  const pair = Date.now();
  history.replaceState({ pair, half: 'under' } satisfies Half, '');
  history.pushState({ pair, half: 'over' } satisfies Half, '');
  note();
}

/** Changes the address without going anywhere. */
export function rewriteAddress(address: string | URL): void {
  history.replaceState(history.state, '', address);
  note();
}

function onpopstate(): void {
  const [from, to, address] = [before, currentHalf(), addressBefore];
  if (!to || from?.pair !== to.pair) return note();
  rewriteAddress(address);
  const dialog = document.querySelector<HTMLDialogElement>('dialog[open]');
  if (dialog) dialog.close();
  else history.go(to.half === 'under' ? -1 : 1);
}

export function watchBackButton(signal: AbortSignal): void {
  note();
  addEventListener('popstate', onpopstate, { signal });
}
