import type { Plugin } from 'vite';

/** static/start-check.js knows them by their features, so change it along with these. */
const OLDEST_BROWSERS = { Safari: '16.4', Chrome: '110', Firefox: '121' } as const;

export const OLDEST_IN_WORDS = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
  Object.entries(OLDEST_BROWSERS).map(([name, version]) => `${name} ${version}`),
);

const TARGETS = Object.entries({ ...OLDEST_BROWSERS, iOS: OLDEST_BROWSERS.Safari }).map(
  ([name, version]) => name.toLowerCase() + version,
);

/** Compiles scripts and styles for the oldest browsers, and names them in index.html. */
export function oldestBrowsers(): Plugin {
  return {
    name: 'gemmatch:oldest-browsers',
    config: () => ({ build: { target: TARGETS, cssTarget: TARGETS } }),
    transformIndexHtml: (html) => html.replace('%OLDEST_BROWSERS%', OLDEST_IN_WORDS),
  };
}
