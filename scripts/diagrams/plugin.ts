import { fileURLToPath } from 'node:url';
import { runnerImport, type Plugin } from 'vite';

const NAME = 'virtual:diagrams';
const CHARTS = fileURLToPath(new URL('./charts.ts', import.meta.url));

/** Draws the machines during the build, so the app gets the pictures and not the layout library. */
export function diagrams(): Plugin {
  return {
    name: 'gemmatch:diagrams',
    resolveId: (id) => (id === NAME ? `\0${NAME}` : null),
    async load(id) {
      if (id !== `\0${NAME}`) return null;
      // Imported by the configuration itself, every edit to a rule would restart the server.
      const { module, dependencies } = await runnerImport<typeof import('./charts')>(CHARTS);
      for (const file of dependencies) this.addWatchFile(file);
      return `export default ${JSON.stringify(await module.drawCharts())};`;
    },
  };
}
