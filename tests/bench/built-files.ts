import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { languageOfFile } from '../../src/platform/offline/worker/kept-language';

/** The page and all that it names. first-load.spec.ts shows that these give a playable board. */
export function firstBoardFiles(build = 'dist'): string[] {
  const page = readFileSync(join(build, 'index.html'), 'utf8');
  const named = [...page.matchAll(/(?:src|href)="\.\/([^"]+\.(?:js|css))"/g)];
  return ['index.html', ...new Set(named.map(([, file]) => file))];
}

/** In its largest language. The build holds no picture but the icons and screenshots for installing. */
export function offlineAppFiles(build = 'dist'): string[] {
  const files = readdirSync(build, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(build, file)).isFile() && !/\.(png|jpg)$/.test(file))
    .map((file) => file.replaceAll(sep, '/'));
  const bytesOf = (some: string[]): number =>
    some.reduce((sum, file) => sum + gzipSync(readFileSync(join(build, file))).length, 0);
  const inEach = [...new Set(files.map(languageOfFile))].map((code) =>
    files.filter((file) => [undefined, code].includes(languageOfFile(file))),
  );
  return inEach.toSorted(
    (a, b) => bytesOf(b.filter(languageOfFile)) - bytesOf(a.filter(languageOfFile)),
  )[0];
}
