import { msg } from '../../../engine/message';
import type { Economy } from '../rules/definitions';
import { heal, rest } from './effects';

export const ECONOMY: Economy = {
  purse: 12,
  pointsPerGold: 60,
  mostGold: 50,
  prices: { ability: 40, upgrade: 45, relic: 70 },
  tradePercent: 50,
  openingRelics: [
    ['jade-sieve', 'moonless-veil'],
    ['star-chart', 'loaded-die', 'crucible'],
    ['dragons-lung', 'jesters-mask', 'powder-horn'],
  ],
  campChoices: [
    {
      id: 'rest',
      name: msg('Rest', 'To sleep at a camp'),
      outcome: msg('You sleep until the fire is out.'),
      effects: [rest(40)],
    },
  ],
  shopChoices: [
    {
      id: 'healing-draught',
      name: msg('Healing draught'),
      outcome: msg('It burns on the way down.'),
      gold: 30,
      effects: [heal(15)],
    },
  ],
  afterBoss: [rest(75)],
};
