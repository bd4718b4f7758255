import type { RoomEvent } from '../rules/definitions';
import { gold, heal, maxHealth, overcharge, plant, rest, status, surge, wound } from './effects';

export const EVENTS: readonly RoomEvent[] = [
  {
    id: 'whispering-well',
    name: 'The Whispering Well',
    story: 'Something at the bottom knows your name, and asks what you have brought it.',
    choices: [
      {
        id: 'drop-in-some-gold',
        name: 'Drop in some gold',
        outcome: 'The bucket comes up heavier than it went down.',
        gold: 45,
        prize: 'relic',
        effects: [],
      },
      {
        id: 'drink-deep',
        name: 'Drink deep',
        outcome: 'Your cuts close, but your arms go slack.',
        effects: [heal(18), status('weak', 3, 'self')],
      },
    ],
  },
  {
    id: 'old-forge',
    name: 'The Old Forge',
    story: 'The coals are still alight. The tongs have long since rusted away.',
    choices: [
      {
        id: 'work-it-barehanded',
        name: 'Work it barehanded',
        outcome: 'The edge is worth the blisters.',
        prize: 'upgrade',
        effects: [wound(6)],
      },
      {
        id: 'sift-the-ashes',
        name: 'Sift the ashes',
        outcome: 'Not all that the smith spilt was iron.',
        effects: [gold(35)],
      },
    ],
  },
  {
    id: 'red-altar',
    name: 'The Red Altar',
    story: 'A relic lies in a stone hand. The other hand is held out, empty.',
    choices: [
      {
        id: 'give-your-blood',
        name: 'Give your blood',
        outcome: 'The fingers open. You feel a little less than you were.',
        prize: 'relic',
        effects: [maxHealth(-8)],
      },
      {
        id: 'kneel',
        name: 'Kneel',
        outcome: 'You rise with a fury that is not your own.',
        effects: [status('strength', 3, 'self')],
      },
    ],
  },
  {
    id: 'lost-miner',
    name: 'The Lost Miner',
    story: 'Her lamp is out and her leg is pinned. She has a full purse and an empty stomach.',
    choices: [
      {
        id: 'lift-the-rock',
        name: 'Lift the rock',
        outcome: 'Your back will remember it, and so will she.',
        effects: [wound(9), gold(75)],
      },
      {
        id: 'buy-her-tonic',
        name: 'Buy her tonic',
        outcome: 'It tastes of coal, and it works.',
        gold: 20,
        effects: [maxHealth(7)],
      },
    ],
  },
  {
    id: 'sealed-coffer',
    name: 'The Sealed Coffer',
    story: 'Seven locks, and a warning in a language that has died of something.',
    choices: [
      {
        id: 'break-the-locks',
        name: 'Break the locks',
        outcome: 'It is yours now, and so is what comes with it.',
        prize: 'pricedRelic',
        effects: [wound(4)],
      },
      {
        id: 'strip-the-gilding',
        name: 'Strip the gilding',
        outcome: 'You leave it barer, and still shut.',
        effects: [gold(40)],
      },
    ],
  },
  {
    id: 'hermit',
    name: 'The Hermit',
    story: 'He fought his way down here forty years ago, and has had time to think about it.',
    choices: [
      {
        id: 'learn-his-trick',
        name: 'Learn his trick',
        outcome: 'He shows you once, slowly.',
        prize: 'ability',
        effects: [],
      },
      {
        id: 'pay-for-a-drill',
        name: 'Pay for a drill',
        outcome: 'He finds fault until there is none.',
        gold: 25,
        prize: 'upgrade',
        effects: [],
      },
    ],
  },
  {
    id: 'hot-spring',
    name: 'The Hot Spring',
    story: 'The shallows are warm. Further out the water boils, around something that glows.',
    choices: [
      {
        id: 'soak',
        name: 'Soak',
        outcome: 'You could stay here for ever. You nearly do.',
        effects: [rest(25)],
      },
      {
        id: 'dive-for-the-glow',
        name: 'Dive for the glow',
        outcome: 'It dissolves in your fist, and you come up tougher.',
        effects: [wound(12), maxHealth(9)],
      },
    ],
  },
  {
    id: 'storm-crystal',
    name: 'The Storm Crystal',
    story: 'It hums, and your hair stands up to listen.',
    choices: [
      {
        id: 'lay-hands-on-it',
        name: 'Lay hands on it',
        outcome: 'You crackle as you walk.',
        effects: [wound(3), overcharge(25), surge(2)],
      },
      {
        id: 'chip-off-a-corner',
        name: 'Chip off a corner',
        outcome: 'Someone will pay for this, if only to stop the noise.',
        effects: [gold(35)],
      },
    ],
  },
  {
    id: 'glowcap-grove',
    name: 'The Glowcap Grove',
    story: 'The blue ones heal. The spotted ones do something more lasting.',
    choices: [
      {
        id: 'eat-a-spotted-one',
        name: 'Eat a spotted one',
        outcome: 'You feel enormous, and not at all well.',
        effects: [maxHealth(8), status('poison', 4, 'self')],
      },
      {
        id: 'brew-the-blue-ones',
        name: 'Brew the blue ones',
        outcome: 'A thin tea, but a kind one.',
        effects: [heal(14)],
      },
    ],
  },
  {
    id: 'gem-cutter',
    name: 'The Gem Cutter',
    story: 'She looks over your gems, and then, for rather longer, at you.',
    choices: [
      {
        id: 'have-your-gems-cut',
        name: 'Have your gems cut',
        outcome: 'Three taps, and the board is full of promise.',
        gold: 15,
        effects: [plant('hypercube'), plant('star', 2)],
      },
      {
        id: 'sell-a-heartbeat',
        name: 'Sell a heartbeat',
        outcome: 'She sets it in a ring, and pays well.',
        effects: [maxHealth(-5), gold(85)],
      },
    ],
  },
];
