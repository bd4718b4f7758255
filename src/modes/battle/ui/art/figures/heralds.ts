/** The lesser kin of the bosses, in their colours and with no crown. */
import { bar, both, draw, even, fan, flat, gem, jewel, put } from '../../../../../kit/art/draw';
import { oval, round, spike, type Drawings } from '../../../../../kit/art/draw';
import { AMBER, BLUE, BONE, COPPER, CYAN, GLOW, GOLD, GREEN } from '../../../../../kit/art/palette';
import { ICE, INK, OBSIDIAN, ORANGE, PEARL, PURPLE, RED } from '../../../../../kit/art/palette';
import { SKY, SLATE, STEEL, VIOLET, WHITE, WINE, YELLOW } from '../../../../../kit/art/palette';
import { tint } from '../../../../../kit/art/tint';
import { COIN, crystal, drop, glare, SKULL, snowflake } from '../motifs';
import { RESIN, WING } from './bosses';

const SNOW = tint(0.92, 0.025, 250);

export default {
  drone: draw(
    both(
      gem(AMBER, '12,-4 34,-8 47,2 38,11 24,8', { brilliant: true, table: 0.7 }),
      gem(WING, '11,-8 24,-32 41,-41 50,-31 43,-15 28,-7', { brilliant: true, table: 0.7 }),
      bar(AMBER, 1.6, '13,-9 30,-23 46,-33'),
      bar(RESIN, 3.6, '16,20 29,26 30,38'),
    ),
    spike(PEARL, even('5,37 0,52')),
    gem(RESIN, even('17,31 8,41')),
    gem(AMBER, even('23,22 18,33')),
    gem(RESIN, even('23,14 23,24')),
    gem(AMBER, even('13,0 23,15')),
    put(fan(spike(BONE, even('0,-24 7,-11 0,0')), 90, 270, 125, 235), 0, -11),
    both(bar(RESIN, 2.6, '6,-30 9,-42 17,-46'), gem(GOLD, round(18, -46, 3.4, 6))),
    gem(AMBER, even('0,-35 14,-32 21,-19 12,-4 0,-1'), { table: 0.7 }),
    both(
      gem(RED, '3,-17 17,-28 21,-18 11,-10', { table: 0.5 }),
      flat(WHITE, round(14, -21, 1.8, 4)),
      spike(RESIN, '4,-7 11,-7 9,1 3,4'),
    ),
    gem(GOLD, round(0, 17, 12.5, 6), { table: 0.8 }),
    flat(COPPER, round(0, 17, 9, 6)),
    jewel(ORANGE, round(0, 17, 7.5, 6)),
    both(bar(RESIN, 4, '16,2 25,11 12,17')),
  ),
  owl: draw(
    both(
      spike(BLUE, '18,4 42,14 43,36 20,26'),
      spike(SKY, '18,-2 46,-2 51,21 20,18'),
      spike(CYAN, '18,-8 45,-21 52,3 20,10'),
      spike(ICE, '16,-8 28,-28 47,-42 44,-12 22,6'),
    ),
    both(put(crystal(SKY), 16, 42, 62, 0.2)),
    gem(CYAN, even('15,39 20,48'), { brilliant: true }),
    gem(SNOW, even('18,-12 26,10 22,29 11,38'), { brilliant: true, table: 0.74 }),
    put(snowflake(SKY), 0, 19, 0, 0.26),
    both(...[5, 10, 15].map((x) => spike(SLATE, `${x - 3},35 ${x + 3},35 ${x + 0.5},45`))),
    both(spike(ICE, '8,-33 25,-50 23,-24')),
    gem(SNOW, even('0,-36 16,-36 26,-24 25,-7 12,2 0,4'), { table: 0.78 }),
    both(
      flat(SKY, round(11.5, -16, 11, 10)),
      flat(INK, round(11.5, -16, 8.2, 10)),
      flat(CYAN, round(11.5, -16, 6.2, 10)),
      flat(INK, round(11, -16, 3.2)),
      spike(ICE, '0,-24 26,-33 21,-23 0,-16'),
    ),
    spike(SLATE, even('0,-17 5,-9 0,2')),
    jewel(BLUE, round(0, -28, 4.5, 4)),
  ),
  acolyte: draw(
    gem(OBSIDIAN, even('16,-8 24,20 30,48 17,42 9,49 0,44')),
    gem(VIOLET, even('9,-4 11,32 0,41')),
    gem(VIOLET, even('0,-49 14,-38 23,-18 19,-3 0,5'), { table: 0.72 }),
    flat(INK, even('0,-37 11,-30 16,-16 11,-4 0,0')),
    put(SKULL, 0, -15, 0, 0.31),
    both(flat(GLOW, round(5.5, -14.6, 2.2, 4))),
    gem(GOLD, round(0, -39, 4, 4)),
    both(gem(PURPLE, '17,-6 30,6 34,32 26,25 20,29 14,14'), bar(BONE, 3.6, '24,15 16,26 9,28')),
    ...[RED, YELLOW, GREEN, BLUE].map((colour, index) =>
      put(fan(put(crystal(colour), 0, -40, 0, 0.22), [-92, -56, 56, 92][index]), 0, -10),
    ),
    jewel(PEARL, even('0,7 12,28')),
    flat(WHITE, round(0, 21, 3.2, 4)),
  ),
  courtier: draw(
    gem(WINE, even('16,-8 28,12 34,42 22,38 0,42'), { table: 0.7 }),
    flat(INK, even('11,-6 14,18 19,39')),
    both(
      gem(SLATE, '3,35 11,35 13,42 23,41 19,48 3,48'),
      bar(GOLD, 3, '12,-2 15,18 20,39'),
      ...[10, 18].map((y, rib) => bar(STEEL, 3, `${11 - rib},${y - 3} 7,${y + 1} 3,${y + 1}`)),
    ),
    put(drop(CYAN), 0, 26, 0, 0.11),
    bar(RED, 8, '-20,0 -29,13 -37,9'),
    bar(RED, 8, '20,0 30,12 38,12'),
    put(COIN, 35, -1, 0, 0.13),
    put(COIN, 44, -3, 0, 0.13),
    put(COIN, 39, -10, 0, 0.13),
    gem(GOLD, '27,3 52,3 47,9 32,9'),
    spike(STEEL, '-42,3 -47,-38 -37,2'),
    bar(GOLD, 3.4, '-46,5 -33,3'),
    gem(STEEL, round(-38.5, 10, 5.5, 6)),
    flat(INK, even('12,-30 15,-18 10,-4')),
    ...[-18, 18, -9.5, 9.5, 0].map((x) =>
      gem(PEARL, oval(x, -3 - Math.abs(x) * 0.28, 6, 6.5, 6), { table: 0.5 }),
    ),
    glare(6.5, -19, 0.95, CYAN),
    gem(PEARL, '8,-36 15,-48 28,-52 40,-45 28,-43 18,-35', { table: 0.4 }),
    gem(RED, '-22,-31 -17,-41 0,-45 15,-41 21,-32 0,-30', { table: 0.66 }),
    bar(GOLD, 4, '-15,-29 15,-29'),
    jewel(CYAN, round(11, -33, 4, 4)),
  ),
} satisfies Drawings;
