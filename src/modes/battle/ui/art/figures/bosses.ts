/** A boss has the stage to itself, so it may spread beyond the sides of the box. */
import { bar, both, draw, even, fan, flat, gem, jewel, put } from '../../../../../kit/art/draw';
import { round, spike, type Drawings } from '../../../../../kit/art/draw';
import { AMBER, BLUE, BONE, COPPER, CYAN, GLOW, GOLD, GREEN } from '../../../../../kit/art/palette';
import { ICE, INK, LILAC, OBSIDIAN, ORANGE, PEARL, PURPLE } from '../../../../../kit/art/palette';
import { RED, ROSE, SKY, SLATE, STEEL, VIOLET, WHITE, WINE } from '../../../../../kit/art/palette';
import { YELLOW } from '../../../../../kit/art/palette';
import { tint } from '../../../../../kit/art/tint';
import { CROWN, crystal, drop, FLAME, glare, SKULL, snowflake, twinkle } from '../motifs';

const FROST = tint(0.85, 0.05, 260);
const CRUST = tint(0.6, 0.06, 65);
export const RESIN = tint(0.38, 0.07, 45);
export const WING = tint(0.9, 0.07, 88);

export default {
  colossus: draw(
    both(
      put(crystal(LILAC), 24, -38, 12, 0.3),
      put(crystal(PURPLE), 56, -33, 52, 0.3),
      put(crystal(LILAC), 41, -39, 26, 0.36),
      gem(CRUST, '8,24 28,22 29,39 34,48 7,48'),
    ),
    gem(CRUST, even('20,-33 39,-22 37,10 22,33 0,37'), { brilliant: true, table: 0.8 }),
    gem(PEARL, round(0, 6, 25, 9), { table: 0.84 }),
    flat(tint(0.26, 0.12, 305), round(0, 6, 21, 9)),
    put(fan(spike(PURPLE, even('6,-20 0,-8')), 20, 60, 100, 140, 180, 220, 260, 300, 340), 0, 6),
    jewel(ROSE, round(0, 6, 8, 6)),
    both(
      gem(CRUST, '43,-10 59,-12 64,18 46,20'),
      gem(CRUST, '28,-28 46,-35 62,-22 61,-5 44,0 31,-9', { brilliant: true }),
      flat(PURPLE, '45,-33 41,-23 47,-18 43,-7 51,-19 45,-24'),
      put(crystal(PURPLE), 66, 10, 44, 0.2),
      gem(CRUST, '44,13 63,11 70,26 68,42 39,42 37,26', { brilliant: true }),
      ...[43, 53, 63].map((x) => put(gem(CRUST, even('4,-7 5.5,-3 5,6')), x, 42)),
    ),
    put(crystal(PURPLE), 0, -46, 0, 0.2),
    gem(CRUST, even('10,-45 17,-36 15,-20 0,-16'), { table: 0.72 }),
    glare(7.5, -30, 0.95, CYAN),
    bar(tint(0.7, 0.05, 65), 5, '-17,-39 0,-35 17,-39'),
    flat(INK, even('0,-24 8,-23 9,-20.5 0,-21.5')),
  ),
  matriarch: draw(
    both(
      ...[
        [60, 40],
        [45, 40],
        [52.5, 27],
      ].map(([x, y]) =>
        draw(gem(GOLD, round(x, y, 8.6, 6), { table: 0.8 }), flat(COPPER, round(x, y, 5, 6))),
      ),
      gem(AMBER, '10,-6 40,-12 62,-2 54,10 32,8', { brilliant: true, table: 0.7 }),
      gem(WING, '10,-10 32,-38 58,-49 70,-40 60,-22 36,-10', { brilliant: true, table: 0.7 }),
      bar(AMBER, 1.6, '12,-10 40,-28 66,-41'),
      bar(RESIN, 4, '10,6 30,17 33,36'),
    ),
    spike(PEARL, even('5,38 0,53')),
    gem(RESIN, even('16,32 7,42')),
    gem(AMBER, even('22,23 17,34')),
    gem(RESIN, even('21,16 22,25')),
    gem(AMBER, even('11,6 21,17')),
    gem(RESIN, even('15,-12 13,3 0,12')),
    put(fan(spike(BONE, even('0,-22 6,-10 0,0')), 85, 275, 120, 240, 155, 205), 0, -16),
    jewel(ORANGE, round(0, 2, 6.5, 6)),
    both(
      bar(RESIN, 4.5, '13,-3 26,4 33,-12'),
      spike(AMBER, '30,-12 33,-26 25,-34 38,-28 37,-11'),
      bar(RESIN, 2.4, '8,-36 17,-48 26,-48'),
      gem(GOLD, round(27, -48, 3, 6)),
      spike(RESIN, '4,-17 11,-17 9,-9 2,-6'),
    ),
    gem(AMBER, even('0,-40 13,-38 19,-28 9,-15 0,-12'), { table: 0.7 }),
    both(
      gem(RED, '3,-25 16,-35 19,-27 10,-20', { table: 0.5 }),
      flat(WHITE, round(13, -29, 1.6, 4)),
    ),
    put(CROWN, 0, -45, 0, 0.25),
  ),
  wyrm: draw(
    both(
      spike(ORANGE, '12,8 40,-40 70,-22 58,-12'),
      spike(RED, '12,10 40,-40 60,-10 66,8 50,6'),
      spike(WINE, '12,14 40,-40 50,4 44,22 32,14'),
      bar(OBSIDIAN, 4.5, '14,2 40,-41 71,-22'),
      spike(BONE, '37,-41 43,-52 44,-39'),
    ),
    bar(WINE, 10, '10,40 36,43 52,36 57,26'),
    put(FLAME, 59, 17, 12, 0.28),
    gem(WINE, even('16,-8 26,20 28,40 18,48')),
    ...[40, 31, 22].map((y) => gem(ORANGE, even(`13,${y - 5} 11,${y + 4} 0,${y + 8}`))),
    both(
      gem(RED, '20,18 32,24 36,42 20,43'),
      ...[21, 28, 35].map((x) => spike(BONE, `${x - 3},41 ${x + 3},41 ${x + 1},50`)),
      spike(BONE, '8,-31 18,-41 21,-54 28,-38 19,-24'),
      spike(ORANGE, '18,-22 34,-19 24,-13 30,-5 16,-6'),
    ),
    gem(RED, even('15,-8 12,13 0,21')),
    flat(INK, even('12,-6 9,11 0,16')),
    put(FLAME, 0, 7, 0, 0.19),
    both(flat(WHITE, '7,-3 12,-5 9.5,8')),
    gem(RED, even('0,-38 14,-33 22,-20 15,-8'), { table: 0.66 }),
    gem(RED, even('0,-24 7,-18 13,-6 9,0 0,2')),
    spike(GOLD, even('0,-48 5,-34 0,-26')),
    both(flat(INK, '3,-6 8,-9 7,-3')),
    glare(11.5, -21, 1.05),
  ),
  queen: draw(
    both(put(crystal(SKY), 46, 34, 28, 0.36), put(crystal(ICE), 56, 41, 55, 0.2)),
    put(fan(spike(SKY, even('0,-38 8,-22 0,0')), -92, -66, -40, 40, 66, 92), 0, -10),
    gem(BLUE, even('14,-8 30,20 44,48 0,46')),
    gem(PEARL, even('12,-34 18,-20 19,2 10,-4')),
    gem(CYAN, even('6,8 18,28 28,48 12,45 0,50'), { brilliant: true }),
    spike(ICE, even('0,10 9,34 0,50')),
    bar(FROST, 5, '11,-4 22,8 37,1'),
    bar(FROST, 5, '-11,-4 -22,8 -35,2'),
    gem(CYAN, even('0,-5 12,-8 6,10 0,15')),
    both(spike(ICE, '8,-8 23,-12 15,0')),
    bar(PEARL, 3, '39,47 39,-22'),
    put(snowflake(ICE), 39, -31, 0, 0.3),
    put(crystal(ICE), -38, -11, 0, 0.22),
    gem(FROST, even('11,-33 12,-20 6,-11 0,-8'), { table: 0.8, relief: 0.1 }),
    glare(5.6, -22, 0.72, CYAN),
    flat(BLUE, even('0,-15 3.4,-14 0,-12')),
    both(spike(ICE, '7,-30 17,-46 13,-28'), spike(CYAN, '2,-31 9,-50 10,-30')),
    spike(ICE, even('0,-55 5,-33 0,-28')),
    jewel(BLUE, round(0, -33, 4, 4)),
  ),
  lich: draw(
    ...[RED, ORANGE, YELLOW, GREEN, CYAN, BLUE].map((colour, index) =>
      put(fan(put(crystal(colour), 0, -50, 0, 0.24), [-104, -76, -48, 48, 76, 104][index]), 0, -5),
    ),
    gem(OBSIDIAN, even('20,-12 27,20 32,46 20,38 13,50 6,40 0,49')),
    gem(VIOLET, even('11,-8 12,30 0,42')),
    both(
      gem(VIOLET, '17,-6 32,4 38,32 28,24 22,28 16,14'),
      spike(PURPLE, '8,-8 16,-24 30,-38 27,-16 36,-8 22,2'),
      bar(BONE, 4, '27,12 18,23 10,25'),
      bar(BONE, 2.5, '19,21 15,13'),
    ),
    jewel(PEARL, even('0,2 14,26')),
    flat(WHITE, round(0, 18, 4, 4)),
    put(SKULL, 0, -20, 0, 0.43),
    both(flat(GLOW, round(7.5, -19.5, 2.6, 4))),
    gem(GOLD, even('0,-54 5,-42 10,-49 12,-41 19,-48 15,-32 0,-34'), { table: 0.6 }),
    gem(PURPLE, round(0, -39, 4, 4)),
  ),
  king: draw(
    gem(WINE, even('22,-14 42,4 60,46 46,42 36,49 0,46'), { table: 0.7 }),
    flat(INK, even('16,-12 22,20 30,46')),
    both(
      bar(PEARL, 7, '17,-8 23,20 32,47'),
      ...[
        [22, 15],
        [26, 28],
        [30, 40],
      ].map(([x, y]) => flat(INK, round(x, y, 2, 4))),
    ),
    both(gem(SLATE, '4,33 14,33 15,42 20,48 4,48')),
    ...[2, 11, 19].map((y, rib) =>
      both(bar(GOLD, 3.6, `${17 - rib * 2},${y - 3} ${10 - rib},${y + 3} 4,${y + 2}`)),
    ),
    put(drop(CYAN), 0, 8, 0, 0.2),
    both(spike(RED, '6,-10 14,-26 33,-38 28,-10')),
    flat(INK, even('13,-36 17,-24 10,-8')),
    glare(7, -24, 1, CYAN),
    both(
      gem(PEARL, '0,-8 16,-15 34,-13 41,-1 24,1', { table: 0.66 }),
      ...[
        [17, -8],
        [30, -6],
      ].map(([x, y]) => flat(INK, round(x, y, 2.2, 4))),
    ),
    jewel(RED, round(0, -7, 5.5, 6)),
    gem(GOLD, even('0,-55 5,-44 12,-52 14,-43 24,-50 18,-34'), { table: 0.66 }),
    bar(AMBER, 5, '-19,-35 19,-35'),
    gem(CYAN, round(0, -40, 4, 4)),
    bar(GOLD, 4, '-46,34 -55,-24'),
    put(draw(twinkle(GOLD, 0, 0, 15), jewel(RED, round(0, 0, 7))), -56, -31, -9),
    gem(STEEL, round(-50, 8, 7, 6)),
    gem(STEEL, '43,8 62,4 58,14 47,16'),
    twinkle(GOLD, 53, -19, 7),
    jewel(CYAN, round(53, -5, 9.5, 10)),
  ),
} satisfies Drawings;
