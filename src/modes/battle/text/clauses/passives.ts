/** What holds for as long as a relic, a status, a trait or a depth does: by moment, tag and effect. */
import { msg } from '../../../../engine/message';
import type { Figures } from '../figures';
import type { Bearer, Clauses } from '../shapes';

/** `harmful` lists the statuses that deal damage. */
type Passives = Clauses<Figures & { readonly harmful: string }>;

const YOUR_HITS: Passives = {
  'dealing add': msg('Each of your hits deals {amount} more damage.'),
  'dealing scale less': msg('You deal {percent, number}% less damage.'),
  'dealing attack scale more': msg('Your abilities deal {percent, number}% more damage.'),
  'dealing attack scale less': msg('Your abilities deal {percent, number}% less damage.'),
  'dealing attack add per gold': msg(
    'Each hit from your abilities deals {percent, number} more damage for every 100 gold you carry.',
  ),
  'dealing finisher scale more': msg(
    'The blow that finishes a combo deals {percent, number}% more damage.',
  ),
  'dealing gems add': msg(
    'Each time you clear purple gems, they deal {amount} more damage in total.',
  ),
  'dealing gems scale more': msg('Purple gems deal {percent, number}% more damage.'),
  'dealing status scale more': msg('{harmful} deal {percent, number}% more damage to enemies.'),
  'taking add': msg('You take {amount} more damage from each hit.'),
  'taking scale more': msg('You take {percent, number}% more damage.'),
  'taking scale less': msg('You take {percent, number}% less damage.'),
  'taking attack scale more': msg('You take {percent, number}% more damage from enemy attacks.'),
};

const YOUR_RULES: Passives = {
  'always raise poolSize': msg('You can hold {amount} more mana of each kind.'),
  'always raise poolSize less': msg('You can hold {amount} less mana of each kind.'),
  'always raise startMana': msg('You start each fight with {amount} more mana of each kind.'),
  'always raise startMana less': msg('You start each fight with {amount} less mana of each kind.'),
  'always raise keptBlock': msg('You keep up to {amount} unused block from one turn to the next.'),
  'always raise mostSurges': msg(
    'You can hold {count, plural, one {# more Surge} other {# more Surges}}.',
  ),
  'always raise mostSurges less': msg(
    'You can hold {count, plural, one {# Surge} other {# Surges}} fewer.',
  ),
  'always raise overchargePercent': msg(
    'Each point of Overcharge adds {now, number}% damage to a combo, up from {usual, number}%.',
  ),
  'always raise overchargePercent less': msg(
    'Each point of Overcharge adds {now, number}% damage to a combo, down from {usual, number}%.',
  ),
  'always raise keptOvercharge': msg(
    'When a combo uses your Overcharge, you keep {count, number}% of it.',
  ),
  'always raise extraWindow': msg(
    'You have {count, plural, one {# more turn} other {# more turns}} to finish each combo.',
  ),
  'always raise finisherSpread all': msg(
    'An ability that finishes a combo hits every enemy, not just your target.',
  ),
  'always raise rageTurn less': msg(
    'Enemies start to rage on turn {now, number} of a fight, instead of turn {usual, number}. From then on, their attacks grow by 1 damage every turn.',
  ),
  'always raise restPercent less': msg('Resting heals you {count, number}% less.'),
  'always raise pricePercent': msg('Everything in shops costs {count, number}% more.'),
  'always raise rewardsOffered less': msg(
    'After a fight, you have {count, plural, one {# reward} other {# rewards}} fewer to choose from.',
  ),
  'always raise stunned': msg('This works only on enemies, so it does nothing to you.'),
};

const BOARD_RULES: Passives = {
  'always raise flameReach': msg(
    'Flame Gems clear a {now, number}×{now, number} square instead of {usual, number}×{usual, number}.',
  ),
  'always raise starRun less': msg(
    'Matching {now, number} in a line makes a Star Gem, in place of a Flame Gem.',
  ),
  'always raise firstReward less': msg(
    'Chains drop their bonus gems (Multipliers, Wildcards and Rainbows) on the board sooner, starting at a chain of {now, number} instead of {usual, number}.',
  ),
  'always raise pairsFuse': msg(
    'You can swap two special gems with each other, to set them off as one bigger blast.',
  ),
  'always ban green': msg(
    'No new green gems fall onto the board, so the other colours match more often.',
  ),
  'always ban purple': msg(
    'No new purple gems fall onto the board, so the other colours match more often.',
  ),
};

const AN_ENEMYS: Passives = {
  'dealing add': msg('Each of its hits deals {amount} more damage to you.'),
  'dealing scale less': msg('It deals {percent, number}% less damage to you.'),
  'dealing attack scale more': msg('Its attacks deal {percent, number}% more damage to you.'),
  'taking add': msg('It takes {amount} more damage from each hit.'),
  'taking scale more': msg('It takes {percent, number}% more damage.'),
  'taking scale less': msg('It takes {percent, number}% less damage.'),
  'taking fire scale more': msg('It takes {percent, number}% more fire damage.'),
  'taking fire scale less': msg('It takes {percent, number}% less fire damage.'),
  'taking ice scale more': msg('It takes {percent, number}% more ice damage.'),
  'taking ice scale less': msg('It takes {percent, number}% less ice damage.'),
  'taking lightning scale more': msg('It takes {percent, number}% more lightning damage.'),
  'taking lightning scale less': msg('It takes {percent, number}% less lightning damage.'),
  'taking poison scale more': msg('It takes {percent, number}% more poison damage.'),
  'taking arcane scale more': msg(
    'It takes {percent, number}% more damage from arcane hits, and from purple gems that you clear.',
  ),
  'allyTaking scale less': msg(
    'Until it is defeated, the other enemies take {percent, number}% less damage.',
  ),
  'always raise stunned': msg('It loses its next move.'),
};

export const PASSIVES: Readonly<Record<Bearer, Passives>> = {
  you: { ...YOUR_HITS, ...YOUR_RULES, ...BOARD_RULES },
  it: AN_ENEMYS,
};
