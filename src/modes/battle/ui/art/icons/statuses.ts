/** Statuses, and the damage types that share their signs. They must read at 14 px. */
import { bar, both, draw, even, fan, flat, gem, jewel, oval } from '../../../../../kit/art/draw';
import { put, round, spike, type Drawings } from '../../../../../kit/art/draw';
import { star } from '../../../../../kit/art/geometry';
import { BONE, COPPER, CYAN, GLOW, GOLD, INK, LIME, ORANGE } from '../../../../../kit/art/palette';
import { PEARL, PURPLE, RED, ROSE, STEEL, WHITE, YELLOW } from '../../../../../kit/art/palette';
import { AMETHYST, ARROW, BOLT, drop, FLAME, snowflake, sword } from '../motifs';

const CHILL = snowflake(CYAN);

export default {
  burn: FLAME,
  poison: draw(drop(LIME), both(flat(INK, round(12, 14, 7)))),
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
  armour: draw(
    gem(STEEL, even('0,-28 16,-42 46,-30 40,-4 28,-6 26,34 0,46')),
    bar(GOLD, 10, '-26,22 0,30 26,22'),
  ),
  thorns: draw(
    fan(spike(ROSE, even('0,-50 13,-14')), 0, 60, 120, 180, 240, 300),
    gem(ROSE, round(0, 0, 20, 6)),
  ),
  radiance: draw(
    fan(spike(GLOW, even('0,-51 9,-31')), 0, 45, 90, 135, 180, 225, 270, 315),
    jewel(YELLOW, round(0, 0, 26, 12)),
  ),
  burrowed: draw(
    gem(COPPER, even('18,4 36,16 49,44'), { table: 0.7 }),
    flat(INK, oval(0, 20, 24, 11)),
    put(gem(BONE, ARROW), 0, -13, 180, 0.76),
  ),

  // Lightning and poison are not among these damage types, since other icons have those ids.
  physical: put(sword(PEARL), 0, 0, 45, 1.05),
  fire: FLAME,
  ice: CHILL,
  arcane: AMETHYST,
} satisfies Drawings;
