import { defineConfig } from 'vite';

/** The `gemmatch` command, bundled with its libraries so that the package depends on nothing. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20',
    outDir: 'dist-cli',
    // Chunks stay beside the entry, because the command finds the game from its own address.
    rolldownOptions: { output: { entryFileNames: 'gemmatch.js', chunkFileNames: '[name].js' } },
  },
});
