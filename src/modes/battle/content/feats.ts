import { fill, msg } from '../../../engine/message';
import type { Feat } from '../rules/definitions';

const chainOf = (length: number): Feat => ({
  id: `chain-${length}`,
  name: fill(msg('Make a chain of {length, number}'), { length }),
  shortName: fill(msg('chain {length, number}', 'Short for making a chain'), { length }),
  on: 'clear',
  if: { atLeast: length },
});

const alike = (id: string, count: number): Feat => ({
  id,
  name: fill(msg('Clear {count, plural, one {# gem} other {# gems}} of one colour at once'), {
    count,
  }),
  shortName: fill(msg('{count, number} of a colour'), { count }),
  on: 'collect',
  if: { atLeast: count },
});

export const FEATS: readonly Feat[] = [
  {
    id: 'make-special',
    name: msg('Make a special gem'),
    shortName: msg('special', 'Short for making a special gem'),
    on: 'make',
  },
  {
    id: 'set-off-flame',
    name: msg('Set off a Flame Gem'),
    shortName: msg('Flame', 'Short for setting off a Flame Gem'),
    on: 'setOff',
    if: { is: 'flame' },
  },
  {
    id: 'set-off-star',
    name: msg('Set off a Star Gem'),
    shortName: msg('Star', 'Short for setting off a Star Gem'),
    on: 'setOff',
    if: { is: 'star' },
  },
  chainOf(2),
  alike('four-alike', 4),
  {
    id: 'purple-strike',
    name: msg('Clear purple gems'),
    shortName: msg('purple', 'Short for clearing purple gems'),
    on: 'collect',
    if: { is: 'purple' },
  },
];
