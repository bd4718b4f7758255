/** What a status does, for a text that names it: by how it lasts, and the shapes of its triggers. */
import { msg } from '../../../../engine/message';
import type { Figures } from '../figures';
import type { Bearer, Clauses } from '../shapes';

const HURTS_EACH_TURN = msg(
  '(Each turn, {status} deals its victim {factor, number} damage per point, then drops by 1 point.)',
);

const SHARED: Clauses<Figures> = {
  'turns; turnStart: damage fire self per stacks': HURTS_EACH_TURN,
  'turns; turnStart: damage poison self per stacks': HURTS_EACH_TURN,
};

export const STATUS_NOTES: Readonly<Record<Bearer, Clauses<Figures>>> = {
  you: {
    ...SHARED,
    'turns; dealing: scale less': msg('(With {status}, you deal {percent, number}% less damage.)'),
    'turns; dealing attack: scale more': msg(
      '(With {status}, your abilities deal {percent, number}% more damage.)',
    ),
    'turns; taking: add': msg('(With {status}, you take {amount} more damage from each hit.)'),
    'fight; dealing: add per stacks': msg(
      '(Each point of {status} adds {factor, number} damage to each of your hits, for the rest of the fight.)',
    ),
    'fight; struck: damage physical attacker per stacks': msg(
      '(For the rest of the fight, an enemy that attacks you takes {factor, number} damage per point of {status}.)',
    ),
  },
  it: {
    ...SHARED,
    'turns; dealing: scale less': msg(
      '(An enemy with {status} deals {percent, number}% less damage.)',
    ),
    'turns; taking: add': msg('(An enemy with {status} takes {amount} more damage from each hit.)'),
    'turns; taking: scale more': msg(
      '(An enemy with {status} takes {percent, number}% more damage.)',
    ),
    'fight; dealing: add per stacks': msg(
      '(Each point of {status} adds {factor, number} damage to each of its hits, for the rest of the fight.)',
    ),
    'fight; taking: scale less; combo: cleanse armour': msg(
      '(With {status}, it takes {percent, number}% less damage until you finish a combo.)',
    ),
    'fight; taking: scale less; clear low: cleanse burrowed': msg(
      '(While {status}, it takes {percent, number}% less damage, until you clear a gem in the bottom row.)',
    ),
  },
};
