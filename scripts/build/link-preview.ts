import type { Plugin } from 'vite';
import { PREVIEW } from './screenshots.ts';

export const DESCRIPTION =
  'Match gems in levels, puzzles, battles and a new game every day. It is free, has no ads or accounts, and plays offline.';

/** Many chat apps show a picture only if its address is whole, which `site` makes it. */
export function previewTags(site = ''): Record<string, string> {
  if (site && !/^https?:\/\/./.test(site)) {
    throw new Error(`SITE_URL must start with https:// or http://, but is "${site}".`);
  }
  return {
    'og:type': 'website',
    'og:title': 'GemMatch: a match-3 game',
    'og:description': DESCRIPTION,
    'og:image': site ? new URL(PREVIEW.file, site.replace(/\/?$/, '/')).href : PREVIEW.file,
    'og:image:width': String(PREVIEW.width),
    'og:image:height': String(PREVIEW.height),
    'og:image:alt': PREVIEW.label,
  };
}

/** There is no `og:url`, since an app would open that in place of the link to a game. */
export const linkPreview = (): Plugin => ({
  name: 'gemmatch:link-preview',
  transformIndexHtml: () =>
    [
      { name: 'description', content: DESCRIPTION },
      { name: 'twitter:card', content: 'summary_large_image' },
      ...Object.entries(previewTags(process.env.SITE_URL)).map(([property, content]) => ({
        property,
        content,
      })),
    ].map((attrs) => ({ tag: 'meta', attrs, injectTo: 'head' })),
});
