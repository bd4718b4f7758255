/** The handicap that each depth adds. */
import { bar, both, draw, even, fan, flat, gem, put, round } from '../../../../../kit/art/draw';
import { spike, type Drawings } from '../../../../../kit/art/draw';
import { BONE, CYAN, GRANITE, ICE, INK, MOSS, PEARL, PURPLE } from '../../../../../kit/art/palette';
import { RED, SKY, SLATE, WOOD } from '../../../../../kit/art/palette';
import { tint } from '../../../../../kit/art/tint';
import { CROWN, drop, FLAME, flask, glare, heart, SKULL, snowflake, sword } from '../motifs';
import STATUS_ICONS from './statuses';

export default {
  'plated-champions': draw(put(STATUS_ICONS.armour, 0, 12, 0, 0.84), put(CROWN, 0, -31, 0, 0.46)),
  'dry-start': draw(put(flask(SLATE), -4, -8, 125, 0.86), put(drop(SKY), 38, 36, 0, 0.26)),
  'cold-camps': draw(both(bar(WOOD, 14, '-44,42 42,20')), put(snowflake(CYAN), 0, -14, 0, 0.72)),
  'short-tempers': draw(
    both(spike(BONE, '12,-30 42,-50 36,-12')),
    gem(RED, round(0, 6, 41, 10), { table: 0.75 }),
    glare(16, 0, 2),
    flat(INK, even('0,17 14,19 21,32 0,28')),
  ),
  'lean-pickings': put(
    draw(
      bar(BONE, 7, '0,-20 0,40'),
      ...[-6, 10, 25].map((y, rib) =>
        bar(BONE, 7, `${rib * 5 - 26},${y + 8} 0,${y} ${26 - rib * 5},${y + 8}`),
      ),
      spike(BONE, even('0,36 20,58 0,52')),
      gem(BONE, even('0,-56 18,-40 24,-18')),
      flat(INK, round(6, -33, 6)),
    ),
    0,
    0,
    -50,
  ),
  'creeping-frost': draw(
    ...[
      [-33, 14],
      [33, 2],
      [-11, 48],
      [12, 28],
    ].map(([x, tip], icicle) =>
      spike(icicle < 2 ? SKY : CYAN, `${x - 13},-32 ${x + 13},-32 ${x},${tip}`),
    ),
    bar(ICE, 16, '-48,-37 48,-37'),
  ),
  vengeance: draw(
    put(sword(RED), 22, -8, 200, 0.78),
    gem(GRANITE, '-42,42 -42,-14 -30,-30 -8,-30 4,-14 4,42', { table: 0.75 }),
    put(SKULL, -19, 2, 0, 0.38),
    bar(MOSS, 11, '-49,42 44,42'),
  ),
  'thin-air': put(
    draw(
      gem(ICE, '0,-58 19,-34 21,-12 10,-4 20,0 12,24 0,32 -16,18 -21,-14 -11,-18 -18,-28', {
        table: 0.3,
      }),
      bar(SKY, 6, '0,-34 0,58'),
    ),
    0,
    0,
    38,
  ),
  firedamp: draw(
    put(FLAME, 0, -16, 0, 0.7),
    ...[
      [-29, 24, 20],
      [29, 24, 20],
      [0, 26, 23],
    ].map(([x, y, radius]) => gem(tint(0.76, 0.12, 125), round(x, y, radius))),
  ),
  'second-wind': draw(
    both(put(fan(spike(PEARL, even('0,-48 10,-30 0,0')), 80, 54, 28), 6, 4)),
    put(heart(PURPLE), 0, 16, 0, 0.64),
  ),
} satisfies Drawings;
