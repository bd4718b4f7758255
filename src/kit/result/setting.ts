/** Where a game takes place. Its screen says so once, and any result on that screen stands there. */
import { getContext, setContext } from 'svelte';
import { shade, tint, type Tint } from '../art/tint';
import { CAVES, type Cave } from '../caves/caves';
import { painted, type Painted } from '../caves/painted.svelte';

export interface Setting {
  /** The place's light, of which the result's colours are shades. */
  readonly light: Tint;
  /** What the emblem stands on. With none, it hangs in the air. */
  readonly floor?: 'stone' | 'water';
  /** The result shows the foot of it. */
  readonly picture?: Painted;
}

const SETTING = Symbol('setting');
const NOWHERE: Setting = { light: tint(0.6, 0.12, 288) };

/** Call it as the screen starts. The function is not called until there is a result. */
export function provideSetting(read: () => Setting): void {
  setContext(SETTING, read);
}

export const useSetting = (): (() => Setting) => getContext(SETTING) ?? (() => NOWHERE);

/** A style that gives the theme's colours the hue of a place's light, so that all in a result takes it on. */
export function coloursOf({ chroma, hue }: Tint): string {
  const at = (lightness: number, strength: number): string =>
    shade(tint(lightness, chroma * strength, hue));
  return `
    --panel: ${at(0.19, 0.4)};
    --panel-fill: linear-gradient(${at(0.26, 0.5)}, ${at(0.22, 0.45)}) ${at(0.22, 0.45)};
    --well: ${at(0.14, 0.25)};
    --button-fill: linear-gradient(${at(0.35, 0.65)}, ${at(0.27, 0.55)}) ${at(0.27, 0.55)};
    --line: ${at(0.4, 0.6)};
    --line-button: ${at(0.5, 0.8)};
    --line-strong: ${at(0.62, 1)};
    --text-soft: ${at(0.8, 0.3)};
    --accent: ${at(0.87, 0.9)}`;
}

const CAVE_SETTINGS: Readonly<Record<Cave['id'], Setting>> = {
  grotto: { light: tint(0.6, 0.12, 258), floor: 'water' },
  glacier: { light: tint(0.6, 0.11, 228), floor: 'stone' },
  mine: { light: tint(0.6, 0.11, 45), floor: 'stone' },
  temple: { light: tint(0.6, 0.1, 182), floor: 'stone' },
  hollow: { light: tint(0.6, 0.14, 328), floor: 'stone' },
};

/** It borrows the picture behind the screen, since painting another would make the result stutter. */
export const inCave = (cave: number, light?: Tint): Setting => ({
  ...CAVE_SETTINGS[CAVES[cave].id],
  ...(light && { light: tint(0.6, 0.12, light.hue) }),
  picture: painted[cave],
});
