/** What an enemy's moves, traits and statuses do, by the shape of each effect. */
import { msg } from '../../../../engine/message';
import type { Figures } from '../figures';
import type { Clauses } from '../shapes';

export const ENEMY_CLAUSES: Clauses<Figures> = {
  'damage you': msg('It deals {amount} damage to you.'),
  'damage you repeated': msg(
    'It hits you {times, plural, one {# time} other {# times}} for {amount} damage each.',
  ),
  'damage fire self': msg('It takes {amount} fire damage, which block cannot stop.'),
  'damage poison self': msg('It takes {amount} poison damage, which block cannot stop.'),
  block: msg('It gains {amount} block.'),
  'heal self per gems': msg('It regains {factor, number} health for each of those gems.'),
  'heal weakest': msg(
    'It restores up to {amount} health to the most wounded enemy, which may be itself.',
  ),
  'status turns you': msg(
    'It gives you {status} for {count, plural, one {# turn} other {# turns}}.',
  ),
  'status points you': msg('It gives you {amount} {status}.'),
  'status stun self': msg('It is stunned, and loses its next move.'),
  'status single self': msg('It gets {status}.'),
  'status turns self': msg('It gets {status} for {count, plural, one {# turn} other {# turns}}.'),
  'status points self': msg('It gets {amount} {status}.'),
  cleanse: msg('It loses {status}.'),
  lock: msg(
    'It locks {count, plural, one {# column} other {# columns}} for {turns, plural, one {# turn} other {# turns}}, so that you cannot swap gems there.',
  ),
  'lock named': msg(
    'It locks {count, plural, one {column {columns}} other {columns {columns}}} for {turns, plural, one {# turn} other {# turns}}, so that you cannot swap gems there.',
  ),
  fuse: msg(
    'It lights a fuse on a gem. Clear that gem within {turns, plural, one {# turn} other {# turns}}, or you take {amount} damage.',
  ),
  'steal named': msg('It steals up to {amount} of your {pool} mana.'),
  drain: msg('It takes away all your Surges and Overcharge.'),
  dispel: msg('It cancels every combo you have begun.'),
  dull: msg('It turns every Flame Gem, Star Gem and Multiplier on the board into a plain gem.'),
  'scale double': msg('Its {ability} deals double damage to you.'),
  scale: msg('Its {ability} deals {factor, number}× damage to you.'),
};
