/** The only benchmark that fails on a miss: sizes are the same on every machine. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { firstBoardFiles, offlineAppFiles } from './built-files';
import { report } from './report';

// They are there to catch accidents. The first screen is all of Arcade, with its caves and the
// drawings of the tiles.
const LIMITS = [
  { what: 'The first screen', files: firstBoardFiles(), kilobytes: 200 },
  { what: 'The whole offline app', files: offlineAppFiles(), kilobytes: 750 },
];

for (const { what, files, kilobytes } of LIMITS) {
  const sizes = files.map(
    (file) => gzipSync(readFileSync(join('dist', file)), { level: 9 }).length,
  );
  const total = sizes.reduce((sum, size) => sum + size, 0) / 1000;
  const met = total <= kilobytes;
  report(what, `${total.toFixed(1)} kB gzip in ${files.length} files`, {
    text: `${kilobytes} kB or less`,
    met,
  });
  if (met) continue;
  files.forEach((file, index) => console.log(`${String(sizes[index]).padStart(9)} ${file}`));
  process.exitCode = 1;
}
