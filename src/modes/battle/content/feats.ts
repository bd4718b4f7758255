import type { Feat } from '../rules/definitions';

export const FEATS: readonly Feat[] = [
  { id: 'make-special', name: 'Make a special', on: 'make' },
  { id: 'set-off-flame', name: 'Set off a Flame', on: 'setOff', if: { is: 'flame' } },
  { id: 'set-off-star', name: 'Set off a Star', on: 'setOff', if: { is: 'star' } },
  { id: 'chain-2', name: 'Reach chain 2', on: 'clear', if: { atLeast: 2 } },
  { id: 'four-alike', name: 'Clear 4 of a colour', on: 'collect', if: { atLeast: 4 } },
  { id: 'purple-strike', name: 'Clear purple', on: 'collect', if: { is: 'purple' } },
];
