/** A buried throne room: pillars, torn banners and cold fires, with a carpet up to an empty seat. */
import { both, draw, even, fan, flat, flip, put, round } from '../../../../../kit/art/draw';
import { tint } from '../../../../../kit/art/tint';
import { rock, type Backdrop } from './backdrop';

const MARBLE = tint(0.31, 0.025, 170);
const PIER = tint(0.26, 0.025, 180);
const PANE = tint(0.36, 0.06, 170);
const CLOTH = tint(0.33, 0.12, 10);
const GILT = tint(0.44, 0.08, 85);
const GHOST_FIRE = tint(0.48, 0.1, 165);
const LEAD = tint(0.19, 0.025, 200);

const WINDOW = draw(
  flat(PANE, even('0,-58 9,-48 13,-34 13,12')),
  flat(LEAD, even('0.8,-58 0.8,12')),
  ...[-32, -10].map((y) => flat(LEAD, even(`13,${y} 13,${y + 1.6}`))),
);

const PILLAR = draw(
  rock(PIER, even('7,-80 7,34'), 0.6),
  flat(MARBLE, even('11,-54 8,-47')),
  flat(MARBLE, even('8,29 11,38')),
);

/** The floor's rows, by how far down they begin. Its lines meet behind the throne. */
const ROWS = [34, 41, 51, 64, 82];
const TILES = ROWS.slice(1).flatMap((near, row) =>
  [-6, -4, -2, 0, 2, 4].flatMap((pair) => {
    const [far, file] = [ROWS[row], pair + (row % 2)];
    return flat(
      PIER,
      `${file * far},${far} ${(file + 1) * far},${far} ${(file + 1) * near},${near} ${file * near},${near}`,
    );
  }),
);

const BANNER = draw(
  rock(CLOTH, '-42,-46 -12,-46 -12,4 -19,-4 -25,10 -32,-2 -42,14', 0.75),
  put(flat(GILT, even('0,-8 4,-1 9,-6 7,6')), -27, -24),
  flat(GILT, '-52,-48 -8,-48 -4,-46 -8,-44 -52,-44'),
);

const BRAZIER = draw(
  rock(MARBLE, '-54,-2 -46,-10 -40,-3 -34,-8 -34,46 -54,46', 0.6),
  rock(MARBLE, '-54,42 -32,42 -28,52 -54,52'),
  put(
    draw(
      flat(GHOST_FIRE, '1,-32 5,-20 8,-24 9,-12 -9,-12 -7,-22 -4,-19'),
      flat(GILT, even('12,-13 7,-6 2,-4 2,12 8,17')),
    ),
    -16,
    34,
  ),
);

export const HOLLOW_COURT: Backdrop = {
  air: tint(0.21, 0.03, 190),
  distance: draw(
    both(
      put(WINDOW, 66, 0),
      put(WINDOW, 122, 0),
      put(PILLAR, 39, 0),
      put(PILLAR, 94, 0),
      put(PILLAR, 150, 0),
    ),
    flat(PANE, round(0, -38, 22, 12)),
    put(fan(flat(LEAD, even('0.7,-23 0.7,23')), 0, 30, 60, 90, 120, 150), 0, -38),
    flat(GILT, round(0, -38, 6, 6)),
    rock(tint(0.3, 0.05, 85), even('0,-16 6,-6 12,-12 12,12 17,12 17,28'), 0.7),
    flat(CLOTH, even('0,-6 7,-1 7,15 11,21')),
    flat(LEAD, even('200,34 200,80')),
    TILES,
    flat(MARBLE, even('23,27 23,31 29,31 29,35')),
    flat(tint(0.36, 0.06, 85), even('12,27 36,80')),
    flat(tint(0.28, 0.1, 10), even('11,27 33,80')),
  ),
  topLeft: BANNER,
  topRight: flip(BANNER),
  bottomLeft: BRAZIER,
  bottomRight: flip(BRAZIER),
};
