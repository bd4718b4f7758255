/** Effects by their types, and what an intent or a preview says besides. They must read at 14 px. */
import { bar, draw, even, fan, gem, jewel, put, round, spike } from '../../../../../kit/art/draw';
import type { Drawing, Drawings } from '../../../../../kit/art/draw';
import { star } from '../../../../../kit/art/geometry';
import { CYAN, GLOW, GOLD, GRANITE, GREEN, ICE, LILAC } from '../../../../../kit/art/palette';
import { ORANGE, PEARL, PURPLE, RED, SKY, WHITE, WOOD } from '../../../../../kit/art/palette';
import { YELLOW } from '../../../../../kit/art/palette';
import { tint, type Tint } from '../../../../../kit/art/tint';
import { ARROW, BOMB, COIN, drop, heart, padlock, ring, shield, SKULL, twinkle } from '../motifs';
import { die } from '../motifs';
import STATUS_ICONS from './statuses';

const chevron = (colour: Tint): Drawing =>
  draw(gem(colour, '-24,42 2,0 28,0 2,42'), gem(colour, '-24,-42 2,-42 28,0 2,0'));

export default {
  damage: STATUS_ICONS.physical,
  block: shield(ICE, SKY),
  heal: heart(GREEN),
  mana: drop(SKY),
  steal: draw(put(drop(PURPLE), -10, 0), put(gem(PEARL, ARROW), 26, -16, 0, 0.6)),
  lock: padlock(SKY),
  fuse: BOMB,
  dispel: draw(bar(RED, 20, '-36,-36 36,36'), bar(RED, 20, '36,-36 -36,36')),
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
  surge: draw(put(chevron(CYAN), -22, 0), put(chevron(ICE), 20, 0)),
  overcharge: draw(
    spike(GLOW, star(7, 37, 18, [0, -15])),
    gem(GOLD, even('29,-8 29,40 21,48'), { table: 0.8 }),
    jewel(tint(0.68, 0.25, 345), even('0,-30 19,-10 19,38')),
  ),
  gold: COIN,
  gamble: put(die(5), 0, 0, 14),
  drain: draw(
    bar(PURPLE, 14, '46,-20 22,-41 -16,-41 -40,-16 -38,20 -12,41 20,36'),
    bar(LILAC, 13, '14,38 35,14 22,-14 -4,-17 -15,2'),
    gem(CYAN, round(2, 10, 13)),
  ),
  dull: draw(
    gem(GRANITE, '-26,-32 26,-32 46,-6 0,44 -46,-6', { relief: 0.1 }),
    bar(RED, 12, '-40,38 40,-42'),
  ),
  wound: draw(
    gem(RED, '-4,-20 -18,-38 -36,-36 -48,-18 -42,8 -6,44 -2,18 -14,0'),
    gem(RED, '8,-20 20,-38 38,-34 49,-16 43,10 6,44 11,17 -1,0'),
  ),
  maxHealth: draw(
    put(heart(RED), -5, 4, 0, 0.95),
    gem(WHITE, '15,-48 33,-48 33,-33 48,-33 48,-15 33,-15 33,0 15,0 15,-15 0,-15 0,-33 15,-33', {
      table: 0.7,
      relief: 0.1,
    }),
  ),
  rest: draw(
    gem(ICE, '2,-46 -14,-24 -14,4 -44,14 -44,-14 -26,-38', { table: 0.4 }),
    gem(ICE, '-14,4 10,22 44,16 26,40 -2,47 -30,36 -44,14', { table: 0.4 }),
    twinkle(YELLOW, 22, -16, 22),
  ),
  aim: draw(
    ring(GOLD, 31, 10),
    fan(spike(PEARL, even('10,-50 0,-14')), 0, 90, 180, 270),
    gem(RED, round(0, 0, 8)),
  ),
} satisfies Drawings;
