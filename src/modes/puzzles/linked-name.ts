/** The name of a puzzle from a link: `board=…`, and then `&name=…` if its maker gave it a title. */
import { cleanName, LONGEST_TITLE } from '../../platform/links/name';
import { packText, unpackText } from '../../platform/links/packing';

export interface Linked {
  /** In notation, unless it was mistyped. */
  readonly board: string;
  readonly title: string;
}

export function printLinked({ board, title }: Linked): string {
  const clean = cleanName(title, LONGEST_TITLE);
  return `board=${board}${clean && `&name=${packText(clean)}`}`;
}

export function readLinked(name: string): Linked {
  const [, board = '', title = ''] = /^board=(.*?)(?:&name=([\w-]*))?$/s.exec(name) ?? [];
  return { board, title: unpackText(title) };
}
