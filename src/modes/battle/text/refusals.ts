/** Words for why a command cannot be taken. */
import { msg, type Message } from '../../../engine/message';
import { printCell } from '../../../engine/notation';
import type { ProblemWords } from '../../../engine/problem';
import { t } from '../../../platform/language/t';
import type { Refusal } from '../rules/refusal-codes';
import type { Phase } from '../rules/state';
import { aimPrompt } from './aims';
import { abilityName, poolName, whoName } from './names';

const BUSY_WITH: Readonly<Record<Phase, Message>> = {
  choosingRoute: msg('Choose the next room first.'),
  fighting: msg('Finish the fight first.'),
  choosingReward: msg('Take a reward or decline first.'),
  camping: msg('Rest, upgrade or leave the camp first.'),
  shopping: msg('Leave the shop first.'),
  deciding: msg('Make your choice or walk on first.'),
  victory: msg('The run is over.'),
  defeat: msg('The run is over.'),
};

/** In colour order. */
const ALREADY: readonly Message[] = [
  msg('That gem is already red.'),
  msg('That gem is already orange.'),
  msg('That gem is already yellow.'),
  msg('That gem is already green.'),
  msg('That gem is already cyan.'),
  msg('That gem is already blue.'),
  msg('That gem is already purple.'),
];

export const REFUSALS: ProblemWords<Refusal> = {
  wrongPhase: ({ phase }) => t(BUSY_WITH[phase]),
  enemiesActing: () => t('Wait for your turn.'),

  abilityNotHeld: () => t('You do not have that ability.'),
  needsSurge: () => t('Another cast needs a Surge. Swap two gems to end the turn.'),
  coolingDown: ({ ability, turns }) =>
    t('{ability} is ready in {turns, plural, one {# turn} other {# turns}}.', {
      ability: abilityName(ability),
      turns,
    }),
  needsMana: ({ ability, pool, cost, have }) =>
    t('{ability} needs {cost, number} {pool} mana, and you have {have, number}.', {
      ability: abilityName(ability),
      pool: poolName(pool),
      cost,
      have,
    }),
  onlyOnSelf: ({ ability }) =>
    t('{ability} can only be cast on yourself.', { ability: abilityName(ability) }),
  needsEnemy: () => t('Choose an enemy as the target.'),
  noSuchEnemy: () => t('There is no such enemy.'),
  targetFallen: ({ who }) => t('{enemy} has already fallen.', { enemy: whoName(who) }),

  takesNoAim: ({ ability }) =>
    t('{ability} is not aimed at the board.', { ability: abilityName(ability) }),
  needsAim: ({ ability, shape }) => aimPrompt(abilityName(ability), shape),
  aimOffBoard: () => t('That cell is not on the board.'),
  needsPlainGem: ({ ability, cell }) =>
    t('{ability} needs a plain gem, and {cell} holds a special gem.', {
      ability: abilityName(ability),
      cell: printCell(cell),
    }),
  aimHasNoColour: ({ cell }) => t('The gem on {cell} has no colour.', { cell: printCell(cell) }),
  alreadyThatColour: ({ colour }) => t(ALREADY[colour]),

  notOnOffer: () => t('That is not on offer.'),
  handFull: () => t('Your hand is full. Choose an ability to give up.'),
  notTradable: () => t('An ability can only be traded for another.'),
  needsGold: ({ cost, have }) =>
    t('That costs {cost, number} gold, and you have {have, number}.', { cost, have }),
  needsHealth: ({ cost, have }) =>
    t('That would kill you: it costs {cost, number} health, and you have {have, number}.', {
      cost,
      have,
    }),
  risksDeath: ({ cost, have }) =>
    t('That could kill you: it risks {cost, number} health, and you have {have, number}.', {
      cost,
      have,
    }),
  healthFull: () => t('Your health is already full.'),
  noPathThere: () => t('No path leads there from here.'),
};

export function refusalText(refusal: Refusal): string {
  const words: (refusal: never) => string = REFUSALS[refusal.type];
  return words(refusal as never);
}
