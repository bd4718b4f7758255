/** Finds art by content id. Content may be added without art, so there is a plain stand-in for each. */
import { draw, even, jewel, round, type Drawing, type Drawings } from '../../../../kit/art/draw';
import { PEARL, SLATE } from '../../../../kit/art/palette';
import { AVENGER_FIGURES } from './figures/avengers';
import { BOSS_FIGURES } from './figures/bosses';
import { EVENT_FIGURES } from './figures/events';
import { FIGHTER_FIGURES } from './figures/fighters';
import { HERO_FIGURES } from './figures/heroes';
import { MEDDLER_FIGURES } from './figures/meddlers';
import { STOP_FIGURES } from './figures/stops';
import { BARGAIN_ICONS } from './icons/bargains';
import { BOARD_RELIC_ICONS } from './icons/board-relics';
import { ARMS_ICONS, COMBO_RELIC_ICONS } from './icons/combo-relics';
import { DEPTH_ICONS } from './icons/depths';
import { EFFECT_ICONS } from './icons/effects';
import { BOSS_MOVE_ICONS, FEAT_ICONS } from './icons/feats';
import { MAGE_ICONS } from './icons/mage';
import { ROGUE_ICONS } from './icons/rogue';
import { DAMAGE_ICONS, STATUS_ICONS } from './icons/statuses';
import { TRAIT_ICONS } from './icons/traits';
import { WARRIOR_ICONS } from './icons/warrior';
import { ROOM_ICONS, TOOL_ICONS } from './icons/wayfinding';
import { glare } from './motifs';

export const FIGURES: Drawings = {
  ...AVENGER_FIGURES,
  ...BOSS_FIGURES,
  ...EVENT_FIGURES,
  ...FIGHTER_FIGURES,
  ...HERO_FIGURES,
  ...MEDDLER_FIGURES,
  ...STOP_FIGURES,
};

/** Icons of every kind share one set of ids, so an id may be in only one of these. */
export const ICON_SETS: readonly Drawings[] = [
  BARGAIN_ICONS,
  BOARD_RELIC_ICONS,
  ARMS_ICONS,
  COMBO_RELIC_ICONS,
  DEPTH_ICONS,
  EFFECT_ICONS,
  BOSS_MOVE_ICONS,
  FEAT_ICONS,
  MAGE_ICONS,
  ROGUE_ICONS,
  DAMAGE_ICONS,
  STATUS_ICONS,
  TRAIT_ICONS,
  WARRIOR_ICONS,
  ROOM_ICONS,
  TOOL_ICONS,
];

export const ICONS: Drawings = Object.fromEntries(ICON_SETS.flatMap((set) => Object.entries(set)));

const PLAIN_FIGURE = draw(jewel(SLATE, even('0,-40 32,-20 40,24 24,48')), glare(14, 0, 1.6));
const PLAIN_ICON = jewel(PEARL, round(0, 0, 42, 6));

export const figureOf = (kind: string): Drawing => FIGURES[kind] ?? PLAIN_FIGURE;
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
  camp: 35,
  shop: 215,
};

export const hueOf = (kind: string): number => HUES[kind] ?? 295;
