import { msg } from '../../../engine/message';
import type { RoomEvent } from '../rules/definitions';
import { gold, heal, maxHealth, overcharge, plant, rest, status, surge, wound } from './effects';

export const EVENTS: readonly RoomEvent[] = [
  {
    id: 'whispering-well',
    name: msg('The Whispering Well'),
    story: msg('Something at the bottom knows your name, and asks what you have brought it.'),
    choices: [
      {
        id: 'drop-in-some-gold',
        name: msg('Drop in some gold'),
        outcome: msg('The bucket comes up heavier than it went down.'),
        gold: 45,
        prize: 'relic',
        effects: [],
      },
      {
        id: 'drink-deep',
        name: msg('Drink deep'),
        outcome: msg('Your cuts close, but your arms go slack.'),
        effects: [heal(18), status('weak', 3, 'self')],
      },
      {
        id: 'make-a-wish',
        name: msg('Make a wish'),
        outcome: msg('No one has asked so nicely in years. The well overflows.'),
        effects: [maxHealth(12), gold(120)],
        gamble: {
          percent: 25,
          loss: { outcome: msg('It repeats your wish in a silly voice.'), effects: [] },
        },
      },
    ],
  },
  {
    id: 'old-forge',
    name: msg('The Old Forge'),
    story: msg('The coals are hot enough to reforge anything, but the tongs have rusted away.'),
    choices: [
      {
        id: 'work-it-barehanded',
        name: msg('Forge with bare hands'),
        outcome: msg('It comes out of the fire better than new. Your hands do not.'),
        prize: 'upgrade',
        effects: [wound(6)],
      },
      {
        id: 'sift-the-ashes',
        name: msg('Sift the ashes'),
        outcome: msg('The last smith worked in gold, and was careless with it.'),
        effects: [gold(35)],
      },
    ],
  },
  {
    id: 'red-altar',
    name: msg('The Red Altar'),
    story: msg('A relic lies in a stone hand. The other hand is held out, empty.'),
    choices: [
      {
        id: 'give-your-blood',
        name: msg('Give your blood'),
        outcome: msg('The fingers open. You feel a little less than you were.'),
        prize: 'relic',
        effects: [maxHealth(-8)],
      },
      {
        id: 'kneel',
        name: msg('Kneel'),
        outcome: msg('You rise with a fury that is not your own.'),
        effects: [status('strength', 3, 'self')],
      },
      {
        id: 'snatch-the-relic',
        name: msg('Snatch the relic'),
        outcome: msg('The stone fingers snap shut on nothing.'),
        prize: 'relic',
        effects: [],
        gamble: {
          percent: 50,
          loss: {
            outcome: msg('The hand is quicker. It keeps the relic, and some of your skin.'),
            effects: [wound(4)],
          },
        },
      },
    ],
  },
  {
    id: 'lost-miner',
    name: msg('The Lost Miner'),
    story: msg('Her lamp is out and her leg is pinned. She has a full purse, and a tonic to sell.'),
    choices: [
      {
        id: 'lift-the-rock',
        name: msg('Lift the rock'),
        outcome: msg('Your back cracks, the rock rolls, and she hands you the purse.'),
        effects: [wound(9), gold(75)],
      },
      {
        id: 'buy-her-tonic',
        name: msg('Buy her tonic'),
        outcome: msg('It tastes of coal, and it works. You promise to send help.'),
        gold: 20,
        effects: [maxHealth(7)],
      },
    ],
  },
  {
    id: 'sealed-coffer',
    name: msg('The Sealed Coffer'),
    story: msg('Seven locks, and a warning that what lies inside is strong, and has its price.'),
    choices: [
      {
        id: 'break-the-locks',
        name: msg('Break the locks'),
        outcome: msg('The last lock bites as it breaks. You cannot say that you were not warned.'),
        prize: 'pricedRelic',
        effects: [wound(4)],
      },
      {
        id: 'strip-the-gilding',
        name: msg('Strip the gilding'),
        outcome: msg('You leave it barer, and still shut.'),
        effects: [gold(40)],
      },
    ],
  },
  {
    id: 'hermit',
    name: msg('The Hermit'),
    story: msg('He fought his way down here forty years ago, and has had time to think about it.'),
    choices: [
      {
        id: 'learn-his-trick',
        name: msg('Learn his trick'),
        outcome: msg('He shows you once, slowly.'),
        prize: 'ability',
        effects: [],
      },
      {
        id: 'pay-for-a-drill',
        name: msg('Pay for a lesson'),
        outcome: msg('He finds fault until there is none.'),
        gold: 25,
        prize: 'upgrade',
        effects: [],
      },
    ],
  },
  {
    id: 'hot-spring',
    name: msg('The Hot Spring'),
    story: msg('The shallows are warm. Further out the water boils, around something that glows.'),
    choices: [
      {
        id: 'soak',
        name: msg('Soak'),
        outcome: msg('You could stay here for ever. You nearly do.'),
        effects: [rest(25)],
      },
      {
        id: 'dive-for-the-glow',
        name: msg('Dive for the glow'),
        outcome: msg('It dissolves in your fist, and you come up tougher.'),
        effects: [wound(12), maxHealth(9)],
      },
    ],
  },
  {
    id: 'storm-crystal',
    name: msg('The Storm Crystal'),
    story: msg('It hums, and your hair stands up to listen.'),
    choices: [
      {
        id: 'lay-hands-on-it',
        name: msg('Lay hands on it'),
        outcome: msg('You crackle as you walk. The next thing that you meet will be sorry.'),
        effects: [wound(3), overcharge(25), surge(2)],
      },
      {
        id: 'chip-off-a-corner',
        name: msg('Chip off a corner'),
        outcome: msg('Someone will pay for this, if only to stop the noise.'),
        effects: [gold(35)],
      },
      {
        id: 'catch-its-lightning',
        name: msg('Catch its lightning'),
        outcome: msg('The bolt runs down your arm, and stays where you put it.'),
        prize: 'upgrade',
        effects: [],
        gamble: {
          percent: 85,
          loss: {
            outcome: msg('The bolt goes to ground by way of your heart.'),
            effects: [maxHealth(-12)],
          },
        },
      },
    ],
  },
  {
    id: 'glowcap-grove',
    name: msg('The Glowcap Grove'),
    story: msg(
      'The blue ones heal, the spotted ones do something more lasting, and just one is golden.',
    ),
    choices: [
      {
        id: 'eat-a-spotted-one',
        name: msg('Eat a spotted one'),
        outcome: msg('You feel enormous, and not at all well.'),
        effects: [maxHealth(8), status('poison', 4, 'self')],
      },
      {
        id: 'brew-the-blue-ones',
        name: msg('Brew the blue ones'),
        outcome: msg('A thin tea, but a kind one.'),
        effects: [heal(14)],
      },
      {
        id: 'try-the-golden-one',
        name: msg('Try the golden one'),
        outcome: msg('It tastes of honey, and every ache melts away.'),
        effects: [heal(40)],
        gamble: {
          percent: 65,
          loss: {
            outcome: msg('It was only yellow. Your knees turn to water.'),
            effects: [status('weak', 3, 'self')],
          },
        },
      },
    ],
  },
  {
    id: 'gem-cutter',
    name: msg('The Gem Cutter'),
    story: msg('She looks over your gems, and then, for rather longer, at you.'),
    choices: [
      {
        id: 'have-your-gems-cut',
        name: msg('Have your gems cut'),
        outcome: msg('She gives three taps of her hammer, and your gems gleam.'),
        gold: 15,
        effects: [plant('hypercube'), plant('star', 2)],
      },
      {
        id: 'sell-a-heartbeat',
        name: msg('Sell a heartbeat'),
        outcome: msg('She sets it in a ring, and pays well.'),
        effects: [maxHealth(-5), gold(85)],
      },
    ],
  },
  {
    id: 'last-gambler',
    name: msg('The Last Gambler'),
    story: msg('He swore not to leave the table until he had lost it all. He is still winning.'),
    choices: [
      {
        id: 'look-under-the-table',
        name: msg('Look under the table'),
        outcome: msg('His pockets rotted away years ago.'),
        effects: [gold(30)],
      },
      {
        id: 'bet-a-little',
        name: msg('Bet a little'),
        outcome: msg('He pays up with a grin, though he has little choice about the grin.'),
        gold: 10,
        effects: [gold(75)],
        gamble: {
          percent: 70,
          loss: { outcome: msg('He sighs, and adds your coins to the heap.'), effects: [] },
        },
      },
      {
        id: 'bet-a-lot',
        name: msg('Bet a lot'),
        outcome: msg('Ruined at last! He shakes your hand until his own comes off.'),
        gold: 50,
        effects: [gold(250)],
        gamble: {
          percent: 40,
          loss: { outcome: msg('Double six again. He would weep if he could.'), effects: [] },
        },
      },
    ],
  },
  {
    id: 'sleeping-dragon',
    name: msg('The Sleeping Dragon'),
    story: msg('It is only a small one. Its best treasure is tucked under its chin.'),
    choices: [
      {
        id: 'take-a-shed-scale',
        name: msg('Take a shed scale'),
        outcome: msg('It fits over your heart, and is still warm.'),
        effects: [maxHealth(4)],
      },
      {
        id: 'reach-under-its-chin',
        name: msg('Reach under its chin'),
        outcome: msg('It purrs, rolls over, and sleeps on.'),
        prize: 'relic',
        effects: [],
        gamble: {
          percent: 75,
          loss: {
            outcome: msg('One eye opens. Even a small dragon is mostly fire.'),
            effects: [wound(16)],
          },
        },
      },
    ],
  },
];
