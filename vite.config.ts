import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { oldestBrowsers } from './scripts/build/oldest-browsers.ts';
import { compiledAhead, drawnTiles, gameFetchedFirst } from './scripts/build/page-shell.ts';
import { installableApp } from './scripts/build/pwa.ts';
import { diagrams } from './scripts/diagrams/plugin.ts';
import { compileMessages } from './scripts/messages/compile.ts';
import { catalogues } from './scripts/messages/plugin.ts';

export default defineConfig({
  // Relative addresses let the build run from any host and sub-path.
  base: './',
  publicDir: 'static',
  plugins: [
    compileMessages(),
    catalogues(),
    svelte(),
    diagrams(),
    oldestBrowsers(),
    drawnTiles(),
    gameFetchedFirst(),
    compiledAhead(),
    installableApp(),
  ],
  build: {
    // The service worker fetches every file in advance, so there is nothing left to preload.
    modulePreload: false,
  },
  worker: { format: 'es' },
});
