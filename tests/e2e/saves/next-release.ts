import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DIST } from '../support/site';

export const isPicture = (name) => /\.(png|jpg)$/.test(name);

export const builtFiles = (build = DIST) =>
  readdirSync(build, { recursive: true }).filter((name) => statSync(join(build, name)).isFile());

/** The same game with every script at a new address, as after a real release. */
export function nextRelease(folder, build = DIST) {
  const rename = (text) => text.replaceAll('assets/', 'assets-next/');
  for (const name of builtFiles(build)) {
    const bytes = readFileSync(join(build, name));
    const text = rename(bytes.toString())
      .replace('<body>', '<body data-release="next">')
      .replace(/","url":"index\.html"/, 'next$&');
    const path = join(folder, rename(name));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, isPicture(name) ? bytes : text);
  }
  return folder;
}
