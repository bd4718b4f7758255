/** The brushes for gems and special gems. Each goes by its tile's notation, such as `Gf`. */
import { FACES, printTile } from '../../engine/notation';
import type { Colour, Face } from '../../engine/tile';
import { tileName } from '../../platform/words/tiles';
import type { Brush } from './editable';

export const faceOfBrush = (id: string | undefined): Face | undefined =>
  FACES.find((face) => printTile(face) === id);

const brushOf = (face: Face): Brush => ({ id: printTile(face), name: tileName(face), art: face });

export const gemBrushes = (colours: readonly Colour[]): Brush[] =>
  colours.map((colour) => brushOf({ kind: 'plain', colour }));

/** Those that have a colour take it from the brush in hand, which saves a row for each colour. */
export function specialBrushes(colours: readonly Colour[], inHand?: string): Brush[] {
  const held = faceOfBrush(inHand)?.colour;
  const chosen = colours.find((colour) => colour === held) ?? colours.at(0) ?? 0;
  return FACES.filter(({ kind, colour }) => kind !== 'plain' && (colour ?? chosen) === chosen).map(
    brushOf,
  );
}
