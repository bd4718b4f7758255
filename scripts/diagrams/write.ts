import { writeFileSync } from 'node:fs';
import { drawCharts, pictureFile } from './charts';

for (const [id, svg] of Object.entries(await drawCharts())) writeFileSync(pictureFile(id), svg);
