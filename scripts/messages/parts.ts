/** The parts of the game. Each has a catalogue in every language, which is fetched along with it. */
import { readdirSync } from 'node:fs';

const foldersIn = (path: string): string[] =>
  readdirSync(path, { withFileTypes: true }).flatMap((each) =>
    each.isDirectory() ? each.name : [],
  );

/** Arcade is the first screen. The other modes put only their top-level files there. */
const MODE_PARTS = foldersIn('src/modes')
  .filter((mode) => mode !== 'arcade')
  .map((mode) => ({
    name: mode,
    include: foldersIn(`src/modes/${mode}`).map((folder) => `src/modes/${mode}/${folder}`),
  }));

const LATER_PARTS = [{ name: 'pages', include: ['src/pages'] }, ...MODE_PARTS];

/** Those whose messages do not come with the first screen. */
export const LATER_FOLDERS = LATER_PARTS.flatMap(({ include }) => include);

const SHELL = {
  name: 'shell',
  include: ['src'],
  exclude: LATER_FOLDERS.map((folder) => `${folder}/**`),
};

export const PARTS = [SHELL, ...LATER_PARTS];

/** Lingui adds `.po`. */
export const cataloguePath = (language: string, part: string): string =>
  `src/locales/${language}/${part}`;
