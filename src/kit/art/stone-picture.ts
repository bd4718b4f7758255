/**
 * Stones as one small SVG document. Drawn in the page, each facet is an element to style and lay
 * out, which is too slow for what comes and goes in every move.
 */
import type { Stone } from './cut-stone';

/** The box of a drawing, with room for what juts out of it. */
export const PICTURE_BOX = { x: -64, y: -64, width: 128, height: 128 };

export const stonesAsSvg = (stones: readonly Stone[], rimWidth: number): string =>
  stones
    .flatMap(({ outline, rim, facets }) => [
      `<path d='${outline}' stroke='${rim}' stroke-width='${rimWidth}' stroke-linejoin='round'/>`,
      ...facets.map(({ path, fill }) => `<path d='${path}' fill='${fill}'/>`),
    ])
    .join('');

/** The address of an image of some SVG, for an `<image>` with the attributes of PICTURE_BOX. */
export function addressOf(content: string): string {
  const box = Object.values(PICTURE_BOX).join(' ');
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='${box}'>${content}</svg>`;
  return `data:image/svg+xml,${svg.replaceAll('#', '%23').replaceAll('<', '%3C')}`;
}

interface Kept {
  readonly rimWidth: number;
  readonly address: string;
  /** A browser forgets a picture that nothing shows, and would have to read it again. */
  readonly holder: HTMLImageElement;
}

const kept = new WeakMap<readonly Stone[], readonly Kept[]>();

export function pictureOf(stones: readonly Stone[], rimWidth: number): string {
  const pictures = kept.get(stones) ?? [];
  const known = pictures.find((each) => each.rimWidth === rimWidth);
  if (known) return known.address;
  const address = addressOf(stonesAsSvg(stones, rimWidth));
  const holder = Object.assign(new Image(), { src: address });
  kept.set(stones, [...pictures, { rimWidth, address, holder }]);
  return address;
}
