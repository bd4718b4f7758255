/** Content may be added without art, so whatever has no drawing of its own gets a plain one. */
import { draw, jewel, round, type Drawing } from './draw';
import { PEARL } from './palette';

const PLAIN = draw(jewel(PEARL, round(0, 0, 38, 6)));
export const figureOf = (kind: string): Drawing => (kind ? PLAIN : PLAIN);
export const iconOf = (id: string): Drawing => (id ? PLAIN : PLAIN);
export const hueOf = (kind: string): number => (kind ? 285 : 285);
