import { CRYSTAL_CAVES } from './crystal-caves';
import { FROSTFIRE_RIFT } from './frostfire-rift';
import { HOLLOW_COURT } from './hollow-court';
import type { Backdrop } from './backdrop';

export const SCENES: Readonly<Record<string, Backdrop>> = {
  'crystal-caves': CRYSTAL_CAVES,
  'frostfire-rift': FROSTFIRE_RIFT,
  'hollow-court': HOLLOW_COURT,
};

/** An act may be added without scenery, and then it is set in the caves. */
export const sceneOf = (act: string): Backdrop => SCENES[act] ?? CRYSTAL_CAVES;
