/**
 * The heroes, by class. Their heads are large, since on a phone they are no bigger than a gem. They
 * look and lead to the right, where the enemies stand.
 */
import type { Drawings } from '../../../../../kit/art/draw';
import { MAGE } from '../poses/mage';
import type { Poses } from '../poses/rig';
import { ROGUE } from '../poses/rogue';
import { WARRIOR } from '../poses/warrior';

export const POSES: Readonly<Partial<Record<string, Poses>>> = {
  mage: MAGE,
  warrior: WARRIOR,
  rogue: ROGUE,
};

export default { mage: MAGE.stand, warrior: WARRIOR.stand, rogue: ROGUE.stand } satisfies Drawings;
