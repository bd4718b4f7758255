/** What each listed mode adds to the command. It is found by file name, so the game never loads it. */
import '../app/modes';
import type { ModeCli } from '../platform/cli/mode-cli';
import { allModes } from '../platform/modes';

const found = Object.values(
  import.meta.glob<ModeCli | ModeCli[]>('../modes/*/cli/index.ts', {
    eager: true,
    import: 'default',
  }),
).flat();

export const MODES: readonly ModeCli[] = allModes().map(
  ({ id }) => found.find(({ mode }) => mode === id) ?? { mode: id },
);

export const PLAYED_BY_BOTS = MODES.filter(({ whyNoBots }) => !whyNoBots);

/** The flags of `simulate` that belong to one mode. */
export const MODE_FLAGS = MODES.flatMap(({ mode, simulation }) =>
  Object.entries(simulation?.flags ?? {}).map(([flag, value]) => ({ mode, flag, value })),
);
