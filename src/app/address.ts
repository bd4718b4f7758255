import { fromCallback } from 'xstate';
import type { ShowRoute } from '../../machines/app';
import { rewriteAddress, watchBackButton } from '../platform/links/back-button';
import { parseRoute, printRoute } from '../platform/links/routes';

/** The address bar, as an actor. */
export const address = fromCallback<ShowRoute, undefined>(({ sendBack, receive }) => {
  const navigate = (): void => sendBack({ type: 'NAVIGATE', route: parseRoute(location.hash) });

  // A link to the address already showing fires no hashchange, yet must work: after midnight
  // "Daily" is another game, and after a fault "Classic" is the way on.
  function onclick(event: MouseEvent): void {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    if (link?.href !== location.href) return;
    event.preventDefault();
    navigate();
  }

  const listening = new AbortController();
  addEventListener('hashchange', navigate, { signal: listening.signal });
  addEventListener('click', onclick, { signal: listening.signal });
  watchBackButton(listening.signal);
  receive(({ route }) => rewriteAddress(printRoute(route)));
  return () => listening.abort();
});
