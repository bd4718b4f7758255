/** Every screen has a `main`, and one that crashed leaves an alert. */
const SCREEN = 'main, [role="alert"]';

/** Resolves once the app has put a screen on the page. */
export function firstScreen(): Promise<void> {
  return new Promise((resolve) => {
    const observer = new MutationObserver(look);
    function look(): void {
      if (!document.querySelector(SCREEN)) return;
      observer.disconnect();
      resolve();
    }
    observer.observe(document.body, { childList: true, subtree: true });
    look();
  });
}
