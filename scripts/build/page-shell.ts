import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { runnerImport, type Plugin } from 'vite';

const TILES = fileURLToPath(new URL('./tile-markup.ts', import.meta.url));

/** The tiles' drawings are the same on every device, so index.html comes with them. */
export function drawnTiles(): Plugin {
  return {
    name: 'gemmatch:drawn-tiles',
    async transformIndexHtml(html) {
      const { module } = await runnerImport<typeof import('./tile-markup')>(TILES, {
        plugins: [svelte()],
      });
      return html.replace('</body>', () => `${module.TILE_MARKUP}</body>`);
    },
  };
}

const START_CHECK = /<script src="[^"]*start-check\.js">/;
const GAME = /<script type="module"[^>]*><\/script>\s*/;

/**
 * Chromium does not read ahead in a page that has a security policy, so the game would not be asked
 * for until the start check had arrived. Being a module, it still runs after that.
 */
export function gameFetchedFirst(): Plugin {
  return {
    name: 'gemmatch:game-fetched-first',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html) {
        const [game] = GAME.exec(html) ?? [];
        if (!game || !START_CHECK.test(html)) throw new Error('index.html needs its two scripts.');
        return html.replace(game, '').replace(START_CHECK, (check) => game + check);
      },
    },
  };
}

/**
 * Chromium compiles a function when it is first called, on the main thread and at every start. With
 * this comment it compiles a whole file in the background, and keeps the result for the next start.
 */
export function compiledAhead(): Plugin {
  return {
    name: 'gemmatch:compiled-ahead',
    // Last, since it counts only as a file's first line and Vite adds one of its own.
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}
