import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { oldestBrowsers } from './scripts/build/oldest-browsers.ts';
import { installableApp } from './scripts/build/pwa.ts';
import { diagrams } from './scripts/diagrams/plugin.ts';

export default defineConfig({
  // Relative addresses let the build run from any host and sub-path.
  base: './',
  publicDir: 'static',
  plugins: [svelte(), diagrams(), oldestBrowsers(), installableApp()],
  build: {
    // The service worker fetches every file anyway, so the first screen need not list them to preload.
    modulePreload: false,
    // It does have to name every style sheet and each part that it fetches, so the names are short.
    rolldownOptions: {
      optimization: { inlineConst: { mode: 'all', pass: 2 } },
      output: { assetFileNames: 'assets/[hash][extname]', chunkFileNames: 'assets/[hash].js' },
    },
  },
  worker: { format: 'es' },
});
