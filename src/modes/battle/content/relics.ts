import type { Relic } from '../rules/definitions';
import { add, always, ban, BLAST, block, damage, gold, heal, mana, maxHealth } from './effects';
import { overcharge, plant, plus, raise, ready, scale, status, surge, when } from './effects';
import { wound } from './effects';

/** What gems, specials and chains pay. */
const BOARD_BOONS: readonly Relic[] = [
  { id: 'focusing-lens', name: 'Focusing Lens', triggers: [when('make', mana(4, 'lowest'))] },
  {
    id: 'amethyst-dirk',
    name: 'Amethyst Dirk',
    triggers: [
      { on: 'dealing', if: { is: 'gems' }, effects: [add(2)] },
      when('make', damage(6, 'arcane')),
    ],
  },
  {
    id: 'ruby-heart',
    name: 'Ruby Heart',
    triggers: [
      when('pickUp', maxHealth(6)),
      { on: 'collect', if: { is: 'red', atLeast: 4 }, effects: [heal(2)] },
    ],
  },
  {
    id: 'frost-bell',
    name: 'Frost Bell',
    triggers: [
      { on: 'collect', if: { is: 'tide', atLeast: 4 }, effects: [status('chill', 2, 'foes')] },
    ],
  },
  {
    id: 'river-stone',
    name: 'River Stone',
    triggers: [{ on: 'collect', if: { is: 'blue' }, effects: [block(plus(0, 'amount'))] }],
  },
  {
    id: 'ember-censer',
    name: 'Ember Censer',
    triggers: [{ on: 'collect', if: { is: 'red' }, effects: [status('burn', 2, 'foes')] }],
  },
  {
    id: 'storm-glass',
    name: 'Storm Glass',
    triggers: [when('make', damage(6, 'lightning', { on: 'foes' }))],
  },
  {
    id: 'avalanche-charm',
    name: 'Avalanche Charm',
    triggers: [{ on: 'clear', if: { atLeast: 2 }, effects: [damage(plus(1, 'amount'))] }],
  },
  {
    id: 'healing-moss',
    name: 'Healing Moss',
    triggers: [{ on: 'make', counter: { perFight: 3 }, effects: [heal(3)] }],
  },
  {
    id: 'abacus',
    name: 'Abacus',
    triggers: [
      { on: 'clearReward', if: { is: 'multiplier' }, effects: [overcharge(12), surge(1)] },
    ],
  },
];

/** These change the tiles, or the rules of the board. */
const BOARD_BENDERS: readonly Relic[] = [
  {
    id: 'powder-horn',
    name: 'Powder Horn',
    triggers: [{ on: 'turnStart', counter: { every: 5 }, effects: [plant('flame')] }],
  },
  {
    id: 'crucible',
    name: 'Crucible',
    triggers: [
      always(raise('pairsFuse', 1)),
      { on: 'combo', counter: { every: 3 }, effects: [plant('flame', 2)] },
    ],
  },
  { id: 'star-chart', name: 'Star Chart', triggers: [always(raise('starRun', -1))] },
  { id: 'loaded-die', name: 'Loaded Die', triggers: [always(raise('firstReward', -1))] },
  {
    id: 'lodestone',
    name: 'Lodestone',
    triggers: [{ on: 'make', counter: { every: 3 }, effects: [plant('hypercube')] }],
  },
  {
    id: 'miners-pick',
    name: "Miner's Pick",
    triggers: [{ on: 'combo', counter: { every: 2 }, effects: [BLAST] }],
  },
  {
    id: 'jesters-mask',
    name: "Jester's Mask",
    triggers: [
      when('fightStart', plant('wildcard')),
      { on: 'clearReward', if: { is: 'wildcard' }, effects: [mana(1, 'each'), ready()] },
    ],
  },
  {
    id: 'prism-crown',
    name: 'Prism Crown',
    triggers: [
      { on: 'combo', counter: { every: 7 }, effects: [plant('rainbow')] },
      { on: 'clearReward', if: { is: 'rainbow' }, effects: [status('radiance', 1, 'self')] },
    ],
  },
];

/** For combos, Surge and Overcharge. */
const COMBO_RELICS: readonly Relic[] = [
  {
    id: 'hourglass',
    name: 'Hourglass',
    triggers: [always(raise('extraWindow', 2)), when('combo', overcharge(4))],
  },
  {
    id: 'metronome',
    name: 'Metronome',
    triggers: [
      { on: 'make', effects: [{ type: 'refresh' }] },
      { on: 'cast', if: { is: 'surge' }, effects: [{ type: 'refresh' }, mana(2, 'lowest')] },
    ],
  },
  {
    id: 'war-drum',
    name: 'War Drum',
    triggers: [always(raise('mostSurges', 1)), when('fightStart', surge(2))],
  },
  {
    id: 'afterglow-lamp',
    name: 'Afterglow Lamp',
    triggers: [always(raise('keptOvercharge', 50)), when('fightStart', overcharge(4))],
  },
  { id: 'forked-prism', name: 'Forked Prism', triggers: [always(raise('finisherSpread', 2))] },
  { id: 'echo-shell', name: 'Echo Shell', triggers: [when('combo', mana(2, 'each'))] },
  {
    id: 'duelists-clasp',
    name: "Duelist's Clasp",
    triggers: [{ on: 'cast', if: { is: 'surge' }, effects: [block(5)] }],
  },
  {
    id: 'ouroboros',
    name: 'Ouroboros',
    triggers: [{ on: 'combo', counter: { perFight: 2 }, effects: [ready(), surge(1)] }],
  },
];

/** These strengthen the hero directly. */
const ARMS: readonly Relic[] = [
  { id: 'tower-shield', name: 'Tower Shield', triggers: [always(raise('keptBlock', 6))] },
  {
    id: 'deep-flask',
    name: 'Deep Flask',
    triggers: [always(raise('poolSize', 3), raise('startMana', 3))],
  },
  {
    id: 'bramble-ring',
    name: 'Bramble Ring',
    triggers: [when('struck', damage(plus(2, 'block')))],
  },
  {
    id: 'whetstone',
    name: 'Whetstone',
    triggers: [{ on: 'cast', counter: { every: 2 }, effects: [status('strength', 1, 'self')] }],
  },
  {
    id: 'misers-purse',
    name: "Miser's Purse",
    triggers: [
      { on: 'dealing', if: { is: 'attack' }, effects: [add(plus(0, 'gold', 3))] },
      when('pickUp', gold(30)),
    ],
  },
  {
    id: 'cracked-helm',
    name: 'Cracked Helm',
    triggers: [
      {
        on: 'dealing',
        if: { is: 'attack', measure: 'healthPercent', atMost: 60 },
        effects: [scale(150)],
      },
    ],
  },
];

/** Each has a price. A boss leaves them. */
const BARGAINS: readonly Relic[] = [
  {
    id: 'violet-fang',
    name: 'Violet Fang',
    triggers: [{ on: 'dealing', if: { is: 'gems' }, effects: [scale(300)] }],
    price: [{ on: 'dealing', if: { is: 'attack' }, effects: [scale(85)] }],
  },
  {
    id: 'jade-sieve',
    name: 'Jade Sieve',
    triggers: [always(ban('green'))],
    price: [always(raise('overchargePercent', -3), raise('startMana', -3))],
  },
  {
    id: 'moonless-veil',
    name: 'Moonless Veil',
    triggers: [always(ban('purple'))],
    price: [{ on: 'dealing', if: { is: 'attack' }, effects: [scale(90)] }],
  },
  {
    id: 'dragons-lung',
    name: "Dragon's Lung",
    triggers: [always(raise('flameReach', 1)), when('fightStart', plant('flame'))],
    price: [{ on: 'setOff', if: { is: 'flame' }, effects: [wound(1)] }],
  },
  {
    id: 'leyden-jar',
    name: 'Leyden Jar',
    triggers: [always(raise('overchargePercent', 8))],
    price: [always(raise('poolSize', -1))],
  },
  {
    id: 'glass-blade',
    name: 'Glass Blade',
    triggers: [{ on: 'dealing', if: { is: 'finisher' }, effects: [scale(175)] }],
    price: [{ on: 'taking', if: { is: 'attack' }, effects: [scale(120)] }],
  },
  {
    id: 'blood-chalice',
    name: 'Blood Chalice',
    triggers: [{ on: 'combo', counter: { perFight: 4 }, effects: [heal(4)] }],
    price: [when('pickUp', maxHealth(-6))],
  },
  {
    id: 'viper-idol',
    name: 'Viper Idol',
    triggers: [
      when('cast', status('poison', 1, 'foes')),
      { on: 'dealing', if: { is: 'status' }, effects: [scale(150)] },
    ],
    price: [when('fightStart', status('poison', 2, 'self'))],
  },
];

export const RELICS: readonly Relic[] = [
  ...BOARD_BOONS,
  ...BOARD_BENDERS,
  ...COMBO_RELICS,
  ...ARMS,
  ...BARGAINS,
];
