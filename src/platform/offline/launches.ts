/** The manifest has a launch focus the open window. Taking it to the right place is left to us. */

declare global {
  interface Window {
    readonly launchQueue?: {
      setConsumer(consumer: (launch: { readonly targetURL?: string }) => void): void;
    };
  }
}

function follow({ targetURL }: { readonly targetURL?: string }): void {
  // The app's own icon asks for nothing in particular, so what is on screen stays.
  if (!targetURL || targetURL === new URL('.', location.href).href) return;
  // The same address can be another game by now, as the Daily is after midnight.
  if (targetURL === location.href) dispatchEvent(new HashChangeEvent('hashchange'));
  else location.assign(targetURL);
}

export function followLaunches(): void {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // Chrome hands the last launch over again after a reload, when the player may have moved on.
  if (arrival?.type === 'reload') window.launchQueue?.setConsumer(() => {});
  window.launchQueue?.setConsumer(follow);
}
