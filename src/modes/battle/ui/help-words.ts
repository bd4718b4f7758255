/** What Help says of Battle, to someone who has never played it. */
import { fill, msg, type Message } from '../../../engine/message';
import { CONTENT } from '../content';

interface Topic {
  readonly icon: string;
  readonly name: Message;
  readonly text: Message;
}

const { surgeDiscount, firstReward, rageTurn } = CONTENT.stats;

const IN_A_FIGHT: readonly Topic[] = [
  {
    icon: 'lethal',
    name: msg('How to win'),
    text: msg('Bring every enemy’s health down to zero. If yours runs out first, the run is over.'),
  },
  {
    icon: 'damage',
    name: msg('Your turn'),
    text: msg(
      'You may cast one ability. Then swap two gems, which ends your turn. Each enemy shows what it will do, and does it after your swap.',
    ),
  },
  {
    icon: 'mana',
    name: msg('Mana'),
    text: msg(
      'Abilities cost mana, which you get by matching gems. Red and orange give Ember mana, yellow and green give Spark, and cyan and blue give Tide. Purple gems hurt your target instead.',
    ),
  },
  {
    icon: 'fire-bolt',
    name: msg('Casting'),
    text: msg(
      'Press an ability to see what it will do, and again to cast it. Press an enemy to make it your target.',
    ),
  },
  {
    icon: 'weakness',
    name: msg('Weaknesses'),
    text: msg(
      'An arrow that points up marks a kind of damage that hurts an enemy more, and one that points down marks a kind that it resists. A card shows the same arrow when your target changes its damage.',
    ),
  },
  {
    icon: 'blast',
    name: msg('Aiming'),
    text: msg(
      'Some abilities change the board. They ask you to pick a gem, a square, a row, a column or a colour.',
    ),
  },
  {
    icon: 'block',
    name: msg('Block', 'noun: it stops damage'),
    text: msg(
      'Block takes damage in place of your health, and wears off when your next turn starts. Burn and Poison get past it.',
    ),
  },
  {
    icon: 'book',
    name: msg('Combos'),
    text: msg(
      'In Battle, a combo is a bonus for casting certain abilities in order, within a few turns. Some steps are feats on the board, such as making a special gem. Press Combos to see all of your hero’s.',
    ),
  },
  {
    icon: 'chain-2',
    name: msg('Chains'),
    text: msg(
      'When falling gems match again, that is a chain, and you get their mana too. Other modes call this a combo.',
    ),
  },
  {
    icon: 'surge',
    name: msg('Surge'),
    text: fill(
      msg(
        'Make a special gem, or reach chain {chain, number}, to earn a Surge. It lets you cast one more ability in a turn, for {discount, number} less mana.',
      ),
      { chain: firstReward, discount: surgeDiscount },
    ),
  },
  {
    icon: 'overcharge',
    name: msg('Overcharge'),
    text: msg(
      'Mana that you have no room for becomes Overcharge, which adds damage to the next combo that you finish.',
    ),
  },
  {
    icon: 'strength',
    name: msg('Rage'),
    text: fill(
      msg('Do not take too long. From turn {turn, number}, enemies hit harder every turn.'),
      { turn: rageTurn },
    ),
  },
];

const BETWEEN_FIGHTS: readonly Topic[] = [
  {
    icon: 'map',
    name: msg('The map'),
    text: msg(
      'Choose your own path to each boss. Press a room to see what it holds, and again to go there. Enemies in a room with the boss’s picture use that boss’s tricks. Lost health stays lost until something heals you.',
    ),
  },
  {
    icon: 'gold',
    name: msg('Spoils'),
    text: msg(
      'Win a fight to get gold and a choice of rewards. A higher score on the board pays more gold. Beating a boss also heals you. A gold mark shows a reward that suits you, and why.',
    ),
  },
  {
    icon: 'focusing-lens',
    name: msg('Relics'),
    text: msg(
      'A relic helps you by itself for the rest of the run. Your first fight offers three that change the board, and every elite fight gives you one. A boss offers stronger ones, but each has a drawback.',
    ),
  },
  {
    icon: 'room-camp',
    name: msg('Camps'),
    text: msg('Rest to regain health, or upgrade one ability.'),
  },
  {
    icon: 'room-shop',
    name: msg('Shops'),
    text: msg(
      'Spend gold on relics, abilities, an upgrade or healing. An ability costs less if you give up one of yours.',
    ),
  },
  {
    icon: 'room-event',
    name: msg('Events'),
    text: msg(
      'Each choice shows what it will do. A gamble shows both ways that it can go, and the chance of each. You can always walk on.',
    ),
  },
  {
    icon: 'lock',
    name: msg('Kits and depths'),
    text: msg(
      'Reach act 3 to unlock a hero’s second starting kit, even if you then lose. A first win unlocks a third, which deals a new hand each run. A win at the hero’s deepest depth unlocks the next, a harder run with one more handicap.',
    ),
  },
  {
    icon: 'compendium',
    name: msg('Compendium'),
    text: msg(
      'Look up any enemy, relic, ability, combo or event that you have met. It is on the screen where you choose your hero.',
    ),
  },
];

export const HELP = [
  { title: msg('In a fight'), topics: IN_A_FIGHT },
  { title: msg('Between fights'), topics: BETWEEN_FIGHTS },
];
