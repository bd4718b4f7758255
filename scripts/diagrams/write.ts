import { writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';

const { module } = await runnerImport<typeof import('./charts')>('./scripts/diagrams/charts.ts');
for (const [id, svg] of Object.entries(await module.drawCharts())) {
  writeFileSync(module.pictureFile(id), svg);
}
