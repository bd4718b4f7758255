import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { documentCharts } from './page';

for (const [path, contents] of await documentCharts()) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  console.log(`Wrote ${path}`);
}
