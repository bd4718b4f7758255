import { fileURLToPath } from 'node:url';
import { runnerImport, type PluginOption } from 'vite';
import { VitePWA, type ManifestOptions } from 'vite-plugin-pwa';
import { compileMessages } from '../messages/compile.ts';
import { ICONS, installIcons } from './icons.ts';
import { DESCRIPTION, linkPreview } from './link-preview.ts';
import { contentSecurityPolicy } from './policy.ts';
import { SCREENSHOTS } from './screenshots.ts';

const NIGHT = '#0d0a1f';
const SHORTCUTS = fileURLToPath(new URL('./shortcuts.ts', import.meta.url));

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
const MANIFEST: Partial<ManifestOptions> = {
  name: 'GemMatch',
  short_name: 'GemMatch',
  description: DESCRIPTION,
  categories: ['games'],
  start_url: './',
  scope: './',
  display: 'standalone',
  background_color: NIGHT,
  theme_color: NIGHT,
  icons,
  screenshots: SCREENSHOTS.map(({ file, formFactor, width, height, label }) => ({
    src: file,
    sizes: `${width}x${height}`,
    type: 'image/jpeg',
    form_factor: formFactor,
    label,
  })),
  // Navigating the open window would reload its game. src/platform/offline/launches.ts follows a shortcut.
  launch_handler: { client_mode: 'focus-existing' },
};

/** What makes the build an app: a manifest, icons, a preview, a service worker and a security policy. */
export async function installableApp(): Promise<PluginOption[]> {
  // Imported by the configuration itself, every edit to a mode would restart the server.
  const { module } = await runnerImport<typeof import('./shortcuts')>(SHORTCUTS, {
    plugins: [compileMessages()],
  });
  const shortcuts = module.SHORTCUTS.map((each) => ({ ...each, icons: icons.slice(0, 1) }));
  return [
    installIcons(),
    linkPreview(),
    contentSecurityPolicy(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/platform/offline/worker',
      filename: 'sw.ts',
      // src/main.ts registers the worker, once the first screen is up.
      injectRegister: false,
      manifest: { ...MANIFEST, shortcuts },
      includeManifestIcons: false,
      injectManifest: {
        // Firefox 121 has no module service workers.
        rollupFormat: 'iife',
        // The large icons and the screenshots are fetched only on installing, by the browser.
        globPatterns: ['**/*.{html,js,css,json,svg}', ICONS[0].file],
      },
    }),
  ];
}
