import { GEM_TINTS, tint } from './tint';

export { GOLD, OBSIDIAN, PEARL } from './tint';

export const [RED, ORANGE, YELLOW, GREEN, CYAN, BLUE, PURPLE] = GEM_TINTS;
export const INK = tint(0.17, 0.04, 290);
export const WHITE = tint(0.99, 0, 0);
export const GLOW = tint(0.94, 0.17, 102);
export const STEEL = tint(0.72, 0.04, 255);
export const SLATE = tint(0.54, 0.055, 255);
export const ICE = tint(0.9, 0.07, 215);
export const SKY = tint(0.7, 0.14, 240);
export const WOOD = tint(0.52, 0.1, 55);
export const SKIN = tint(0.82, 0.08, 55);
export const BONE = tint(0.88, 0.04, 85);
export const WINE = tint(0.44, 0.16, 12);
export const ROSE = tint(0.74, 0.16, 355);
export const VIOLET = tint(0.48, 0.19, 298);
export const JADE = tint(0.68, 0.13, 168);
export const LIME = tint(0.85, 0.21, 130);
export const AMBER = tint(0.76, 0.16, 68);
export const COPPER = tint(0.64, 0.13, 45);
export const GRANITE = tint(0.62, 0.025, 290);
export const LILAC = tint(0.76, 0.14, 305);
export const MOSS = tint(0.56, 0.13, 160);
export const TEAL = tint(0.62, 0.13, 190);
