/** Small drawings that larger ones share. Each stands upright on the origin and about fills the box. */
import { arc, bar, both, draw, even, fan, flat, gem, jewel, put } from '../../../../kit/art/draw';
import { round, spike, type Drawing } from '../../../../kit/art/draw';
import { star } from '../../../../kit/art/geometry';
import { AMBER, BONE, GLOW, GOLD, INK, ORANGE, PEARL, PURPLE } from '../../../../kit/art/palette';
import { RED, SKIN, SLATE, STEEL, WHITE, WOOD, YELLOW } from '../../../../kit/art/palette';
import type { Tint } from '../../../../kit/art/tint';

/** A pair of scowling eyes, `x` to each side of the middle. */
export function glare(x: number, y: number, size = 1, light: Tint = GLOW): Drawing {
  const eye = draw(
    flat(INK, '-6,-1.5 6.5,-6 6,3 1,5 -5,4'),
    flat(light, '-4,0 4.6,-3.2 4.2,1.8 0.6,3.2 -3.4,2.5'),
  );
  return both(put(eye, x, y, 0, size));
}

/** A pair of round, friendly ones. */
export const gaze = (x: number, y: number): Drawing =>
  draw(
    both(put(flat(INK, even('1.5,-4 2.8,-2 2.8,2 1.5,4')), x, y)),
    ...[-x, x].map((side) => flat(WHITE, round(side - 0.8, y - 1.6, 1.2))),
  );

export const crystal = (tint: Tint): Drawing =>
  gem(tint, even('0,-48 17,-26 13,30 0,46'), { table: 0.4 });

export const drop = (tint: Tint): Drawing => jewel(tint, even('0,-47 28,0 32,20 20,40 0,46'));

export const heart = (tint: Tint): Drawing =>
  jewel(tint, even('0,-22 16,-38 34,-36 46,-18 40,8 0,44'));

export const shield = (rim: Tint, face: Tint): Drawing => {
  const shape = gem(rim, even('0,-46 38,-34 37,8 22,32 0,47'), { table: 0.75 });
  return draw(shape, put(gem(face, shape[0].points, { table: 0 }), 0, 0, 0, 0.72));
};

export const sword = (blade: Tint): Drawing =>
  draw(
    spike(blade, even('0,-62 13,-44 11,22')),
    bar(WOOD, 10, '0,24 0,48'),
    bar(GOLD, 11, '-25,20 -12,25 12,25 25,20'),
    gem(RED, round(0, 51, 8, 4)),
  );

export const dagger = (blade: Tint): Drawing =>
  draw(
    spike(blade, '6,-52 15,-16 9,14 -9,14 -11,-18'),
    bar(SLATE, 10, '0,16 0,44'),
    bar(GOLD, 9, '-18,15 18,15'),
  );

export const flask = (liquid: Tint): Drawing =>
  draw(
    gem(PEARL, even('11,-34 11,-14 34,6 36,28 20,46'), { table: 0.75 }),
    jewel(liquid, even('28,8 30,27 17,40')),
    bar(WOOD, 13, '-16,-39 16,-39'),
  );

export const snowflake = (tint: Tint): Drawing =>
  draw(
    fan(gem(tint, even('0,-49 12,-30 0,-4'), { table: 0 }), 0, 60, 120, 180, 240, 300),
    gem(PEARL, round(0, 0, 13, 6)),
  );

export const FLAME = draw(
  gem(RED, '4,-49 20,-18 29,-28 38,8 30,34 10,46 -12,46 -32,32 -37,6 -26,-22 -16,-10', {
    table: 0.7,
  }),
  gem(ORANGE, '2,-22 24,14 19,36 0,44 -19,36 -23,14'),
  spike(YELLOW, even('0,6 12,28 0,42')),
);

export const BOLT = draw(
  gem(YELLOW, '-2,-10 38,-12 -18,51'),
  gem(YELLOW, '-8,-48 28,-48 2,10 -33,12'),
);

export const BOMB = draw(
  bar(BONE, 7, '10,-16 20,-32 30,-32'),
  jewel(SLATE, round(-6, 14, 34, 10)),
  put(fan(spike(YELLOW, even('0,-18 6,0 0,18')), 0, 60, 120), 31, -32),
);

export const SKULL = draw(
  gem(BONE, even('20,14 18,44'), { table: 0.7 }),
  gem(BONE, even('16,-44 36,-28 39,4 26,24'), { table: 0.7 }),
  both(flat(INK, '6,-2 28,-12 29,6 20,12 8,8'), flat(INK, '5,29 9,29 9,44 5,44')),
  flat(INK, even('0,11 6,23')),
);

export const SPEAR = draw(bar(WOOD, 4, '0,-28 0,48'), spike(STEEL, even('0,-51 7,-34 0,-24')));

export const FACE = gem(SKIN, even('15,-20 16,-3 9,7 0,9'), { table: 0.82, relief: 0.1 });

export const ARROW = even('0,-47 40,0 17,0 17,44');

/** From one thing to another: it arches over the top of the box. */
export const TURNS_INTO = draw(
  bar(GOLD, 9, '-34,-6 -26,-28 -4,-38 12,-36'),
  spike(GOLD, '10,-50 34,-30 6,-20'),
);

export const twinkle = (tint: Tint, x: number, y: number, radius: number): Drawing =>
  spike(tint, star(4, radius, radius * 0.36, [x, y]));

export const ring = (tint: Tint, radius: number, width: number): Drawing =>
  bar(tint, width, arc(radius, 165, 555, 13));

export const COIN = draw(
  gem(GOLD, round(0, 0, 46, 12), { table: 0.78 }),
  spike(AMBER, even('0,-26 19,0 0,26')),
);

export const CROWN = draw(
  gem(GOLD, even('0,-42 20,-4 46,-28 36,30'), { table: 0.66 }),
  bar(AMBER, 14, '-38,32 38,32'),
  gem(RED, round(0, 6, 13, 4)),
);

export const CAMPFIRE = draw(put(FLAME, 0, -12, 0, 0.78), both(bar(WOOD, 14, '-44,42 42,20')));

export const purse = (tint: Tint): Drawing =>
  draw(
    gem(tint, even('0,-38 24,-46 10,-18')),
    gem(tint, even('11,-22 34,0 41,28 28,46'), { table: 0.7 }),
    bar(GOLD, 9, '-16,-21 16,-21'),
    put(COIN, 0, 16, 0, 0.42),
  );

export const PICK = draw(
  bar(WOOD, 11, '0,-34 0,54'),
  both(spike(STEEL, '0,-46 28,-39 52,-12 24,-24 0,-26')),
  gem(GOLD, even('9,-49 9,-22')),
);

/** The board's purple gem. */
export const AMETHYST = jewel(PURPLE, even('0,-44 47,38'));

export const padlock = (tint: Tint): Drawing =>
  draw(
    bar(PEARL, 12, '-21,0 -21,-28 -9,-41 9,-41 21,-28 21,0'),
    gem(tint, even('38,-8 38,44'), { table: 0.7 }),
    flat(INK, even('7,6 4,32')),
  );

const THREE_PIPS = [-21, 0, 21].map((at) => round(at, at, 8));
const PIPS = { 3: THREE_PIPS, 5: [...THREE_PIPS, round(21, -21, 8), round(-21, 21, 8)] };

export const die = (pips: keyof typeof PIPS): Drawing =>
  draw(
    gem(PEARL, even('33,-40 40,-33 40,33 33,40'), { table: 0.85 }),
    ...PIPS[pips].map((pip) => flat(INK, pip)),
  );
