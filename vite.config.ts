import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { installableApp } from './scripts/build/pwa.ts';
import { diagrams } from './scripts/diagrams/plugin.ts';

export default defineConfig({
  // Relative addresses let the build run from any host and sub-path.
  base: './',
  publicDir: 'static',
  plugins: [svelte(), diagrams(), installableApp()],
  worker: { format: 'es' },
  build: {
    target: 'es2023',
    // Lazy parts come from the service worker's cache, so a list to preload them is dead weight.
    modulePreload: false,
    rolldownOptions: {
      // The entry lists every lazy style sheet, so their names count against the first load.
      output: { assetFileNames: 'assets/[hash][extname]' },
      // Only lazy screens use these parts of Svelte, and this lets them go there. Other parts of
      // its runtime do have side effects, so the list cannot be all of it.
      treeshake: {
        moduleSideEffects: [
          {
            test: /svelte.*dom\/(blocks\/await|elements\/bindings\/input)\.js/,
            sideEffects: false,
          },
        ],
      },
    },
  },
});
