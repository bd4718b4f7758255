/**
 * Wraps the import of something that the board can be played without, so that it is fetched just
 * after the board has been painted and never competes with it.
 */
export function afterPaint<Module>(load: () => Promise<Module>): () => Promise<Module> {
  return () =>
    new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))).then(load);
}
