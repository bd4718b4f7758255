import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';

/** The page and all that it names. first-load.spec.ts shows that these give a playable board. */
export function firstBoardFiles(): string[] {
  const page = readFileSync('dist/index.html', 'utf8');
  const named = [...page.matchAll(/(?:src|href)="\.\/([^"]+\.(?:js|css))"/g)];
  return ['index.html', ...new Set(named.map(([, file]) => file))];
}

/** The build holds no picture but the icons and screenshots that are for installing. */
export function offlineAppFiles(): string[] {
  return readdirSync('dist', { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join('dist', file)).isFile() && !/\.(png|jpg)$/.test(file))
    .map((file) => file.replaceAll(sep, '/'));
}
