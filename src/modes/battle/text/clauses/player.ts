/** What the player's abilities, combos, relics and choices do, by the shape of each effect. */
import { msg } from '../../../../engine/message';
import type { Figures } from '../figures';
import type { Clauses } from '../shapes';

const DAMAGE: Clauses<Figures> = {
  'damage physical target': msg('Deal {amount} damage to your target.'),
  'damage fire target': msg('Deal {amount} fire damage to your target.'),
  'damage ice target': msg('Deal {amount} ice damage to your target.'),
  'damage lightning target': msg('Deal {amount} lightning damage to your target.'),
  'damage poison target': msg('Deal {amount} poison damage to your target.'),
  'damage arcane target': msg('Deal {amount} arcane damage to your target.'),
  'damage physical foes': msg('Deal {amount} damage to every enemy.'),
  'damage fire foes': msg('Deal {amount} fire damage to every enemy.'),
  'damage lightning foes': msg('Deal {amount} lightning damage to every enemy.'),
  'damage physical aimed': msg(
    'Deal {amount} damage to just the enemies you picked as targets in this combo.',
  ),
  'damage lightning aimed': msg(
    'The enemies you picked as targets in this combo also take {amount} lightning damage.',
  ),
  'damage fire earlier': msg('Deal {amount} fire damage to the enemy you cast {ability} on.'),
  'damage ice earlier': msg('Deal {amount} ice damage to the enemy you cast {ability} on.'),
  'damage physical attacker': msg('Deal {amount} damage to the attacker.'),
  'damage fire self': msg('You take {amount} fire damage, which block cannot stop.'),
  'damage poison self': msg('You take {amount} poison damage, which block cannot stop.'),
  'damage physical target repeated': msg(
    'Hit your target {times, plural, one {# time} other {# times}} for {amount} damage each.',
  ),
  'damage physical foes repeated': msg(
    'Hit every enemy {times, plural, one {# time} other {# times}} for {amount} damage each.',
  ),
  'damage physical target plus block': msg(
    'Deal {amount} damage to your target, plus {factor, number} for each point of block you have.',
  ),
  'damage physical attacker plus block': msg(
    'Deal {amount} damage to the attacker, plus {factor, number} for each point of block you have left.',
  ),
  'damage physical target plus targetWounds': msg(
    'Deal {amount} damage to your target, plus {percent, number}% of the health it has lost.',
  ),
  'damage physical target plus chain': msg(
    'Deal {amount} damage to your target, plus {factor, number} for each match in the chain so far.',
  ),
  'damage physical target plus points': msg(
    'Deal {amount} damage to your target, plus {factor, number} for each point of {measured} it has.',
  ),
  'damage poison foes plus points': msg(
    'Deal {amount} poison damage to each enemy, plus {factor, number} for each point of {measured} it has.',
  ),
  'damage ice foes plus turns': msg(
    'Deal {amount} ice damage to each enemy, plus {factor, number} for each turn of {measured} it has left.',
  ),
  'damage arcane target plus casts': msg(
    'Deal {amount} arcane damage to your target, plus {factor, number} for each ability you have cast this turn, counting this one.',
  ),
};

const STATUSES: Clauses<Figures> = {
  'status stun target': msg('Stun your target, so that it loses its next move.'),
  'status turns target': msg(
    'Give your target {status} for {count, plural, one {# turn} other {# turns}}.',
  ),
  'status turns foes': msg(
    'Give every enemy {status} for {count, plural, one {# turn} other {# turns}}.',
  ),
  'status turns self': msg('You get {status} for {count, plural, one {# turn} other {# turns}}.'),
  'status points target': msg('Give your target {amount} {status}.'),
  'status points foes': msg('Give every enemy {amount} {status}.'),
  'status points aimed': msg(
    'Give {amount} {status} to just the enemies you picked as targets in this combo.',
  ),
  'status points earlier': msg('Give {amount} {status} to the enemy you cast {ability} on.'),
  'status points self': msg('You get {amount} {status}.'),
  'status points target plus points': msg(
    'Give your target {amount} {status}, plus {percent, number}% of the {measured} it already has.',
  ),
  cleanse: msg('You lose {status}.'),
};

const STORES: Clauses<Figures> = {
  block: msg('Gain {amount} block.'),
  'block per gems': msg('Gain {factor, number} block for each of those gems.'),
  'heal self': msg('Regain {amount} health.'),
  rest: msg('Regain {percent, number}% of your maximum health.'),
  wound: msg('Lose {amount} health.'),
  maxHealth: msg('Gain {amount} maximum health.'),
  'maxHealth less': msg('Lose {amount} maximum health.'),
  gold: msg('Gain {amount} gold.'),
  mana: msg('Gain {amount} {pool} mana.'),
  'mana each': msg('Gain {amount} mana of each kind.'),
  'mana lowest': msg('Gain {amount} mana of the kind you have least of.'),
  surge: msg('Gain {count, plural, one {# Surge} other {# Surges}}.'),
  overcharge: msg('Gain {amount} Overcharge.'),
  ready: msg('{ability} is ready to cast again, with no wait.'),
  'ready all': msg('All your abilities are ready to cast again.'),
  refresh: msg('Restart the time limit of every combo you have begun.'),
};

const BOARD: Clauses<Figures> = {
  blast: msg('Clear the bottom row of gems, and gain their mana.'),
  'blast cell': msg('Pick a gem and clear it, gaining its mana.'),
  'blast square': msg('Pick a 3×3 square of gems and clear it, gaining their mana.'),
  'blast row': msg('Pick a row of gems and clear it, gaining their mana.'),
  'blast column': msg('Pick a column of gems and clear it, gaining their mana.'),
  'convert cell purple': msg('Pick a gem and turn it purple.'),
  'convert colour purple': msg('Pick a colour and turn all its gems purple.'),
  'convert colour red': msg('Pick a colour and turn all its gems red.'),
  'plant flame cell': msg('Pick a plain gem and turn it into a Flame Gem.'),
  'plant star cell': msg('Pick a plain gem and turn it into a Star Gem.'),
  'plant flame': msg(
    '{count, plural, one {# Flame Gem appears} other {# Flame Gems appear}} on the board.',
  ),
  'plant star': msg(
    '{count, plural, one {# Star Gem appears} other {# Star Gems appear}} on the board.',
  ),
  'plant hypercube': msg(
    '{count, plural, one {# Hypercube appears} other {# Hypercubes appear}} on the board.',
  ),
  'plant wildcard': msg(
    '{count, plural, one {# Wildcard appears} other {# Wildcards appear}} on the board.',
  ),
  'plant rainbow': msg(
    '{count, plural, one {# Rainbow appears} other {# Rainbows appear}} on the board.',
  ),
};

/** What a combo makes of the ability that finishes it. */
const FINISHES: Clauses<Figures> = {
  scale: msg('{ability} deals {factor, number}× damage.'),
  'scale double': msg('{ability} deals double damage.'),
  'spread neighbours': msg('{ability} also hits the enemies next to your target.'),
  'spread all': msg('{ability} hits every enemy.'),
};

export const PLAYER_CLAUSES: Clauses<Figures> = {
  ...DAMAGE,
  ...STATUSES,
  ...STORES,
  ...BOARD,
  ...FINISHES,
};
