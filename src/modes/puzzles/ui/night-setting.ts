import { tint } from '../../../kit/art/tint';
import type { Stone } from '../../../kit/art/cut-stone';
import { aurora } from '../../../kit/caves/landmarks/glacier';
import { band, glow, imageOf, veil, type Frame, type Layer } from '../../../kit/caves/paint';
import type { Setting } from '../../../kit/result/setting';
import type { Identity } from './catalogue';
import { hueOf, MOON, skyOf, STARS } from './skies';

const FRAME: Frame = { edge: 400, foot: 600, horizon: 600, size: 1 };

const filled = (path: string, fill: string): Layer => `<path d='${path}' fill='${fill}'/>`;

const facetsOf = ({ facets }: Stone): Layer[] => facets.map(({ path, fill }) => filled(path, fill));

/** From the sky's own box into the frame. */
const lowered = (by: number, ...layers: Layer[]): Layer =>
  `<g transform='translate(${-FRAME.edge} ${by})'>${layers.join('')}</g>`;

/** A puzzle's own sky, with its moon and peaks drawn closer together, and the northern lights out. */
export function underSky(identity: Identity): Setting {
  const light = tint(0.6, 0.11, hueOf(identity));
  const { zenith, stones, shadow } = skyOf(identity);
  const [moon, ...peaks] = stones;
  const image = imageOf(FRAME, [
    lowered(0, filled('M0 0h800v600H0z', zenith)),
    veil(light, 0.7, band(FRAME, 100, FRAME.foot), 'up'),
    ...aurora(FRAME, light, 290, light.hue),
    lowered(40, filled(STARS, '#fff9')),
    lowered(80, glow(light, 0.6, MOON, 200), ...facetsOf(moon), filled(shadow, `${zenith}e0`)),
    lowered(-60, ...peaks.flatMap(facetsOf)),
  ]);
  return { light, picture: { image, aspect: (2 * FRAME.edge) / FRAME.foot } };
}
