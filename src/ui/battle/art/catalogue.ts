/** Finds art by content id. Content may be added without art, so there is a plain stand-in for each. */
import { ABILITY_ICONS } from './abilities';
import { BOSS_FIGURES } from './bosses';
import { draw, even, jewel, round, type Drawing, type Drawings } from './draw';
import { ENEMY_FIGURES } from './enemies';
import { HERO_FIGURES } from './heroes';
import { glare } from './motifs';
import { PEARL, SLATE } from './palette';
import { RELIC_ICONS } from './relics';
import { SIGN_ICONS } from './signs';

export const FIGURES: Drawings = { ...HERO_FIGURES, ...ENEMY_FIGURES, ...BOSS_FIGURES };
export const ICONS: Drawings = { ...SIGN_ICONS, ...ABILITY_ICONS, ...RELIC_ICONS };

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
  wyrm: 38,
  queen: 265,
  lich: 320,
};

export const hueOf = (kind: string): number => HUES[kind] ?? 295;
