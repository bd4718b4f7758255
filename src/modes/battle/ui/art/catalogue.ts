/** Finds art by content id. Content may be added without art, so there is a plain stand-in for each. */
import { draw, even, jewel, round, type Drawing, type Drawings } from '../../../../kit/art/draw';
import { PEARL, SLATE } from '../../../../kit/art/palette';
import { POSES } from './figures/heroes';
import { glare } from './motifs';
import type { Pose } from './poses/rig';

const FIGURE_SETS = Object.values(
  import.meta.glob<Drawings>('./figures/*.ts', { eager: true, import: 'default' }),
);

/** Icons of every kind share one set of ids, so an id may be in only one of these. */
export const ICON_SETS = Object.values(
  import.meta.glob<Drawings>('./icons/*.ts', { eager: true, import: 'default' }),
);

export const FIGURES: Drawings = Object.assign({}, ...FIGURE_SETS);
export const ICONS: Drawings = Object.assign({}, ...ICON_SETS);

const PLAIN_FIGURE = draw(jewel(SLATE, even('0,-40 32,-20 40,24 24,48')), glare(14, 0, 1.6));
const PLAIN_ICON = jewel(PEARL, round(0, 0, 42, 6));

export const figureOf = (kind: string, pose: Pose = 'stand'): Drawing =>
  POSES[kind]?.[pose] ?? FIGURES[kind] ?? PLAIN_FIGURE;
export const iconOf = (id: string): Drawing => ICONS[id] ?? PLAIN_ICON;

/** The light in each one's cave, chosen to set it off. */
const HUES: Readonly<Record<string, number>> = {
  mage: 290,
  warrior: 25,
  rogue: 200,
  brute: 15,
  wisp: 255,
  imp: 315,
  leech: 230,
  sentinel: 215,
  cultist: 345,
  urchin: 220,
  mender: 190,
  guard: 170,
  watcher: 275,
  puff: 305,
  hound: 240,
  eel: 185,
  mole: 160,
  toad: 330,
  moth: 268,
  bat: 205,
  drone: 340,
  owl: 275,
  acolyte: 205,
  courtier: 235,
  colossus: 285,
  matriarch: 350,
  wyrm: 38,
  queen: 265,
  lich: 320,
  king: 225,
  'whispering-well': 260,
  'old-forge': 15,
  'red-altar': 330,
  'lost-miner': 200,
  'sealed-coffer': 285,
  hermit: 170,
  'hot-spring': 235,
  'storm-crystal': 305,
  'glowcap-grove': 185,
  'gem-cutter': 345,
  'last-gambler': 275,
  'sleeping-dragon': 250,
  camp: 35,
  shop: 215,
};

export const hueOf = (kind: string): number => HUES[kind] ?? 295;
