import type { PluginOption } from 'vite';
import { VitePWA, type ManifestOptions } from 'vite-plugin-pwa';
import { OUTGOING_CACHE } from '../../src/ui/pwa/outgoing-release.ts';
import { ICONS, installIcons } from './icons.ts';
import { contentSecurityPolicy } from './policy.ts';

const NIGHT = '#0d0a1f';

const icons = ICONS.filter(({ purpose }) => purpose !== 'apple').map(({ file, size, purpose }) => ({
  src: file,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
}));

/**
 * There is no `id`: it would resolve against the origin, making all copies on one host one app.
 * Without it the id is the start address, which is as stable and knows the sub-path.
 */
export const MANIFEST: Partial<ManifestOptions> = {
  name: 'GemMatch',
  short_name: 'GemMatch',
  description: 'A match-3 game that works offline, with no ads and no account.',
  categories: ['games'],
  start_url: './',
  scope: './',
  display: 'standalone',
  background_color: NIGHT,
  theme_color: NIGHT,
  icons,
  // Launchers show only the first few.
  shortcuts: ['Daily', 'Battle', 'Classic', 'Zen', 'Timed'].map((name) => ({
    name,
    url: `./#/${name.toLowerCase()}`,
    icons: icons.slice(0, 1),
  })),
};

/** What makes the build an app: a manifest, icons, a service worker and a security policy. */
export function installableApp(): PluginOption {
  return [
    installIcons(),
    contentSecurityPolicy(),
    VitePWA({
      // src/ui/pwa/updates.svelte.ts registers the worker, once the first board is up.
      injectRegister: false,
      registerType: 'prompt',
      manifest: MANIFEST,
      includeManifestIcons: false,
      workbox: {
        // The large icons are fetched only on installing, and the browser keeps those itself.
        globPatterns: ['**/*.{html,js,css,json,svg}', ICONS[0].file],
        // So that a first visit can go offline, or outlast a deployment, with no reload.
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // Routes are in the hash. Other pages under the same path are not the game's to answer.
        navigateFallback: null,
        ignoreURLParametersMatching: [/.*/],
        runtimeCaching: [
          {
            urlPattern: /\/assets\/[^/]+$/,
            handler: 'CacheFirst',
            options: { cacheName: OUTGOING_CACHE },
          },
        ],
      },
    }),
  ];
}
