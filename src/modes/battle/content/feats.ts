import { msg } from '../../../engine/message';
import type { Feat } from '../rules/definitions';

export const FEATS: readonly Feat[] = [
  { id: 'make-special', name: msg('Make a special'), on: 'make' },
  { id: 'set-off-flame', name: msg('Set off a Flame'), on: 'setOff', if: { is: 'flame' } },
  { id: 'set-off-star', name: msg('Set off a Star'), on: 'setOff', if: { is: 'star' } },
  { id: 'chain-2', name: msg('Reach chain 2'), on: 'clear', if: { atLeast: 2 } },
  { id: 'four-alike', name: msg('Clear 4 of a colour'), on: 'collect', if: { atLeast: 4 } },
  { id: 'purple-strike', name: msg('Clear purple'), on: 'collect', if: { is: 'purple' } },
];
