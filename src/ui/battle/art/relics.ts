import { star } from '../../art/geometry';
import {
  bar,
  both,
  draw,
  even,
  fan,
  flat,
  gem,
  jewel,
  put,
  round,
  spike,
  type Drawings,
} from './draw';
import { BOLT, dagger, drop, FLAME, flask, heart, sword } from './motifs';
import {
  BLUE,
  BONE,
  CYAN,
  GOLD,
  GREEN,
  ICE,
  JADE,
  LIME,
  PEARL,
  PURPLE,
  RED,
  ROSE,
} from './palette';
import { SKY, SLATE, STEEL, VIOLET, WHITE, WOOD } from './palette';

export const RELIC_ICONS: Drawings = {
  'focusing-lens': draw(
    bar(WOOD, 13, '14,14 43,43'),
    gem(GOLD, round(-10, -10, 38, 10), { table: 0.8 }),
    jewel(CYAN, round(-10, -10, 27, 10)),
  ),
  'tower-shield': draw(
    gem(STEEL, even('0,-48 32,-40 32,36 0,48'), { table: 0.78 }),
    gem(RED, even('22,-32 22,29'), { table: 0.7 }),
    spike(GOLD, star(4, 26, 9)),
  ),
  'amethyst-dirk': put(dagger(PURPLE), 0, 0, 35, 1.15),
  'ruby-heart': heart(RED),
  'deep-flask': flask(BLUE),
  'violet-fang': draw(
    gem(PURPLE, '-20,-30 26,-30 26,0 10,28 -24,48 -10,14', { glint: true }),
    bar(GOLD, 15, '-27,-35 33,-35'),
  ),
  'bramble-ring': draw(
    fan(spike(LIME, '-9,-28 6,-50 9,-28'), 0, 60, 120, 180, 240, 300),
    bar(GREEN, 12, [...round(0, 0, 27), round(0, 0, 27)[0]]),
    jewel(ROSE, round(0, -27, 14, 5)),
  ),
  whetstone: draw(
    gem(SLATE, '-46,18 30,6 47,20 44,36 -34,46'),
    put(dagger(PEARL), 0, -12, -110, 0.9),
    spike(GOLD, star(4, 20, 6, [-26, -28])),
  ),
  'frost-bell': draw(
    gem(BLUE, round(0, 36, 12)),
    gem(PEARL, round(0, -39, 10)),
    jewel(ICE, even('12,-34 24,-20 28,12 42,32')),
  ),
  'powder-horn': draw(
    gem(BONE, '-46,40 -14,16 0,-26 38,-4 14,32 -14,44'),
    bar(WOOD, 12, '-4,-29 42,-3'),
    put(FLAME, 27, -31, 25, 0.38),
  ),
  'river-stone': draw(
    jewel(SLATE, '-42,4 -24,-26 12,-32 40,-10 40,20 -30,26'),
    bar(CYAN, 10, '-47,34 -28,24 -9,34 10,24 29,34 47,24'),
  ),
  'echo-shell': draw(
    put(fan(gem(ROSE, even('0,-72 15,-58 0,0')), -42, 42, -21, 21, 0), 0, 32),
    gem(PEARL, even('12,24 22,44')),
  ),
  'duelists-clasp': draw(
    both(put(sword(PEARL), 0, 0, 45, 0.9)),
    gem(GOLD, round(0, 0, 25)),
    jewel(BLUE, round(0, 0, 15)),
  ),
  'storm-glass': draw(
    gem(GOLD, even('18,24 32,47')),
    gem(VIOLET, round(0, -8, 39, 12), { brilliant: true }),
    put(BOLT, 0, -8, 0, 0.6),
  ),
  'avalanche-charm': draw(
    spike(SKY, '22,-16 49,40 -4,40'),
    spike(SLATE, '-10,-44 32,40 -49,40'),
    spike(PEARL, '-10,-44 9,-6 -2,-12 -12,0 -18,-12 -28,-6'),
    flat(WHITE, star(4, 14, 4, [28, -32])),
  ),
  'healing-moss': draw(
    put(fan(put(drop(GREEN), 0, -30, 0, 0.6), -52, 52, 0), 0, 16),
    gem(JADE, even('18,10 40,24 44,42')),
    gem(ROSE, star(5, 16, 9, [0, 20])),
  ),
  'ember-censer': draw(
    put(FLAME, 0, -18, 0, 0.64),
    gem(GOLD, even('6,28 22,47')),
    gem(GOLD, even('42,2 32,24 12,34')),
    gem(RED, round(0, 17, 9, 4)),
  ),
};
