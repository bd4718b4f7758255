/** When a trigger fires, by its moment, its condition and its counter. Sentences follow each. */
import { msg } from '../../../../engine/message';
import type { Bounds } from '../figures';
import type { Bearer, Clauses } from '../shapes';

/** What the player does is heard by both sides. */
const SHARED: Clauses<Bounds> = {
  fightStart: msg('At the start of each fight:'),
  cast: msg('When you cast an ability:'),
  'cast every': msg('For every {every, plural, one {# ability} other {# abilities}} you cast:'),
  'cast surge': msg('When you spend a Surge:'),
  combo: msg('When you finish a combo:'),
  'combo every': msg('For every {every, plural, one {# combo} other {# combos}} you finish:'),
  'clear every': msg('Every {every, plural, one {# time} other {# times}} you clear gems:'),
  'clear low': msg('When you clear a gem in the bottom row:'),
  'clear atLeast': msg('Each time your chain grows to {least, number} or more:'),
  'collect red': msg('When you clear red gems:'),
  'collect orange': msg('When you clear orange gems:'),
  'collect green': msg('When you clear green gems:'),
  'collect blue': msg('When you clear blue gems:'),
  'collect purple': msg('When you clear purple gems:'),
  'collect red atLeast': msg(
    'When you clear at least {least, plural, one {# red gem} other {# red gems}} at once:',
  ),
  'collect tide atLeast': msg(
    'When you clear at least {least, plural, one {# cyan gem or # blue gem} other {# cyan gems or # blue gems}} at once:',
  ),
  make: msg('When your match makes a special gem:'),
  'make every': msg(
    'For every {every, plural, one {# special gem} other {# special gems}} your matches make:',
  ),
  'setOff flame': msg('When you set off a Flame Gem:'),
  'clearReward multiplier': msg('When you clear a Multiplier:'),
  'clearReward wildcard': msg('When you clear a Wildcard:'),
  'clearReward rainbow': msg('When you clear a Rainbow:'),
};

export const HEADINGS: Readonly<Record<Bearer, Clauses<Bounds>>> = {
  you: {
    ...SHARED,
    pickUp: msg('When you take this relic:'),
    turnStart: msg('At the start of your turn:'),
    'turnStart every': msg('Every {every, plural, one {# turn} other {# turns}}:'),
    struck: msg('When an enemy attacks you:'),
    'while healthPercent atMost': msg('While you have {most, number}% of your health or less:'),
  },
  it: {
    ...SHARED,
    turnStart: msg('At the start of its turn:'),
    'turnEnd every': msg('After every {every, plural, one {# turn} other {# turns}} of its own:'),
    struck: msg('When one of your abilities hits it:'),
    'hurt healthPercent atMost': msg(
      'When a hit leaves it with {most, number}% of its health or less:',
    ),
    fall: msg('When you defeat it:'),
    enemyFall: msg('When you defeat one of its allies:'),
  },
};

/** A trigger that reads badly as a heading and clauses has one message, by its whole shape. */
export const WHOLE_TRIGGERS: Readonly<Record<Bearer, Clauses<Bounds>>> = {
  you: {},
  it: {
    'hurt shaken atLeast: status stun self stun': msg(
      'Deal {least, number} damage to it while it chants to stun it, which cancels the attack it is preparing. Burn and Poison do not count.',
    ),
    'clear atLeast: status stun self stun': msg(
      'Make a chain of {least, number} or more to stun it, so that it loses its next move.',
    ),
    'combo: cleanse armour': msg('Finish a combo to break its Armour.'),
    'clear low: cleanse burrowed': msg('Clear a gem in the bottom row to bring it back up.'),
  },
};
