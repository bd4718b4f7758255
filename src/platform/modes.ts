/** The modes, for the code below them. app/modes.ts provides the list as the program starts. */
import type { ModeId } from '../engine/game';
import type { Mode } from '../engine/mode';
import type { ModeData } from './mode-definition';

let modes: readonly ModeData[] = [];

export function provideModes(provided: readonly ModeData[]): void {
  modes = provided;
}

export const allModes = (): readonly ModeData[] => modes;

/** For an id from a link or from storage, which may be damaged or a later release's. */
export const findMode = (id: unknown): ModeData | undefined => modes.find((mode) => mode.id === id);

export function modeOf(id: ModeId): ModeData {
  const mode = findMode(id);
  if (!mode) throw new Error(`The list of modes has none called "${id}".`);
  return mode;
}

/** The first in the list, which a first visit opens. */
export const homeMode = (): ModeData => modes[0];

/** Rejects with a DownloadError if they have to be fetched and cannot be. */
export const loadRules = async (id: ModeId): Promise<Mode> => (await modeOf(id).load()).rules;
