import { shade, tint, type Tint } from '../art/tint';
import { CAVES, type Cave } from './caves';
import { glacier } from './glacier';
import { grotto } from './grotto';
import { hollow } from './hollow';
import { mine } from './mine';
import { band, frameOf, imageOf, veil, type CavePainting, type Frame, type Layer } from './paint';
import { relight } from './relight';
import { temple } from './temple';

const SCENES: Readonly<Record<Cave['id'], (frame: Frame) => CavePainting>> = {
  grotto,
  glacier,
  mine,
  temple,
  hollow,
};

export interface Picture {
  readonly image: string;
  /** Placed in per cent of the picture. */
  readonly lamps: readonly {
    readonly left: number;
    readonly top: number;
    readonly colour: string;
  }[];
}

/** A picture is stretched by up to half of this to fit, which spares a new one at every resize. */
const ASPECT_STEP = 1.07;
const [NARROWEST, WIDEST] = [0.25, 4];

/** The nearest shape that is painted, as its width over its height. */
export function aspectOf(width: number, height: number): number {
  const aspect = Math.min(WIDEST, Math.max(NARROWEST, width / height));
  return ASPECT_STEP ** Math.round(Math.log(aspect) / Math.log(ASPECT_STEP));
}

const SHADOW = tint(0.14, 0.035, 285);

/** Bare text lies on the top of a screen, and on the foot too of an upright one. */
function shadows(frame: Frame): Layer[] {
  const { edge, foot } = frame;
  const isUpright = foot > 2 * edge;
  return [
    veil(SHADOW, 0.95, band(frame, 0, isUpright ? 150 : 110)),
    veil(SHADOW, isUpright ? 1 : 0.5, band(frame, foot - 130, foot), 'up'),
  ];
}

/** A scene is laid out for its frame, so its landmarks keep to the edges that a board leaves free. */
export function pictureOf(cave: number, aspect: number, isBare = false, light?: Tint): Picture {
  const frame = { ...frameOf(aspect), isBare };
  const { layers, lamps } = SCENES[CAVES[cave].id](frame);
  const image = imageOf(frame, [...layers, ...shadows(frame)]);
  return {
    image: light ? relight(image, light) : image,
    lamps: (isBare ? [] : lamps).map(({ at: [x, y], tint: colour }) => ({
      left: 50 + (50 * x) / frame.edge,
      top: (100 * y) / frame.foot,
      colour: shade(colour),
    })),
  };
}
