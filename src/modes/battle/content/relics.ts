import { msg } from '../../../engine/message';
import type { Relic } from '../rules/definitions';
import { add, always, ban, BLAST, block, damage, gold, heal, mana, maxHealth } from './effects';
import { overcharge, plant, plus, raise, ready, scale, status, surge, when } from './effects';
import { wound } from './effects';

/** What gems, specials and chains pay. */
const BOARD_BOONS: readonly Relic[] = [
  { id: 'focusing-lens', name: msg('Focusing Lens'), triggers: [when('make', mana(5, 'lowest'))] },
  {
    id: 'amethyst-dirk',
    name: msg('Amethyst Dirk'),
    triggers: [
      { on: 'dealing', if: { is: 'gems' }, effects: [add(2)] },
      when('make', damage(4, 'arcane')),
    ],
  },
  {
    id: 'ruby-heart',
    name: msg('Ruby Heart'),
    triggers: [
      when('pickUp', maxHealth(6)),
      { on: 'collect', if: { is: 'red', atLeast: 4 }, effects: [heal(2)] },
    ],
  },
  {
    id: 'frost-bell',
    name: msg('Frost Bell'),
    triggers: [
      { on: 'collect', if: { is: 'tide', atLeast: 4 }, effects: [status('chill', 2, 'foes')] },
    ],
  },
  {
    id: 'river-stone',
    name: msg('River Stone'),
    triggers: [{ on: 'collect', if: { is: 'blue' }, effects: [block(plus(0, 'amount'))] }],
  },
  {
    id: 'ember-censer',
    name: msg('Ember Censer'),
    triggers: [{ on: 'collect', if: { is: 'red' }, effects: [status('burn', 2, 'foes')] }],
  },
  {
    id: 'storm-glass',
    name: msg('Storm Glass'),
    triggers: [when('make', damage(4, 'lightning', { on: 'foes' }))],
  },
  {
    id: 'avalanche-charm',
    name: msg('Avalanche Charm'),
    triggers: [{ on: 'clear', if: { atLeast: 2 }, effects: [damage(plus(1, 'amount'))] }],
  },
  {
    id: 'healing-moss',
    name: msg('Healing Moss'),
    triggers: [{ on: 'make', counter: { perFight: 2 }, effects: [heal(3)] }],
  },
  {
    id: 'abacus',
    name: msg('Abacus'),
    triggers: [
      { on: 'clear', counter: { every: 6 }, effects: [surge(1), overcharge(3)] },
      { on: 'clearReward', if: { is: 'multiplier' }, effects: [overcharge(8)] },
    ],
  },
];

/** These change the tiles, or the rules of the board. */
const BOARD_BENDERS: readonly Relic[] = [
  {
    id: 'powder-horn',
    name: msg('Powder Horn'),
    triggers: [{ on: 'turnStart', counter: { every: 3 }, effects: [plant('flame')] }],
  },
  {
    id: 'crucible',
    name: msg('Crucible'),
    triggers: [
      always(raise('pairsFuse', 1)),
      { on: 'combo', counter: { every: 3 }, effects: [plant('flame', 2)] },
    ],
  },
  { id: 'star-chart', name: msg('Star Chart'), triggers: [always(raise('starRun', -1))] },
  { id: 'loaded-die', name: msg('Loaded Die'), triggers: [always(raise('firstReward', -1))] },
  {
    id: 'lodestone',
    name: msg('Lodestone'),
    triggers: [{ on: 'make', counter: { every: 3 }, effects: [plant('hypercube')] }],
  },
  {
    id: 'miners-pick',
    name: msg('Miner’s Pick'),
    triggers: [{ on: 'combo', counter: { every: 2 }, effects: [BLAST] }],
  },
  {
    id: 'jesters-mask',
    name: msg('Jester’s Mask'),
    triggers: [
      when('fightStart', plant('wildcard')),
      { on: 'clearReward', if: { is: 'wildcard' }, effects: [mana(1, 'each'), ready()] },
    ],
  },
  {
    id: 'prism-crown',
    name: msg('Prism Crown'),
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
    name: msg('Hourglass'),
    triggers: [always(raise('extraWindow', 2)), when('combo', overcharge(4))],
  },
  {
    id: 'metronome',
    name: msg('Metronome'),
    triggers: [
      { on: 'make', effects: [{ type: 'refresh' }] },
      { on: 'cast', if: { is: 'surge' }, effects: [{ type: 'refresh' }, mana(2, 'lowest')] },
    ],
  },
  {
    id: 'war-drum',
    name: msg('War Drum'),
    triggers: [always(raise('mostSurges', 1)), when('fightStart', surge(2))],
  },
  {
    id: 'afterglow-lamp',
    name: msg('Afterglow Lamp'),
    triggers: [always(raise('keptOvercharge', 50)), when('fightStart', overcharge(4))],
  },
  { id: 'forked-prism', name: msg('Forked Prism'), triggers: [always(raise('finisherSpread', 2))] },
  { id: 'echo-shell', name: msg('Echo Shell'), triggers: [when('combo', mana(2, 'each'))] },
  {
    id: 'duelists-clasp',
    name: msg('Duellist’s Clasp'),
    triggers: [{ on: 'cast', if: { is: 'surge' }, effects: [block(3)] }],
  },
  {
    id: 'ouroboros',
    name: msg('Ouroboros'),
    triggers: [{ on: 'combo', counter: { perFight: 2 }, effects: [ready(), surge(1)] }],
  },
];

/** These strengthen the hero directly. */
const ARMS: readonly Relic[] = [
  { id: 'tower-shield', name: msg('Tower Shield'), triggers: [always(raise('keptBlock', 6))] },
  {
    id: 'deep-flask',
    name: msg('Deep Flask'),
    triggers: [always(raise('poolSize', 3), raise('startMana', 3))],
  },
  {
    id: 'bramble-ring',
    name: msg('Bramble Ring'),
    triggers: [when('struck', damage(plus(2, 'block', 50)))],
  },
  {
    id: 'whetstone',
    name: msg('Whetstone'),
    triggers: [{ on: 'cast', counter: { every: 2 }, effects: [status('strength', 1, 'self')] }],
  },
  {
    id: 'misers-purse',
    name: msg('Miser’s Purse'),
    triggers: [
      { on: 'dealing', if: { is: 'attack' }, effects: [add(plus(0, 'gold', 3))] },
      when('pickUp', gold(30)),
    ],
  },
  {
    id: 'cracked-helm',
    name: msg('Cracked Helm'),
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
    name: msg('Violet Fang'),
    triggers: [
      { on: 'dealing', if: { is: 'gems' }, effects: [scale(300)] },
      { on: 'collect', if: { is: 'purple' }, effects: [mana(2, 'each')] },
    ],
    price: [{ on: 'dealing', if: { is: 'attack' }, effects: [scale(90)] }],
  },
  {
    id: 'jade-sieve',
    name: msg('Jade Sieve'),
    triggers: [always(ban('green'))],
    price: [always(raise('overchargePercent', -3), raise('startMana', -3))],
  },
  {
    id: 'moonless-veil',
    name: msg('Moonless Veil'),
    triggers: [always(ban('purple'))],
    price: [{ on: 'dealing', if: { is: 'attack' }, effects: [scale(90)] }],
  },
  {
    id: 'dragons-lung',
    name: msg('Dragon’s Lung'),
    triggers: [always(raise('flameReach', 1)), when('fightStart', plant('flame'))],
    price: [{ on: 'setOff', if: { is: 'flame' }, effects: [wound(1)] }],
  },
  {
    id: 'leyden-jar',
    name: msg('Leyden Jar'),
    triggers: [always(raise('overchargePercent', 10))],
    price: [always(raise('poolSize', -1))],
  },
  {
    id: 'glass-blade',
    name: msg('Glass Blade'),
    triggers: [{ on: 'dealing', if: { is: 'finisher' }, effects: [scale(165)] }],
    price: [{ on: 'taking', if: { is: 'attack' }, effects: [scale(120)] }],
  },
  {
    id: 'blood-chalice',
    name: msg('Blood Chalice'),
    triggers: [
      { on: 'combo', counter: { perFight: 4 }, effects: [heal(3), status('strength', 1, 'self')] },
    ],
    price: [when('pickUp', maxHealth(-6))],
  },
  {
    id: 'viper-idol',
    name: msg('Viper Idol'),
    triggers: [
      when('cast', status('poison', 2, 'foes')),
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
