import { defineConfig, type Plugin } from 'vite';
import { compileMessages } from './scripts/messages/compile.ts';

/** A mode's definition can load its screens and sounds. The command never asks it to. */
export const withoutScreens: Plugin = {
  name: 'without-screens',
  resolveDynamicImport: (path) => (/\/(ui|audio)\b|\.svelte$/.test(path) ? false : null),
};

/** The `gemmatch` command, bundled with its libraries so that the package depends on nothing. */
export default defineConfig({
  publicDir: false,
  plugins: [withoutScreens, compileMessages()],
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20',
    outDir: 'dist-cli',
    rolldownOptions: {
      output: {
        entryFileNames: 'gemmatch.js',
        // Chunks stay beside the entry, because the command finds the game from its own address.
        chunkFileNames: '[name].js',
        // V8 folds a `const` into the hot loops of the rules, and cannot do so with a `var`.
        topLevelVar: false,
      },
    },
  },
});
