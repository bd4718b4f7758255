/** Statuses, effects, traits and damage types, by their ids in the rules. They must read at 14 px. */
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
import { BOLT, BOMB, drop, FLAME, heart, shield, SKULL, snowflake, sword } from './motifs';
import {
  BLUE,
  BONE,
  CYAN,
  GOLD,
  GREEN,
  ICE,
  INK,
  LIME,
  ORANGE,
  PEARL,
  PURPLE,
  RED,
} from './palette';
import { ROSE, SKY, SLATE, STEEL, VIOLET, WHITE, WOOD, YELLOW } from './palette';

const ARROW = even('0,-47 40,0 17,0 17,44');
const SWORD = put(sword(PEARL), 0, 0, 45, 1.05);
const POISON = draw(drop(LIME), both(flat(INK, round(12, 14, 7))));
const CHILL = snowflake(CYAN);
const CROSS = draw(bar(RED, 20, '-36,-36 36,36'), bar(RED, 20, '36,-36 -36,36'));

export const SIGN_ICONS: Drawings = {
  burn: FLAME,
  poison: POISON,
  chill: CHILL,
  weak: put(gem(ROSE, ARROW), 0, 0, 180),
  exposed: draw(
    gem(RED, round(0, 0, 46, 12), { table: 0.8 }),
    flat(WHITE, round(0, 0, 30, 12)),
    gem(RED, round(0, 0, 16)),
  ),
  overload: draw(spike(PURPLE, star(8, 50, 30)), put(BOLT, 0, 0, 0, 0.7)),
  strength: gem(ORANGE, ARROW),
  stun: draw(spike(YELLOW, star(5, 36, 17, [-14, 14])), spike(YELLOW, star(5, 24, 11, [27, -24]))),

  damage: SWORD,
  block: shield(ICE, SKY),
  heal: heart(GREEN),
  mana: drop(SKY),
  steal: draw(put(drop(PURPLE), -10, 0), put(gem(PEARL, ARROW), 26, -16, 0, 0.6)),
  lock: draw(
    bar(PEARL, 12, '-21,0 -21,-28 -9,-41 9,-41 21,-28 21,0'),
    gem(SKY, even('38,-8 38,44'), { table: 0.7 }),
    flat(INK, even('7,6 4,32')),
  ),
  fuse: BOMB,
  dispel: CROSS,
  convert: draw(jewel(GREEN, round(-18, -16, 30)), jewel(RED, round(18, 18, 30))),
  blast: draw(spike(ORANGE, star(8, 50, 25)), spike(YELLOW, star(8, 27, 14))),
  plant: draw(gem(ORANGE, star(10, 49, 36)), jewel(RED, round(0, 0, 26, 6))),
  prepare: draw(
    gem(ICE, even('30,-38 0,6')),
    gem(GOLD, even('0,-6 30,38')),
    bar(WOOD, 11, '-36,-42 36,-42'),
    bar(WOOD, 11, '-36,42 36,42'),
  ),
  lethal: SKULL,

  armour: draw(
    gem(STEEL, even('0,-28 16,-42 46,-30 40,-4 28,-6 26,34 0,46')),
    bar(GOLD, 10, '-26,22 0,30 26,22'),
  ),
  guards: draw(shield(GOLD, BLUE), spike(GOLD, star(4, 24, 9))),
  thorns: draw(
    fan(spike(ROSE, even('0,-50 13,-14')), 0, 60, 120, 180, 240, 300),
    gem(ROSE, round(0, 0, 20, 6)),
  ),
  chants: draw(bar(BONE, 30, '0,0 0,48'), put(FLAME, 0, -24, 0, 0.55)),

  physical: SWORD,
  fire: FLAME,
  ice: CHILL,
  arcane: jewel(PURPLE, even('0,-44 47,38')),

  hint: draw(gem(SLATE, even('15,20 12,46')), jewel(YELLOW, even('0,-47 25,-37 33,-12 15,24'))),
  book: draw(
    gem(BONE, '-30,20 37,20 37,46 -30,46'),
    gem(VIOLET, even('37,-46 37,32'), { table: 0.8 }),
    bar(GOLD, 11, '-33,-46 -33,46'),
    spike(GOLD, star(4, 25, 9, [5, -7])),
  ),
  log: draw(
    gem(BONE, even('31,-38 31,38'), { table: 0.85 }),
    ...[-16, 0, 16].map((y) => flat(WOOD, even(`20,${y - 3} 20,${y + 3}`))),
    bar(WOOD, 14, '-41,-39 41,-39'),
    bar(WOOD, 14, '-41,39 41,39'),
  ),
};
